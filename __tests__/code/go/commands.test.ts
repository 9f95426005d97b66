import { execFileSync } from 'node:child_process';
import { runAction } from '../../support/action.js';
import { GO_SDK, goMod, goProject, mainFile, serverFile } from './support.js';

const withOptions = (options: string) =>
  serverFile(`s.AddTool(mcp.NewTool("add_note",\nmcp.WithDescription("Adds a note."),\n${options},\n), nil)`);
const withStruct = (fields: string) =>
  mainFile(
    `type In struct {\n${fields}\n}\nfunc main() {
mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "add_note", Description: "Adds a note."}, func(context.Context, *mcp.CallToolRequest, In) (*mcp.CallToolResult, any, error) { return nil, nil, nil })\n}`,
    GO_SDK,
  );
const withSchema = (property: string) =>
  mainFile(
    `func Add(s *mcp.Server) { s.AddTool(&mcp.Tool{Name: "add_note", Description: "Adds a note.", InputSchema: &jsonschema.Schema{
Type: "object", Properties: map[string]*jsonschema.Schema{\n${property},\n}}}, nil) }`,
    GO_SDK,
  );

async function problemsIn(text: string) {
  const { findings } = await goProject({ 'main.go': text }).json('check');
  return findings.filter(({ severity }: { severity: string }) => severity !== 'notice');
}

test.each([
  [
    'array-needs-items',
    withOptions,
    'mcp.WithArray("tags")',
    'mcp.WithStringItems()',
    'mcp.WithArray("tags", mcp.WithStringItems())',
  ],
  [
    'boolean-required',
    withOptions,
    'mcp.WithArray("tags", mcp.WithStringItems(mcp.Required()))',
    'mcp.WithArray()',
    'mcp.WithArray("tags", mcp.Required(), mcp.WithStringItems())',
  ],
  [
    'missing-type',
    withOptions,
    'mcp.WithAny("text", mcp.Description("The text."))',
    'mcp.WithString()',
    'mcp.WithString("text")',
  ],
  [
    'conversion-error',
    withOptions,
    'mcp.WithRawInputSchema([]byte(`{"type": "object"}`))',
    'NewToolWithRawSchema',
    'mcp.WithString("text")',
  ],
  [
    'conversion-error',
    withStruct,
    'Text string ´jsonschema:"description=The text"´',
    'only the description',
    'Text string ´jsonschema:"The text"´',
  ],
  ['conversion-error', withStruct, 'Next *In', 'fixed number of levels', 'Next struct{ Text string }'],
  ['boolean-schema', withStruct, 'Value any', 'other than any', 'Value string'],
  [
    'array-needs-items',
    withSchema,
    '"tags": {Type: "array"}',
    'Add Items',
    '"tags": {Type: "array", Items: &jsonschema.Schema{Type: "string"}}',
  ],
])(
  '%s is reported on its line, with help that ends it: case %#',
  async (rule, write, fault, help, repaired) => {
    const text = write(fault);
    const line = text.split('\n').findIndex((one) => one.includes(fault.replaceAll('´', '`'))) + 1;
    expect(await problemsIn(text)).toMatchObject([{ rule, line, help: expect.stringContaining(help) }]);
    expect(await problemsIn(write(repaired))).toEqual([]);
  },
);

test('a tool that replaces another is a warning, and two that exclude each other are nothing', async () => {
  const add = 's.AddTool(mcp.NewTool("add_note", mcp.WithDescription("Adds a note.")), nil)';
  expect(await problemsIn(serverFile(`${add}\n${add}`))).toMatchObject([
    { rule: 'duplicate-name', severity: 'warning' },
  ]);
  expect(await problemsIn(serverFile(`if other.On() {\n${add}\n} else {\n${add}\n}`))).toEqual([]);
});

test.each([
  ['a declaration', withOptions('mcp.WithString("a")').replace('func main()', 'func main(')],
  ['a body', withOptions('mcp.WithString("a" "b")')],
])('a file with an error in %s is reported', async (_, text) => {
  const { json } = goProject({ 'main.go': text });
  expect((await json('check')).findings).toMatchObject([
    { rule: 'not-checked', severity: 'warning', file: 'main.go' },
  ]);
  expect(await json('check', 'main.go')).toMatchObject({ status: 1, findings: [{ rule: 'syntax-error' }] });
});

test('so is one that only calls a wrapper', async () => {
  const { json } = goProject({
    'main.go': serverFile(
      'addAll(s)',
      'func add(s *server.MCPServer, name string) { s.AddTool(mcp.NewTool(name), nil) }',
    ),
    'notes.go': 'package main\nfunc addAll(s *server.MCPServer) { add(s "a") }',
  });
  expect((await json('check')).findings).toMatchObject([{ rule: 'not-checked', file: 'notes.go' }]);
});

const SHARED = {
  'main.go': withOptions('params.Tags()').replace('import (', 'import (\n"example.com/shop/params"'),
  'params/params.go':
    'package params\nimport "github.com/mark3labs/mcp-go/mcp"\nfunc Tags() mcp.ToolOption {\nreturn mcp.WithArray("tags")\n}',
};

test('the hook, given only a file of shared options, checks the tools that use it', async () => {
  const { json } = goProject({
    ...SHARED,
    'other.go': 'package main',
    'main_test.go': withOptions('mcp.WithArray("b")'),
  });
  const { status, findings } = await json(
    'check',
    '--ignore-unknown',
    'params/params.go',
    'other.go',
    'main_test.go',
  );
  expect([status, findings]).toMatchObject([
    1,
    [{ rule: 'array-needs-items', file: 'params/params.go', line: 4 }],
  ]);
});

test('an ignore comment works', async () => {
  expect(await problemsIn(withOptions('// tooldef-ignore array-needs-items\nmcp.WithArray("tags")'))).toEqual(
    [],
  );
});

test("diff reads the base commit's code and its go.mod", async () => {
  const release = (version: string) => goMod({ 'github.com/google/jsonschema-go': version });
  const { folder, write, json } = goProject({
    'go.mod': release('v0.4.2'),
    'main.go': withStruct('Tags []string'),
  });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: folder });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Start');
  const changed = async () => (await json('diff', '--base', 'HEAD')).summary.semver;
  expect(await changed()).toBe('none');
  write({ 'main.go': withStruct('Tags []string\nPage int ´json:",omitempty"´') });
  expect(await changed()).toBe('minor');
  write({ 'go.mod': release('v0.3.0'), 'main.go': withStruct('Tags []string') });
  expect(await changed()).toBe('major');
});

test('sync writes the tools of Go sources', async () => {
  const { run, read } = goProject({
    'main.go': withOptions('mcp.WithString("text", mcp.Required())'),
    'text.go': 'package main',
    'tooldef.config.yaml':
      "generate: [{ source: ['**/*.go'], outputs: [{ target: anthropic, path: tools.json }] }]",
  });
  expect((await run('sync')).status).toBe(0);
  expect(JSON.parse(read('tools.json'))).toMatchObject([
    { name: 'add_note', input_schema: { required: ['text'] } },
  ]);
});

test('the bundles of the CLI and the Action have the grammar', async () => {
  const { folder, spawn } = goProject(SHARED);
  const found = expect.stringContaining('array-needs-items');
  expect(spawn(['check'])).toMatchObject({ status: 1, stdout: found });
  expect(await runAction(folder)).toMatchObject({ status: 1, log: found });
});
