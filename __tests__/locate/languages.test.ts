import { describe, expect, test } from '@jest/globals';
import { FIND, locate, NESTED, objectOf, TEXT } from './support.js';

const SAID = JSON.stringify(FIND.description);
const ZOD = `z.object({
  id: z.string(), // HERE top
  filter: z.array(z.object({
    id: z.string(), // HERE nested
  })).default([{ id: other }]).optional(),
})`;
const MODELS = `
class Filter(BaseModel):
    id: str  # HERE nested
class Base(BaseModel):
    id: str  # HERE top
class Args(Base):
    filter: Optional[list["Filter"]] = None
`;
const STRUCTS = `
type Filter struct {
	ID string \`json:"id"\` // HERE nested
}
type Base struct {
	Customer string \`json:"id,omitempty"\` // HERE top
}
type Args struct {
	Base
	Filter []*Filter \`json:"filter"\`
}`;

const CASES: Record<string, [notation: string, files: Record<string, string>]> = {
  'a raw shape among arguments': [
    'zod',
    {
      'a.ts': `server.tool('find_orders', // HERE tool
      ${SAID}, ${ZOD}.shape, { readOnlyHint: true }, async ({ id, filter }) => id);`,
    },
  ],
  "an instance's method": [
    'pydantic',
    {
      'a.py': `${MODELS}
class Orders:
    def find(self,
        id: str,  # HERE top
        filter: list[Filter]): ...
orders = Orders()
mcp.tool(orders.find, name="find_orders")  # HERE tool`,
    },
  ],
  'an enum, an alias, a re-export and .extend': [
    'zod',
    {
      'tsconfig.json': '{ "extends": "./base" } // A comment',
      'base.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
      'names.ts': "export enum Names { Find = 'find_orders' }",
      'lib/index.ts': "export * from './more.js';",
      'lib/more.ts': "export { Args as FindArgs } from './schemas.js';",
      'lib/schemas.ts': `const Old = z.object({ id: z.number() });\nexport const Args = Old.extend(${ZOD}.shape);`,
      'a.ts': `import * as schemas from '@/index'; import { Names } from './names.js';
      export const tools = [{ name: Names.Find, // HERE tool
        description: process.env.TEXT, inputSchema: zodToJsonSchema(schemas.FindArgs) }];`,
    },
  ],
  'a package of the workspace': [
    'zod',
    {
      'packages/core/package.json': '{ "name": "@shop/core" }',
      'packages/core/src/index.ts': `export default ${ZOD};`,
      'packages/app/a.ts': `import args from '@shop/core';
      export const find_orders = tool({ description: ${SAID}, inputSchema: args }); // HERE tool`,
    },
  ],
  'compiled CommonJS': [
    'zod',
    {
      'schemas.js': `const { z } = require('zod');\nexports.Args = void 0;\nexports.Args = ${ZOD};`,
      'a.js': `const schemas_1 = require('./schemas'), convert_1 = require('zod-to-json-schema');
      var Names; (function (Names) { Names["FIND"] = "find_orders"; })(Names || (Names = {}));
      const tool = { name: Names.FIND, // HERE tool
        description: ${SAID}, inputSchema: (0, convert_1.zodToJsonSchema)(schemas_1.Args) };`,
    },
  ],
  'a class': [
    'zod',
    {
      'a.ts': `class Find extends StructuredTool {
      name = 'find_orders'; // HERE tool
      description = ${SAID};
      schema = ${ZOD};
    }`,
    },
  ],
  'a name that only running tells': [
    'zod',
    {
      'a.ts': `server.registerTool(prefixed('orders'), // HERE tool
      { description: ${SAID}, inputSchema: ${ZOD} }, handle);`,
    },
  ],
  'plain JSON Schema with a spread': [
    'json-schema',
    {
      'a.mjs': `const common = { id: { type: 'string' } }; // HERE top
      const tool = { name: 'find_orders', // HERE tool
        description: ${SAID}, inputSchema: { type: 'object', properties: { ...common,
          filter: { type: 'array', items: { type: 'object', properties: {
            id: { type: 'string' } } } } } } }; // HERE nested`,
    },
  ],
  'a decorated function': [
    'pydantic',
    {
      'src/shop/models.py': MODELS,
      'src/shop/server.py': `from shop import models
@mcp.tool()
async def find_orders(  # HERE tool
    ctx: Context,
    customer: Annotated[str, Field(alias="id")],  # HERE top
    filter: list[models.Filter] | None = None,
):
    """Find the orders of a customer."""
`,
    },
  ],
  'a model and an enum': [
    'pydantic',
    {
      'shop/models.py': MODELS,
      'shop/server.py': `from .models import *
class Names(str, Enum):
    FIND = "find_orders"
tools = [Tool(name=Names.FIND.value,  # HERE tool
    description=${SAID}, inputSchema=Args.model_json_schema())]
`,
    },
  ],
  'args_schema over the signature': [
    'pydantic',
    {
      'a.py': `${MODELS}
@tool("find_orders", args_schema=Args)  # HERE tool
def find(id, filter):
    """Find the orders of a customer."""
`,
    },
  ],
  'the options of mcp-go': [
    'mcp-go',
    {
      'a.go': `package main
import ("github.com/mark3labs/mcp-go/mcp"; "github.com/mark3labs/mcp-go/server")
const findName = "find_orders"
func register(s *server.MCPServer) {
	s.AddTool(mcp.NewTool(findName, // HERE tool
		mcp.WithDescription(${SAID}),
		mcp.WithString("id", mcp.Required()), // HERE top
		mcp.WithArray("filter", mcp.Items(map[string]any{"type": "object", "properties": map[string]any{
			"id": map[string]any{"type": "string"}, // HERE nested
		}})),
	), handle)
}`,
    },
  ],
  "the struct of a Go handler's arguments": [
    'go-struct',
    {
      'go.mod': 'module example.com/shop',
      'types/types.go': `package types${STRUCTS}`,
      'handlers.go': `package main
import "example.com/shop/types"
func find(ctx context.Context, req *mcp.CallToolRequest, in types.Args) (*mcp.CallToolResult, any, error) {}`,
      'a.go': `package main
import "github.com/modelcontextprotocol/go-sdk/mcp"
func main() {
	mcp.AddTool(server, &mcp.Tool{Name: "find_orders", Description: ${SAID}}, find) // HERE tool
}`,
    },
  ],
  'a Go schema that a helper adds to': [
    'go-schema',
    {
      'a.go': `package main
import ("encoding/json"; "github.com/google/jsonschema-go/jsonschema"; "github.com/modelcontextprotocol/go-sdk/mcp")
func withID(schema *jsonschema.Schema) {
	schema.Properties["id"] = &jsonschema.Schema{Type: "string"} // HERE top
}
func find() mcp.Tool {
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{
		"filter": {Type: "array", Items: json.RawMessage(\`{"type": "object", "properties": {
			"id": {"type": "string"}}}\`)}, // HERE nested
	}}
	withID(schema)
	return mcp.Tool{Name: "find_orders", Description: ${SAID}, InputSchema: schema} // HERE tool
}`,
    },
  ],
};

