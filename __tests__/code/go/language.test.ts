import { GO_SDK, goMod, listed, mainFile, serverFile } from './support.js';

async function describedBy(statements: string, declarations = '', more = {}) {
  const add = 's.AddTool(mcp.NewTool("a", mcp.WithDescription(text)), nil)';
  const [tool] = await listed({ 'main.go': serverFile(`${statements}\n${add}`, declarations), ...more });
  return tool!.unknown.includes('/description') ? undefined : tool!.definition.description;
}

test.each([
  ['a shadowed name', 'text := "a"\n{ text := text + "b"; _ = text }', '', 'a'],
  ['a copied struct', 'a := T{"a"}\nb := a\nb.S = "b"\ntext := a.S + b.S', 'type T struct{ S string }', 'ab'],
  [
    'a pointer',
    'a := T{}\nb := &a\nb.set("b")\ntext := a.S',
    'type T struct{ S string }\nfunc (t *T) set(s string) { t.S = s }',
    'b',
  ],
  [
    'a promoted method',
    'text := B{A{"a"}}.Get()',
    'type A struct{ s string }\ntype B struct{ A }\nfunc (a A) Get() string { return a.s }',
    'a',
  ],
  [
    'several results',
    'a, b := two()\ntext := fmt.Sprintf("%s %q %d", a, a, b)',
    'func two() (a string, b int) { a = "a"; b++; return }',
    'a "a" 1',
  ],
  [
    'a labelled loop',
    'text := ""\nouter: for i := range 3 { for { text += fmt.Sprint(i); continue outer } }',
    '',
    '012',
  ],
  [
    'a type switch',
    'text := ""\nfor _, v := range []any{"a", boxed(1), true} { switch v.(type) { case string: text += "s"; case float64: text += "f"; default: text += "d" } }',
    'func boxed(n float64) any { return n }',
    'sfd',
  ],
  [
    'a builder',
    'var b strings.Builder\nb.WriteString("a")\nfmt.Fprintf(&b, "%v", []int{1, 2})\ntext := b.String()',
    '',
    'a[1 2]',
  ],
  ['init', '', 'var text string\nfunc init() { text = "late" }', 'late'],
  ['new with a value', 'text := *new("a")', '', 'a'],
  ['escapes', String.raw`text := "\u00e9\xc3\xa9\t"`, '', 'éé\t'],
])('follows %s', async (_, statements, declarations, text) => {
  expect(await describedBy(statements, declarations)).toBe(text);
});

test.each([
  ['the environment', 'text := os.Getenv("A")', ''],
  ['a flag', 'text := "a"\nflag.StringVar(&text, "t", "a", "")', ''],
  ['a variable that another function sets', '', 'var text = "a"\nfunc set(t string) { text = t }'],
  ['a variable that a closure sets', 'text := "a"\nother.Do(func() { text = "b" })', ''],
  ['a decoded struct', 'c := C{"a"}\nother.Unmarshal(nil, &c)\ntext := c.S', 'type C struct{ S string }'],
  [
    'a struct that input fills in',
    'c := C{"a"}\nload(nil, &c)\ntext := c.S',
    'type C struct{ S string }\nfunc load(ctx context.Context, c *C) { c.S = "b" }',
  ],
  ['an entry under a struct', 'm := map[K]string{K{1}: "a"}\ntext := m[K{1}]', 'type K struct{ n int }'],
  ['a loop that waits', 'text := "a"\nfor { if other.Ready() { break }; text += "."; <-other.Tick }', ''],
])('does not guess at %s', async (_, statements, declarations) => {
  expect(await describedBy(statements, declarations)).toBeUndefined();
});

test('reads an embedded file, and a file with a BOM and CRLF', async () => {
  expect(await describedBy('', '//go:embed a.md\nvar text string', { 'a.md': 'Text' })).toBe('Text');
  const other = '\uFEFFpackage main\r\n\r\nconst text = `é\r\nb`\r\n';
  expect(await describedBy('', '', { 'text.go': other })).toBe('é\nb');
});

test('follows a change by position in a list whose items depend on conditions', async () => {
  const statements = `var tools []mcp.Tool
if other.On() { tools = append(tools, mcp.NewTool("a")) }
tools = append(tools, mcp.NewToolWithRawSchema("b", "", append(json.RawMessage(nil), []byte(´{"type": "object"}´)...)))
for i := range tools { tools[i].Description = "Set." }
for _, tool := range tools { s.AddTool(tool, nil) }`;
  const tools = await listed({ 'main.go': serverFile(statements) });
  expect(tools).toMatchObject(
    ['a', 'b'].map((name) => ({ definition: { name, description: 'Set.' }, unknown: [] })),
  );
});

