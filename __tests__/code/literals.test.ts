import { discovered } from '../support/code.js';

const ABOUT = '"description": "Search the notes."';
/** Valid in both languages. No provider takes the type. */
const BROKEN = '{"type": "object", "properties": {"q": {"type": "str"}}}';
const NO_ITEMS = '{"type": "object", "properties": {"tags": {"type": "array"}}}';
const chat = (schema: string, more = '') =>
  `{"type": "function", "function": {"name": "search", ${ABOUT}, ${more}"parameters": ${schema}}}`;
const mcp = (schema: string) => `{"name": "search", ${ABOUT}, "inputSchema": ${schema}}`;

describe('a literal is read, and its fault is on its own line', () => {
  test.each([
    ['a.ts', 'mcp', `const S = ${BROKEN} as const;\nexport const tool = ${mcp('S')} satisfies Tool;`],
    ['a.jsx', 'openai-chat', `const S = ${BROKEN};\nconst A = () => <Chat tools={[${chat('S')}]} />;`],
    ['a.cjs', 'mcp', `const S = ${BROKEN};\nmodule.exports = [${mcp('{ ...S, required: ["q"] }')}];`],
    [
      'a.ts',
      'mcp',
      `const S = ${BROKEN};\nenum N { A = "search" }\nconst t = { name: N.A, ${ABOUT}, inputSchema: S };`,
    ],
    [
      'a.ts',
      'mcp',
      `const inputSchema = ${BROKEN}, name = "search", description = \`Search \${name}.\`;\nexport default { name, description, inputSchema };`,
    ],
    [
      'a.ts',
      'mcp',
      `const S = ${BROKEN};\nconst search = tool({ name: "search", ${ABOUT}, inputSchema: jsonSchema(S) });`,
    ],
    [
      'a.ts',
      'mcp',
      `const S = ${BROKEN};\nclass A extends Base { name = "search"; description = "Search."; get inputSchema() { return S; } }`,
    ],
    [
      'a.py',
      'mcp',
      `S = ${BROKEN}\nfrom mcp import types\nt = types.Tool(name="search", description="Search.", inputSchema=S)`,
    ],
    [
      'a.py',
      'anthropic',
      `S = ${BROKEN}\nt = dict(name="search", description=("Search " "notes."), input_schema={**S})`,
    ],
    [
      'a.py',
      'openai-functions',
      `S = ${BROKEN}\nclass A(BaseTool):\n    name: str = "search"\n    description: str = "Search."\n    parameters: dict = S`,
    ],
    [
      'a.py',
      'anthropic',
      `S = ${BROKEN}\nclass A(Base):\n    def get_name(self): return "search"\n    def get_description(self): return "Search."\n    def get_input_schema(self): return S`,
    ],
    [
      'a.py',
      'openai-chat',
      `S = ${BROKEN}\nclass A:\n    @staticmethod\n    def info():\n        return ${chat('S')}`,
    ],
    [
      'a.py',
      'bedrock',
      `S = ${BROKEN}\nt = {"toolSpec": {"name": "search", ${ABOUT}, "inputSchema": {"json": S}}}`,
    ],
    [
      'a.py',
      'openai-responses',
      `S = ${BROKEN}\nt = {"type": "function", "name": "search", ${ABOUT}, "strict": False, "parameters": S}`,
    ],
    [
      'a.py',
      'mcp',
      `S = ${BROKEN}\nclass A:\n    name = Field(default="search")\n    description = "Search."\n    inputSchema: dict = field(default_factory=lambda: S)`,
    ],
    ['a.py', 'mcp', `S = ${BROKEN}\nmatch a, b:\n    case 1, *rest: pass\n\f\nt = ${mcp('S')}`],
    ['a.py', 'mcp', `S = ${BROKEN}\nasync def f(): g(x async for x in y)\nt = ${mcp('S')}`],
    ['a.py', 'mcp', `S = ${BROKEN}\nHELP = """\n<<<<<<< SEARCH\n"""\nt = ${mcp('S')}`],
  ])('%#: %s, %s', (name, format, text) => {
    expect(discovered(name, text)).toEqual({
      tools: [`${format} search`],
      unread: [],
      findings: ['1 error unknown-type'],
    });
  });

  test.each([
    [
      'a.ts',
      `import { Type } from "@google/genai";\nconst d = { name: "search", ${ABOUT}, parameters: { type: Type.OBJECT, properties: {\ntags: { type: Type.ARRAY } } } };`,
    ],
    [
      'a.js',
      `const { Type: T } = require("@google/genai");\nconst d = { name: "search", ${ABOUT}, parameters: { type: T.OBJECT, properties: {\ntags: { type: T.ARRAY } } } };`,
    ],
    [
      'a.py',
      `from google.genai import types\nd = types.FunctionDeclaration(name="search", description="Search.", parameters=types.Schema(type=types.Type.OBJECT, properties={\n"tags": types.Schema(type="ARRAY")}))`,
    ],
  ])("with Google's constants in %s", (name, text) => {
    expect(discovered(name, text)).toMatchObject({
      tools: ['gemini-declarations search'],
      findings: ['3 error array-needs-items'],
    });
  });
});