test.each(Object.entries(CASES))('follows %s', async (_, [notation, files]) => {
  expect(await locate(files, '/name')).toMatchObject({ label: 'tool' });
  expect(await locate(files, '/inputSchema/properties/id/type')).toMatchObject({ label: 'top', notation });
  const { label, isApproximate = false } = await locate(files, NESTED);
  expect([label, isApproximate]).toEqual(['nested', false]);
});

test('a definition that was read inline is reached through the parameter that uses it', async () => {
  const files = {
    'a.py': `class Filter(BaseModel):
    id: str  # HERE nested
@mcp.tool
def find_orders(filter: Filter): ...  # HERE parameter
`,
  };
  const inputSchema = objectOf(
    { filter: { $ref: '#/$defs/Filter' } },
    { $defs: { Filter: objectOf({ id: TEXT }) } },
  );
  const at = async (pointer: string) => (await locate(files, pointer, { ...FIND, inputSchema })).label;
  expect(await at('/inputSchema/$defs/Filter')).toBe('parameter');
  expect(await at('/inputSchema/$defs/Filter/properties/id')).toBe('nested');
});

test('the branches of a union are told apart by their parameters, and then by their order', async () => {
  const files = {
    'a.ts': `server.tool('find_orders', ${SAID}, { by: z.union([
    z.object({ id: z.string() }), // HERE first
    z.object({ id: z.string(), day: z.string() }), // HERE second
    z.object({ id: z.number() }), // HERE third
  ]) }, handle);`,
  };
  const anyOf = [objectOf({ id: TEXT }), objectOf({ id: TEXT, day: TEXT }), objectOf({ id: TEXT })];
  const tool = { ...FIND, inputSchema: objectOf({ by: { anyOf } }) };
  for (const [i, label] of ['first', 'second', 'third'].entries())
    expect(await locate(files, `/inputSchema/properties/by/anyOf/${i}/properties/id`, tool)).toMatchObject({
      label,
    });
});

