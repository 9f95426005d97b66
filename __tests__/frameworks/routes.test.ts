import { ABOUT, agent, OPTIONAL } from './support.js';

const IMPORTS = `import { anthropic } from '@ai-sdk/anthropic';
  import { createOpenAI, openai } from '@ai-sdk/openai';
  import { generateText, tool, wrapLanguageModel } from 'ai';\n`;
// OpenAI refuses an optional parameter in strict mode, and Anthropic accepts it.
const TOOLS = `const tools = { search: tool({ ${ABOUT}, strict: true, inputSchema: ${OPTIONAL} }) };\n`;
const [ERROR, WARNING] = [['error optional-property'], ['warning optional-property']];

test.each([
  [`openai('gpt-5')`, [], ERROR],
  [`anthropic('claude-sonnet-4-5')`, [], []],
  [`isCheap ? openai('gpt-5') : anthropic('claude-sonnet-4-5')`, [], ERROR],
  [`anthropic('claude-sonnet-4-5')`, ['--target', 'anthropic'], []],
  [`anthropic('claude-sonnet-4-5')`, ['--target', 'openai-responses'], WARNING],
  [`anthropic('claude-sonnet-4-5')`, ['--target', 'mcp-clients'], []],
  [`'openai/gpt-5'`, [], WARNING],
  [`'openai/gpt-5'`, ['--target', 'openai-responses'], ERROR],
  [`createOpenAI({ baseURL: process.env.URL })('gpt-5')`, [], WARNING],
  [`createOpenAI({ baseURL: 'https://api.openai.com/v1' })('gpt-5')`, [], ERROR],
  [`wrapLanguageModel({ model: openai('gpt-5'), middleware })`, [], WARNING],
  [`pick(openai('gpt-5'))`, [], WARNING],
  ['model', [], []],
  ['model', ['--target', 'openai-responses'], ERROR],
])('the model %s, with the flags %j', async (model, flags, problems) => {
  const code = `${IMPORTS}${TOOLS}generateText({ model: ${model}, tools });`;
  expect(await agent(code).problems(...flags)).toEqual(problems);
});

test('the model may be named in another file than the tools', async () => {
  const chat = `${IMPORTS}import { tools } from './agent';\nexport const POST = () => generateText({ model: openai('gpt-5'), tools });`;
  expect(await agent(`${IMPORTS}export ${TOOLS}`, {}, { 'chat.ts': chat }).problems()).toEqual(ERROR);
});

test.each([
  ['', ['error array-needs-items']],
  ['{ baseURL: process.env.URL }', ['warning array-needs-items']],
  ['{ baseURL: "http://localhost:11434/v1" }', []],
])('a literal goes where its client leads: new OpenAI(%s)', async (options, problems) => {
  const parameters = `{ type: 'object', properties: { tags: { type: 'array', description: 'Tags.' } } }`;
  const code = `import OpenAI from 'openai';
    const tools = [{ type: 'function', function: { name: 'search', ${ABOUT}, parameters: ${parameters} } }];
    new OpenAI(${options}).chat.completions.create({ messages, tools });`;
  expect(await agent(code).problems()).toEqual(problems);
});