describe('finds every tool', () => {
  const TOOL = (name: string) => `mcp.NewTool("${name}", mcp.WithString("q"))`;
  const names = async (files: Record<string, string>) =>
    (await listed(files)).map(({ name, unknown }) => (unknown.includes('') ? `${name}?` : name)).sort();

  test('of a registry that init functions fill, in packages that are imported for that', async () => {
    const plugin = (name: string) =>
      `package ${name}\nimport ("example.com/shop/registry"; "github.com/mark3labs/mcp-go/mcp")\nfunc init() { registry.Add(&T{}) }\ntype T struct{}\nfunc (*T) Tool() mcp.Tool { return ${TOOL(name)} }`;
    expect(
      await names({
        'registry/r.go':
          'package registry\nimport "github.com/mark3labs/mcp-go/mcp"\ntype Plugin interface{ Tool() mcp.Tool }\nvar All []Plugin\nfunc Add(p Plugin) { All = append(All, p) }',
        'a/a.go': plugin('a'),
        'b/b.go': plugin('b'),
        'main.go': serverFile('for _, p := range registry.All { s.AddTool(p.Tool(), nil) }').replace(
          'import (',
          'import (\n_ "example.com/shop/a"\n_ "example.com/shop/b"\n"example.com/shop/registry"',
        ),
      }),
    ).toEqual(['a', 'b']);
  });

  test.each([
    ['behind a setting', `if os.Getenv("W") != "" { s.AddTool(${TOOL('a')}, nil) }`, '', ['a']],
    [
      'behind a field that is off',
      `c := C{}\nif c.On { s.AddTool(${TOOL('a')}, nil) }`,
      'type C struct{ On bool }',
      ['a'],
    ],
    ['in a goroutine', `go func() { s.AddTool(${TOOL('a')}, nil) }()`, '', ['a']],
    ['that unknown code passes on', `s.AddTool(other.Pick(0), nil)`, `var A = ${TOOL('a')}`, ['a']],
    ['in code that is not reached', `for range []int{} { s.AddTool(${TOOL('a')}, nil) }`, '', ['a?']],
    [
      'of another library',
      '',
      'var a = other.FunctionDefinition{Name: "a", Parameters: other.Schema{}}',
      ['a?'],
    ],
    [
      'but not one that nothing uses',
      `s.AddTool(${TOOL('a')}, nil)\n// s.AddTool(old(), nil)`,
      `func old() mcp.Tool { return ${TOOL('old')} }`,
      ['a'],
    ],
    [
      'but not a result or an adapter',
      'mcp.NewToolResultText("a")',
      'func adapt(name string) mcp.Tool { return mcp.NewTool(name) }',
      [],
    ],
  ])('%s', async (_, statements, declarations, expected) => {
    expect(await names({ 'main.go': serverFile(statements, declarations) })).toEqual(expected);
  });

  test("in a project's own structs and maps", async () => {
    const code = `
type Tool struct {
	Name        string         ´json:"name"´
	Description string         ´json:"description"´
	Schema      map[string]any ´json:"inputSchema"´
}
var schema = map[string]any{"type": "object", "properties": map[string]any{"q": map[string]any{"type": "string"}}}
func list() []any {
	return []any{
		Tool{Name: "a", Description: "A.", Schema: schema},
		map[string]any{"type": "function", "function": map[string]any{"name": "b", "description": "B.", "parameters": schema}},
	}
}`;
    const tools = await listed({ 'main.go': mainFile(code, '') });
    expect(tools.map(({ name, definition }) => [name, definition.inputSchema.properties])).toEqual(
      ['a', 'b'].map((name) => [name, { q: { type: 'string' } }]),
    );
  });
});

describe('leaves unknown', () => {
  const typed = (fields: string) =>
    mainFile(
      `type In struct {\n${fields}\n}\nfunc Add(s *mcp.Server, h *H) { mcp.AddTool(s, &mcp.Tool{Name: "a"}, h.run) }
type H struct{}\nfunc (*H) run(context.Context, *mcp.CallToolRequest, In) (*mcp.CallToolResult, any, error) { return nil, nil, nil }`,
      GO_SDK,
    );

  test('a type from another package, and what it may embed', async () => {
    const [field] = await listed({ 'main.go': typed('A other.T ´json:"a"´\nB int') });
    expect(field!.unknown).toEqual(['/inputSchema/properties/a']);
    const [embedding] = await listed({ 'main.go': typed('other.T\nB int') });
    expect(embedding!.unknown).toEqual(['/inputSchema/properties', '/inputSchema/required']);
  });

  test('what a commit between two releases does not settle', async () => {
    const manifest = goMod({ 'github.com/google/jsonschema-go': 'v0.3.1-0.20251120200837-98a387e3b975' });
    const [tool] = await listed({ 'go.mod': manifest, 'main.go': typed('A []string') });
    expect(tool!.unknown).toEqual(['/inputSchema/properties/A/type']);
  });

  test('what an option from another package may add', async () => {
    const [tool] = await listed({
      'main.go': serverFile('s.AddTool(mcp.NewTool("a", mcp.WithString("q"), other.Paging()), nil)'),
    });
    expect(tool!.unknown).toEqual(
      expect.arrayContaining(['/description', '/inputSchema/properties', '/inputSchema/required']),
    );
  });
});