test.each([mcp, chat])('a root of the wrong type is reported: %#', (shape) => {
  const text = `const t = ${shape('{ type: "array", items: { type: "string" } }')};`;
  expect(discovered('a.ts', text).findings).toEqual(['1 error root-type']);
});

test('a tool without parameters may take its name from its object', () => {
  const text =
    'class A:\n    def about(self):\n        return Tool(name=self.name, description="List.", inputSchema={"type": "object"})';
  expect(discovered('a.py', text)).toEqual({ tools: ['mcp {self.name}'], unread: [], findings: [] });
});

test('tools are one request only where they stand in one list', () => {
  const two = `a = ${mcp('{"type": "object"}')}\nb = ${mcp('{"type": "object"}')}\n`;
  expect(discovered('a.py', two).findings).toEqual([]);
  expect(discovered('a.py', `${two}tools = [a, b]`).findings).toEqual(['2 error duplicate-name']);
  expect(discovered('a.py', `${two}tools = [a if x else b]`).findings).toEqual([]);
  expect(discovered('a.js', `${two}const all = [a, b], tools = all.filter(isOn)`).findings).toEqual([]);
});

test.each([
  ['a.js', 'const byName = new Map([a, b].map((t) => [t.name, t]))'],
  ['a.js', 'const all = [a, b], pick = (i) => all[i]'],
  ['a.py', 'for variant in (a, b):\n    ask(tools=[variant])'],
  ['a.py', 'A = [a]\nB = [b]\nby_name = {t["name"]: t for t in A + B}'],
])('a list that is only picked from is no request: %s, %s', (name, use) => {
  const two = `a = ${mcp('{"type": "object"}')}\nb = ${mcp('{"type": "object"}')}\n`;
  const text = name === 'a.js' ? two.replace(/^\w =/gm, 'const $&') : two;
  expect(discovered(name, text + use)).toMatchObject({ tools: ['mcp search', 'mcp search'], findings: [] });
});

test('what a method returns may be changed by its caller', () => {
  const tool = chat('{"type": "object", "properties": {"a": {"type": "string"}}, "required": ["b"]}');
  const agent = `class A:\n    def tools(self):\n        return [${tool}]\n`;
  const change =
    '    def run(self):\n        self.tools()[0]["function"]["parameters"]["properties"]["b"] = b';
  expect(discovered('a.py', agent).findings).toEqual(['3 error undeclared-required']);
  expect(discovered('a.py', agent + change).findings).toEqual([]);
});

test('a map of tools gives each its name', () => {
  expect(discovered('a.ts', `const TOOLS = { search: { ${ABOUT}, inputSchema: ${BROKEN} } };`)).toEqual({
    tools: ['mcp search'],
    unread: [],
    findings: ['1 error unknown-type'],
  });
});

test('a tool with an empty schema is a literal', () => {
  expect(discovered('a.py', `tools = [${chat('{}')}]`)).toMatchObject({
    tools: ['openai-chat search'],
    findings: ['1 warning root-type'],
  });
});

test.each(['{"type_": "NUMBER"}', 'imported'])(
  "Google's Python SDK takes type_ for type, but not as the name of %s",
  (parameter) => {
    const schema = `{"type_": "OBJECT", "properties": {"type_": ${parameter}}, "required": ["type_"]}`;
    const text = `import google.generativeai as genai\nt = {"function_declarations": [{"name": "search", ${ABOUT}, "parameters": ${schema}}]}`;
    expect(discovered('a.py', text)).toMatchObject({ tools: ['gemini-declarations search'], findings: [] });
  },
);