test.each(
  Object.entries({
    'a.rs': `pub struct Request {
    pub id: String, // HERE top
}
#[tool(description = ${SAID})]
async fn find_orders(&self, Parameters(request): Parameters<Request>) {} // HERE tool`,
    'A.cs': `[McpServerTool, Description(${SAID})]
public static string FindOrders( // HERE tool
    [Description("The id")] string id, // HERE top
    Filter[] filter) { }`,
    'A.java': `@Tool(name = "find_orders", description = ${SAID}) // HERE tool
public String find(
    @ToolParam(description = "The id") String id) { } // HERE top`,
  }),
)('finds a tool and its own parameters by text in %s', async (path, text) => {
  expect(await locate({ [path]: text }, '/name')).toMatchObject({ label: 'tool' });
  expect(await locate({ [path]: text }, '/inputSchema/properties/id')).toMatchObject({ label: 'top' });
  expect((await locate({ [path]: text, [`b/${path}`]: text }, '/name')).label).toBeUndefined();
});

describe('in doubt', () => {
  const define = (label: string, schema = ZOD) =>
    `server.registerTool('find_orders', // HERE ${label}\n { description: ${SAID}, inputSchema: ${schema} });`;

  test("goes up to the tool, and never to another tool's parameter", async () => {
    const files = {
      'a.ts': `server.tool('other', 'Another tool.', ${ZOD}.shape);\n${define('tool', 'load()')}`,
    };
    expect(await locate(files, NESTED)).toMatchObject({ label: 'tool', isApproximate: true });
  });

  test('goes up to the outer parameter', async () => {
    const files = { 'a.ts': define('tool', '{ id: z.string(),\n filter: Imported, // HERE outer\n}') };
    expect(await locate(files, NESTED)).toMatchObject({ label: 'outer', isApproximate: true });
  });

  test('finds a parameter in the call of an unknown schema library', async () => {
    const files = { 'a.ts': define('tool', 'other.object({\n id: other.string(), // HERE top\n})') };
    expect(await locate(files, '/inputSchema/properties/id/type')).toMatchObject({ label: 'top' });
  });

  test('finds a tool of an unknown framework by its name beside its description', async () => {
    const files = {
      'a.js': `export const run = () => app.use(\n{ name: 'find_orders', // HERE tool\n about: ${SAID} });`,
    };
    expect(await locate(files, NESTED)).toMatchObject({ label: 'tool', isApproximate: true });
  });

  test.each([
    ['a call of the tool', "client.callTool({ name: 'find_orders', arguments: { id, filter } });"],
    ['a prompt', `server.registerPrompt('find_orders', { description: ${SAID}, argsSchema: ${ZOD} });`],
    ['a handler', 'const handlers = { find_orders: ({ id, filter }) => id };'],
    ['another tool of that name', "server.tool('find_orders', 'Sorts a list.', { list: z.string() });"],
    ['names that refer to each other', "const a = b, b = a; server.tool(a, b); // 'find_orders'"],
  ])('takes nothing for %s', async (_, text) => {
    expect((await locate({ 'a.ts': text }, NESTED)).label).toBeUndefined();
  });

  test('takes the twin that the entry imports, or neither', async () => {
    const twins = { 'v1.ts': define('old'), 'v2.ts': define('new') };
    expect((await locate(twins, '/name')).label).toBeUndefined();
    expect((await locate({ ...twins, 'main.ts': "import { a } from './v2.js';" }, '/name')).label).toBe(
      'new',
    );
  });

  test('prefers a definition to a catalogue that copies it', async () => {
    const catalogue = `export const all = { find_orders: { description: ${SAID}, args: { id: {}, filter: {} } } };`;
    const tool = `defineTool(() => ({ name: 'find_orders', description: ${SAID}, schema: { id } })); // HERE tool`;
    expect((await locate({ 'a.ts': catalogue, 'b.ts': tool }, '/name')).label).toBe('tool');
  });
});
