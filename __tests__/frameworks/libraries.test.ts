import { ABOUT, agent, OPTIONAL, QUERY, UNION } from './support.js';

const PROPERTIES = { q: { type: 'string', description: 'Words.' } };
const LITERAL = JSON.stringify({ type: 'object', properties: PROPERTIES, required: ['q'] });
const AI = `import { dynamicTool, generateText, jsonSchema, tool, zodSchema } from 'ai';\n`;
const NAMED = `name: 'search', ${ABOUT}`;

test.each([
  ['ai', `${AI}export const tools = { search: tool({ ${ABOUT}, inputSchema: ${QUERY} }) };`],
  [
    'ai',
    `${AI}export const tools = { search: dynamicTool({ ${ABOUT}, inputSchema: zodSchema(${QUERY}) }) };`,
  ],
  [
    'ai',
    `${AI}generateText({ model, tools: { search: { ${ABOUT}, inputSchema: jsonSchema(${LITERAL}) } } });`,
  ],
  [
    '@openai/agents',
    `import { tool as make } from '@openai/agents';\nmake({ ${NAMED}, parameters: ${QUERY} });`,
  ],
  [
    '@openai/agents',
    `import { tool } from '@openai/agents';\nfunction search() {}\ntool({ ${ABOUT}, parameters: ${QUERY}, execute: search });`,
  ],
  ['@langchain/core', `import { tool } from 'langchain';\ntool(run, { ${NAMED}, schema: ${QUERY} });`],
  [
    '@langchain/core',
    `import { DynamicStructuredTool } from '@langchain/core/tools';\nnew DynamicStructuredTool({ ${NAMED}, schema: ${QUERY} });`,
  ],
  [
    '@langchain/core',
    `import { StructuredTool } from '@langchain/core/tools';\nexport class Search extends StructuredTool { name = 'search'; description = 'Search the notes.'; schema = ${QUERY}; }`,
  ],
  [
    '@langchain/core',
    `import '@langchain/langgraph';\nconst S = ${QUERY};\nexport const ask = (model) => model.bindTools([{ ${NAMED}, schema: S }]);`,
  ],
  [
    '@mastra/core',
    `import { createTool } from '@mastra/core/tools';\ncreateTool({ id: 'search', ${ABOUT}, inputSchema: ${QUERY} });`,
  ],
  [
    'openai',
    `import { zodFunction } from 'openai/helpers/zod';\nzodFunction({ ${NAMED}, parameters: ${QUERY} });`,
  ],
  [
    'openai',
    `import { zodResponsesFunction } from 'openai/helpers/zod';\nzodResponsesFunction({ ${NAMED}, parameters: ${QUERY} });`,
  ],
  [
    '@anthropic-ai/sdk',
    `import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';\nbetaZodTool({ ${NAMED}, inputSchema: ${QUERY} });`,
  ],
  [
    '@anthropic-ai/sdk',
    `import { betaTool } from '@anthropic-ai/sdk/helpers/beta/json-schema';\nbetaTool({ ${NAMED}, inputSchema: ${LITERAL} });`,
  ],
  [
    '@anthropic-ai/claude-agent-sdk',
    `import { tool } from '@anthropic-ai/claude-agent-sdk';\ntool('search', 'Search the notes.', ${QUERY}.shape, run);`,
  ],
  [
    '@modelcontextprotocol/server',
    `import { createMcpHandler } from 'mcp-handler';\ncreateMcpHandler((server) => server.registerTool('search', { ${ABOUT}, inputSchema: ${QUERY} }, run));`,
  ],
])('%#: a tool of %s is read', async (library, code) => {
  const inputSchema = { type: 'object', properties: PROPERTIES, required: ['q'] };
  expect((await agent(code).json('list')).tools).toMatchObject([
    { library, definition: { name: 'search', description: 'Search the notes.', inputSchema } },
  ]);
});