test.each([
  ['a.py', `# tooldef-ignore: array-needs-items\ntool = ${chat(NO_ITEMS)}`],
  ['a.ts', `const tool = ${chat(NO_ITEMS)}; // tooldef-ignore: array-needs-items`],
])('an ignore comment works in %s, and not inside a string', (name, text) => {
  expect(discovered(name, text).findings).toEqual([]);
  const inString = text.replace(/(#|\/\/) tooldef.*/, '"$&"');
  expect(discovered(name, inString).findings).toEqual([expect.stringContaining('array-needs-items')]);
});

describe('no finding depends on what only running could tell', () => {
  const object = (members: string) => `{"type": "object", ${members}}`;
  const REQUIRED = object('"properties": {"a": {"type": "string"}}, "required": ["b"]');
  const OPTIONAL = object('"properties": {"a": {"type": "string"}}, "additionalProperties": false');
  test.each([
    ['a.ts', `const t = ${chat(object('properties: { tags: { type: "array", items: other() } }'))};`],
    ['a.ts', `const t = ${chat(object('properties: { tags: { type: "array", ...more } }'))};`],
    ['a.ts', `const t = ${chat(object('properties: { a: { type: "string" }, ...more }, required: ["b"]'))};`],
    ['a.ts', `const t = ${chat(object('properties: { [key]: { type: "string" } }, required: ["b"]'))};`],
    ['a.ts', `const t = ${chat(object('properties: { a: { type: "str", ...more } }'))};`],
    ['a.ts', `const t = ${chat(object('properties: { a: { type: "string", enum: [...names] } }'))};`],
    [
      'a.ts',
      `const t = ${chat(object('properties: { a: { type: "string", enum: ["a", other], default: "b" } }'))};`,
    ],
    ['a.ts', `const t = ${chat(object('properties: { a: { $ref: "#/$defs/A" } }, $defs: shared'))};`],
    ['a.ts', `const t = ${chat(OPTIONAL.replace(/}$/, ', required: names }'), 'strict: true, ')};`],
    ['a.ts', `const t = ${chat(OPTIONAL, 'strict: isStrict, ')};`],
    ['a.ts', `const t = ${chat(REQUIRED)};\nt.function.parameters.properties.b = {};`],
    ['a.ts', `const S = ${REQUIRED};\nObject.assign(S.properties, more);\nconst t = ${chat('S')};`],
    ['a.ts', `import { complete } from "./x";\nconst t = ${chat(REQUIRED)};\ncomplete(t);`],
    ['a.ts', `import * as x from "./x";\nconst t = ${chat(REQUIRED)};\nx.complete(t);`],
    ['a.ts', `import { complete } from "./x";\nconst t = complete(${chat(REQUIRED)});`],
    ['a.js', `const { complete } = require("./x");\nconst tools = [${chat(REQUIRED)}].map(complete);`],
    [
      'a.ts',
      `const tools = [${mcp(REQUIRED)}].map((t) => ({ name: t.name, description: t.description, inputSchema: { ...t.inputSchema, properties: more(t) } }));`,
    ],
    ['a.py', `from x import complete\nALL = [${chat(REQUIRED)}]\ntools = [complete(t) for t in ALL]`],
    ['a.py', `class A(Base):\n    def tool(self):\n        return self.complete(${chat(REQUIRED)})`],
    ['a.py', `TEMPLATE = ${chat(NO_ITEMS.replace('array', 'string')).replace('"search"', '"{name}"')}`],
    [
      'a.py',
      `class A(BaseTool):\n    name = "search"\n    description = "Search."\n    parameters = ${REQUIRED}\n    def load(self): self.parameters = other()`,
    ],
    ['a.ts', `let S = ${BROKEN};\nS = other();\nconst t = ${chat('S')};`],
    ['a.ts', `const S = ${BROKEN};\nconst make = (S) => (${chat('S')});`],
    [
      'a.py',
      `tools = [${chat(REQUIRED)}]\nfor t in tools:\n    t["function"]["parameters"]["properties"]["b"] = {}`,
    ],
    ['a.py', `def add(s):\n    s["properties"].update(more)\nS = ${REQUIRED}\nadd(S)\nt = ${chat('S')}`],
    ['a.py', `t = ${chat(object('"properties": {k: {} for k in keys}, "required": ["b"]'))}`],
    [
      'a.py',
      `t = ${chat(object('"properties": {"a": {"type": "string", "enum": []}}'))}\nt["function"]["parameters"]["properties"]["a"]["enum"].append(x)`,
    ],
    [
      'a.py',
      `tools = [${[1, 2].map(() => mcp(object('"properties": {"a": {"type": "string"}}')).replace('"search"', 'f"get {x}"')).join(', ')}]`,
    ],
    ['a.py', `t = {"name": "search", "description": describe(), "input_schema": {"type": "object"}}`],
  ])('%#: %s', (name, text) => {
    expect(discovered(name, text).findings).toEqual([]);
  });

  test('while printing a tool, or making it with a helper, completes nothing', () => {
    const findings = ['2 error undeclared-required'];
    expect(discovered('a.py', `import json\nt = ${chat(REQUIRED)}\nx = json.dumps(t)`)).toMatchObject({
      findings,
    });
    expect(discovered('a.ts', `import { tool } from "x";\ntool(${mcp(REQUIRED)});`)).toMatchObject({
      findings,
    });
  });

  test.each(['a: other', '...others'])('while a fault beside "%s" is still reported', (unknown) => {
    const schema = object(`properties: { ${unknown}, tags: { type: "array", description: describe() } }`);
    expect(discovered('a.ts', `const t = ${chat(schema)};`).findings).toEqual(['1 error array-needs-items']);
  });
});

describe('a refusal is a warning where the receiver is not known', () => {
  const bare = `{"name": "search", ${ABOUT}, "parameters": ${NO_ITEMS}}`;
  test.each([
    ['a.ts', `const t = tool(${bare});`],
    ['a.ts', `export const commands = [${bare}];`],
    ['a.ts', `const t = ${bare.replace(/}$/, ', handler: run }')};`],
    [
      'a.ts',
      `const ts = [${bare}];\nconst sent = ts.map((t) => ({ name: t.name, description: t.description, input_schema: fit(t) }));`,
    ],
    ['a.ts', `const ts = [${bare}];\nimport { fit } from "./fit";\nconst sent = ts.map(fit);`],
    ['a.py', `ts = [${bare}]\nfrom fit import fit\nsent = fit(ts)`],
    ['a.py', `t = ${chat(NO_ITEMS)}\nimport ollama\nollama.chat(messages=m, tools=[t])`],
    [
      'a.py',
      `t = ${chat(NO_ITEMS)}\nfrom openai import OpenAI\nOpenAI(base_url=url).create(messages=m, tools=[t])`,
    ],
    ['a.ts', `const t = ${chat(NO_ITEMS)};\nconst client = new OpenAI({ baseURL: "http://localhost/v1" });`],
    ['a.ts', `const t = ${chat(NO_ITEMS)};\nconst options = { baseURL: url };\nnew OpenAI(options);`],
    ['a.py', `t = ${chat(NO_ITEMS)}\nimport openai\nopenai.base_url = "http://localhost/v1"`],
    [
      'a.py',
      `t = ${chat(NO_ITEMS)}\npost("http://localhost:11434/api/chat", json={"messages": m, "tools": [t]})`,
    ],
    ['a.ts', `const t = ${chat(NO_ITEMS)};\nfetch(\`\${host}/chat/completions\`);`],
  ])('%#: %s', (name, text) => {
    expect(discovered(name, text).findings).toEqual(['1 warning array-needs-items']);
  });

  test('but not for a bare function in a file that is named for tools', () => {
    expect(discovered('tools.ts', `export const t = ${bare};`).findings).toEqual([
      '1 error array-needs-items',
    ]);
  });

  test("but not where the address is OpenAI's", () => {
    const text = `const t = ${chat(NO_ITEMS)};\nfetch("https://api.openai.com/v1/chat/completions");`;
    expect(discovered('a.ts', text).findings).toEqual(['1 error array-needs-items']);
  });

  test('or a strict tool is made on demand for other code', () => {
    const tool = chat(
      '{ type: "object", properties: { a: { type: "string" } }, additionalProperties: false }',
      'strict: true, ',
    );
    expect(discovered('a.ts', `export const make = (options) => (${tool});`).findings).toEqual([
      '1 warning optional-property',
    ]);
    expect(
      discovered('a.ts', `const ask = (messages) => create({ messages, tools: [${tool}] });`).findings,
    ).toEqual(['1 error optional-property']);
  });

  test('and what a framework may add is not missed', () => {
    const text =
      'const t = tool({ type: "function", name: "search", strict: false, parameters: { type: "object", properties: { a: { type: "string" } } }, execute });';
    expect(discovered('a.ts', text)).toEqual({
      tools: ['openai-responses search'],
      unread: [],
      findings: [],
    });
  });
});

describe('code that is no tool is silent', () => {
  test.each([
    [
      'a.ts',
      'const f = (t) => ({ type: "function", function: { name: t.name, description: t.description, parameters: t.schema } });',
    ],
    [
      'a.ts',
      'const f = (t) => ({ name: t.name, description: t.description ?? "", input_schema: { type: "object", ...t.schema } });',
    ],
    [
      'a.ts',
      'const f = (name) => ({ type: "function", name, description: "A stand-in.", parameters: { type: "object", properties: {} } });',
    ],
    [
      'a.ts',
      'function f(o) { return new DynamicStructuredTool({ ...o, description: o.description, schema: o.schema ?? z.string() }); }',
    ],
    ['a.ts', 'interface Tool { name: "search"; description: string; inputSchema: { type: "object" } }'],
    [
      'a.ts',
      'const kinds = { function: { name: "Function", description: "Code to call." }, parameters: {} };',
    ],
    ['a.ts', `const format = { name: "answer", ${ABOUT}, strict: true, schema: ${BROKEN} };`],
    ['a.ts', `const flow = { name: "My flow", ${ABOUT}, inputSchema: ${BROKEN}, steps: [] };`],
    [
      'a.ts',
      `const abi = [{ type: "function", name: "transfer", inputs: [{ name: "to", type: "address" }], ${ABOUT} }];`,
    ],
    ['a.ts', `const api = { type: "function", name: "Math.max", ${ABOUT}, parameters: [{ name: "x" }] };`],
    ['a.ts', `/* ${mcp(BROKEN)} */ const text = \`${mcp(BROKEN)}\`;`],
    [
      'a.py',
      'from mcp.types import Prompt, Resource\np = Prompt(name="a b", description="Ask.")\nr = Resource(name="a b", description="Read.", parameters=None)',
    ],
    [
      'a.py',
      'def f(t):\n    return ToolParam(name=t.name, description=f"Use {t.name}", input_schema=t.model_json_schema())',
    ],
    [
      'a.ts',
      'const Tool = z.object({ name: z.string(), description: z.string().describe("x"), inputSchema: z.object({ type: "object" }) });',
    ],
    [
      'a.py',
      'class Tool(BaseModel):\n    name: str = Field(description="Its name")\n    description: str = Field()\n    parameters: dict = Field()',
    ],
    [
      'a.py',
      'class Adapter(BaseTool):\n    name: str = ""\n    description: str = ""\n    args_schema = None',
    ],
    [
      'a.ts',
      'class Tool extends StructuredTool { schema = z.object({}); run() { return tool(1).description; } }',
    ],
    ['a.py', 'class Planner(ToolCallAgent):\n    name = "planner"\n    description = "Plans."'],
    ['a.py', 'from agents import Agent\nfrom .tools import search\nagent = Agent(tools=[search])'],
    ['a.py', 'from google.adk.tools import google_search\nagent = Agent(tools=[google_search])'],
    ['a.py', '@server.call_tool()\nasync def run(name, arguments): ...'],
    ['a.py', 'def clean(row): ...\npipeline = Pipeline(functions=[clean])'],
    ['a.py', 'def register(fn):\n    mcp.tool()(fn)\n    mcp.add_tool(fn)'],
  ])('%#: %s', (name, text) => {
    expect(discovered(name, text)).toEqual({ tools: [], unread: [], findings: [] });
  });
});

test('tools that a server registers from an unknown list are reported as not checked', () => {
  const text =
    'for (const t of all) server.registerTool(t.name, { description: t.description, inputSchema: z.object(t.shape) }, run);';
  expect(discovered('a.ts', text)).toEqual({ tools: [], unread: [undefined], findings: [] });
});

describe('a tool that a library builds is read or reported as not checked, once', () => {
  test.each([
    ['a.ts', 'server.tool("search", "Search.", { q: z.string() }, run);'],
    [
      'a.ts',
      'server.registerTool("search", { description: "Search.", inputSchema: { q: z.string() } }, run);',
    ],
    ['a.ts', 'server.registerTool("search", config, run);'],
    ['a.py', 'class search(BaseModel):\n    q: str\ntools = [openai.pydantic_function_tool(search)]'],
    [
      'a.py',
      'def make(name, fields):\n    return {"name": name, "input_schema": {"type": "object", "properties": fields}}\nt = make("search", {})',
    ],
    ['a.ts', 'const t = zodFunction({ name: "search", parameters: z.object({}), description: "Search." });'],
    ['a.ts', 'server.addTool({ name: "search", description: "Search.", parameters: Args, execute });'],
    ['a.ts', 'const tools = { search: tool({ description: "Search.", inputSchema: z.object({}) }) };'],
    ['a.ts', 'const search = (session) => tool({ inputSchema: z.object({}), execute });'],
    ['a.ts', 'const t = tool(run, { name: "search", description: "Search.", schema: z.object({}) });'],
    ['a.ts', 'const t = { name: "search", description: "Search.", inputSchema: zodToJsonSchema(Args) };'],
    [
      'a.ts',
      'const args = (c) => z.object({});\nconst searchTool = (c) => ({ name: "search", description: about(c), parameters: args(c) });',
    ],
    [
      'a.ts',
      'const defs = { search: { description: "Search.", parameters: z.object({}) } };\nconst t = tool({ ...defs.search, execute });',
    ],
    [
      'a.ts',
      'import { S } from "./s";\nconst t = { type: "function", function: { name: "search", description: "Search.", parameters: S } };',
    ],
    ['a.ts', `const tools = [{ name: "search", ${ABOUT}, parameters: { q: { type: "string" } } }];`],
    ['a.ts', 'const search = tool({ description: "Search.", args: { q: tool.schema.string() }, execute });'],
    [
      'a.ts',
      'class A { @Tool({ name: "search", description: "Search.", parameters: z.object({}) }) find() {} }',
    ],
    ['a.py', `t = {"name": "search", ${ABOUT}, "parameters": {"type": "dict", "properties": {"q": {}}}}`],
    ['a.py', 'from langchain_core.tools import tool as wrap\n@wrap\ndef search(q: str): "Search."'],
    ['a.py', 't = Tool(name="search", func=run, description="Search.")'],
    ['a.py', 'class A:\n    def search(self): ...\n    def start(self): mcp.add_tool(self.search)'],
    ['a.py', 'def search(q): ...\na = Agent(tools=[search])\nb = Agent(functions=[search])'],
    ['a.py', '@tool\ndef search(q): ...\nTOOLS = [search]'],
    ['a.py', 'from google.adk import Agent\nfrom .tools import search\nagent = Agent(tools=[search])'],
    ['a.py', 'class search(BaseModel): ...\nmodel.bind_tools([search])'],
    ['a.py', '@mcp.tool()\nasync def search(q: str): ...'],
    ['a.py', '@mcp.tool(name="search")\ndef find(q: str): ...'],
    ['a.ts', 'const t = createShopTool("search", "Search.", { q: z.string() }, run);'],
    ['a.py', '@shop_tool(description=ABOUT)\ndef search(q: str): ...'],
    ['a.py', `from s import Args\nt = {"name": "search", ${ABOUT}, "args_schema": Args, "execute": run}`],
    ['a.py', '@function_tool\ndef search(q: str): ...'],
    ['a.py', '@tool\ndef search(q: str): ...'],
    ['a.py', '@agent.tool_plain\ndef search(q: str): ...'],
    ['a.py', 'def search(q): ...\nmcp.add_tool(Tool.from_function(search))'],
    ['a.py', 'def search(q): ...\nmcp.tool()(search)'],
    ['a.py', 't = Tool(name="search", description="Search.", inputSchema=Args.model_json_schema())'],
    ['a.py', 't = FunctionSchema(name="search", description="Search.", properties={}, required=[])'],
    [
      'a.py',
      'class Search(BaseTool):\n    name: str = "search"\n    description: str = "Search."\n    args_schema: type = Args',
    ],
    ['a.py', 'class search(Tool):\n    def apply(self, q: str) -> str:\n        """Search."""'],
  ])('%#: %s', (name, text) => {
    const { tools, unread, findings } = discovered(name, text);
    expect([...tools, ...unread]).toEqual([expect.stringMatching(/\bsearch\b/)]);
    expect(findings.filter((finding) => !finding.endsWith('missing-description'))).toEqual([]);
  });
});