describe('the AI SDK', () => {
  const make = `const make = (user) => tool({ ${ABOUT}, inputSchema: ${QUERY} });\n`;

  test('a tool from a function is one tool, though the call of that function is found late', async () => {
    const { names } = agent(
      `${AI}export ${make}`,
      {},
      {
        'route.ts': `${AI}import { make } from './agent';\nimport { serve } from 'web';\nserve({ start: (user) => serve({ go: () => generateText({ model, tools: { search: make(user) } }) }) });`,
      },
    );
    expect(await names()).toEqual(['search']);
  });

  test('a tool that two agents have is one tool, in the file that defines it', async () => {
    const use = `${AI}import { search } from './agent';\ngenerateText({ model, tools: { find: search } });`;
    const { json } = agent(`${AI}${make}export const search = make();`, {}, { 'a.ts': use, 'b.ts': use });
    expect((await json('list')).tools).toMatchObject([{ name: 'find', file: 'agent.ts' }]);
  });

  test('a tool that only wraps another is the same tool', async () => {
    const wrap =
      'const wrap = (t) => tool({ description: t.description, inputSchema: t.inputSchema, execute });';
    const use = 'const t = make();\ngenerateText({ model, tools: { search: isQuick ? wrap(t) : t } });';
    expect(await agent(`${AI}${make}${wrap}\n${use}`).names()).toEqual(['search']);
  });

  test('also where a condition chooses its description', async () => {
    const code = `${AI}const t = tool({ description: isShort ? 'Search.' : 'Search the notes.', inputSchema: ${QUERY} });
      generateText({ model, tools: { search: isQuick ? tool({ description: t.description, inputSchema: t.inputSchema }) : t } });`;
    expect(await agent(code).names()).toEqual(['search']);
  });

  test('tools that take turns under one key are no duplicates', async () => {
    const code = `${AI}const make = (files) => files.length ? tool({ ${ABOUT}, inputSchema: ${QUERY} }) : tool({ description: 'No notes.', inputSchema: z.object({}) });
      export const a = (files) => generateText({ model, tools: { search: make(files) } });
      export const b = (files) => generateText({ model, tools: { search: make(files) } });`;
    expect(await agent(code).problems()).toEqual([]);
  });

  test.each([
    ['^5.0.0', 'parameters', ['error conversion-error']],
    ['^5.0.0', 'inputSchema', []],
    ['^4.0.0', 'inputSchema', ['error conversion-error']],
    ['^4.0.0', 'parameters', []],
    ['>=4', 'parameters', []],
  ])('in version %s, a schema under "%s"', async (ai, key, problems) => {
    const code = `${AI}export const tools = { search: tool({ ${ABOUT}, ${key}: ${QUERY} }) };`;
    expect(await agent(code, { ai, zod: '3.25.76' }).problems()).toEqual(problems);
  });

  test('a schema object that is written by hand is not taken for JSON Schema', async () => {
    const code = `${AI}generateText({ model, tools: { search: tool({ ${ABOUT}, inputSchema: { '~standard': standard } }) } });`;
    expect(await agent(code).problems('--target', 'anthropic')).toEqual([]);
  });

  test('version 4 loses a schema of Zod 4', async () => {
    const code = `${AI}export const tools = { search: tool({ ${ABOUT}, parameters: ${QUERY} }) };`;
    expect(await agent(code, { ai: '4.3.19' }).problems()).toEqual(['error conversion-error']);
  });

  test('a schema that cannot be converted is a finding, and the other tools are checked', async () => {
    const dated = `tool({ ${ABOUT}, inputSchema: z.object({ day: z.date() }) })`;
    const { json } = agent(
      `${AI}export const tools = { a: ${dated}, b: tool({ ${ABOUT}, inputSchema: ${QUERY} }) };`,
    );
    expect(await json('check')).toMatchObject({
      summary: { tools: 2 },
      findings: expect.arrayContaining([expect.objectContaining({ rule: 'conversion-error', tool: 'a' })]),
    });
  });
});

test.each([
  [{ openai: '7.0.0' }, ['error optional-property']],
  [{ openai: '^4.77.3', zod: '3.24.1' }, []],
  [{ openai: '6.6.0' }, ['error conversion-error']],
])("OpenAI's helpers and an optional parameter, with %j", async (versions, problems) => {
  const code = `import { zodFunction } from 'openai/helpers/zod';\nzodFunction({ ${NAMED}, parameters: ${OPTIONAL} });`;
  expect(await agent(code, versions).problems()).toEqual(problems);
});

describe('OpenAI Agents', () => {
  const tool = (fields) => agent(`import { tool } from '@openai/agents';\ntool({ ${ABOUT}, ${fields} });`);

  test('repairs a name and an optional parameter', async () => {
    const { tools, problems } = tool(`name: 'find notes', parameters: ${OPTIONAL}`);
    expect(await tools()).toMatchObject([{ name: 'find_notes', inputSchema: { required: ['q'] } }]);
    expect(await problems()).toEqual([]);
  });

  test('throws an error for Zod in a tool that is not strict', async () => {
    expect(await tool(`name: 'a', strict: false, parameters: ${QUERY}`).problems()).toEqual([
      'error conversion-error',
    ]);
  });
});

test('LangChain drops a union for Claude', async () => {
  const code = `import { ChatAnthropic } from '@langchain/anthropic';\nnew ChatAnthropic().bindTools([{ ${NAMED}, schema: ${UNION} }]);`;
  expect((await agent(code).json('check')).findings).toContainEqual(
    expect.objectContaining({ severity: 'error', message: expect.stringContaining('LangChain drops') }),
  );
});

test.each([
  ['openai', String.raw`z.string().regex(/^\p{L}+$/u)`],
  ['google', 'z.tuple([z.number(), z.number()])'],
  ['anthropic', 'z.coerce.date()'],
])("Mastra names a tool by its agent's key, and repairs for %s: %s", async (provider, schema) => {
  const { names, problems } = agent(`import { Agent, createTool } from '@mastra/core';
    import { ${provider} } from '@ai-sdk/${provider}';
    const search = createTool({ id: 'Find notes', ${ABOUT}, inputSchema: z.object({ q: ${schema}.describe('Q.') }) });
    new Agent({ model: ${provider}('any'), tools: () => ({ search }) });`);
  expect(await names()).toEqual(['search']);
  expect((await problems()).filter((problem) => problem.startsWith('error'))).toEqual([]);
});
