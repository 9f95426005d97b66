import { lint } from '../../src/index.js';
import { convert } from '../../src/web/analysis/convert.js';
import { project } from '../support/project.js';
import { agent, OPTIONAL, problemsIn, QUERY } from './support.js';

const closed = (properties) => ({ type: 'object', properties, additionalProperties: false });
const schema = closed({ note: { type: 'string' } });
const CHAT = { response_format: { type: 'json_schema', json_schema: { name: 'a', strict: true, schema } } };

describe.each([
  ['Chat Completions', CHAT, 'optional-property'],
  [
    'Responses',
    { text: { format: { type: 'json_schema', name: 'a', strict: true, schema } } },
    'optional-property',
  ],
  [
    'Anthropic',
    { output_config: { format: { type: 'json_schema', schema: { ...schema, additionalProperties: true } } } },
    'open-object',
  ],
  [
    'Gemini',
    { generationConfig: { responseMimeType: 'application/json', responseSchema: { type: 'ARRAY' } } },
    'array-needs-items',
  ],
])('in a request to %s', (_, request, rule) => {
  const text = JSON.stringify(request);
  const expectFound = (report) => {
    expect(report.summary).toMatchObject({ tools: 0, responseFormats: 1 });
    expect(problemsIn(report)).toEqual([`error ${rule}`]);
  };

  test.each([
    ['request.json', text],
    ['request.yaml', text],
    ['batch.jsonl', `{"custom_id": "1", "body": ${text}}\n{"custom_id": "2", "body": {}}\n`],
  ])('it is discovered in %s', async (name, content) => {
    expectFound(await project({ [name]: content }).json('check'));
  });

  test('it is found by the library', () => expectFound(lint(request)));

  test('it is found by the page', () => {
    const findings = convert({ text, to: 'anthropic', adapt: false }).inputProblems.entries;
    expect(problemsIn({ findings })).toEqual([`error ${rule}`]);
  });

  test('it is found in a literal', async () => {
    const report = await project({ 'ask.js': `send(${text});` }).json('check');
    expect(report.summary.responseFormats).toBe(1);
    expect(report.findings).toContainEqual(expect.objectContaining({ rule }));
  });
});

test('one that is not strict may have optional properties', () => {
  const request = { text: { format: { type: 'json_schema', name: 'a', schema } } };
  expect(lint(request)).toMatchObject({ passed: true, summary: { responseFormats: 1 }, findings: [] });
});

const sound = { ...schema, required: ['note'] };
const many = closed(Object.fromEntries(Array.from({ length: 25 }, (_, i) => [`p${i}`, { type: 'string' }])));

test.each([
  [
    { response_format: { type: 'json_schema', json_schema: { name: 'List[Trip]', schema: sound } } },
    ['error tool-name'],
  ],
  [{ response_format: { type: 'json_schema', json_schema: { schema: sound } } }, ['error tool-name']],
  [{ text: { format: CHAT.response_format } }, ['error tool-name', 'error optional-property']],
  [{ response_format: { type: 'json_schema', strict: true, schema } }, ['warning optional-property']],
  [{ ...CHAT, model: 'groq/llama' }, ['warning optional-property']],
  [{ output_config: { format: { type: 'json_schema', schema: many } } }, ['error strict-budget']],
  [{ output_config: { format: { type: 'json_schema', schema: { type: 'array', items: sound } } } }, []],
])('%#: what is particular to a provider', (request, problems) => {
  expect(problemsIn(lint(request)).sort()).toEqual(problems.sort());
});

test('it is checked next to tools that share definitions', async () => {
  const parameters = { type: 'object', properties: { id: { $ref: '#/$defs/Id', description: 'Which.' } } };
  const tools = [{ type: 'function', function: { name: 'find', description: 'Find a note.', parameters } }];
  const request = { ...CHAT, $defs: { Id: { type: 'string' } }, tools };
  expect(problemsIn(await project({ 'a.json': request }).json('check'))).toContain('error optional-property');
});

test('the page checks one in pasted code', () => {
  const text = `import { z } from 'zod';\nzodTextFormat(${OPTIONAL}, 'a');`;
  const findings = convert({ text, to: 'mcp', adapt: false }).inputProblems.entries;
  expect(problemsIn({ findings })).toEqual(['error optional-property']);
});

test('it is not listed, and not converted', async () => {
  const { run } = project({ 'request.json': CHAT });
  expect(await run('list')).toMatchObject({ status: 0, stderr: '' });
  expect((await run('convert', 'request.json', '--to', 'anthropic')).stdout).not.toContain('note');
});

const AI = `import { generateObject, Output, streamText } from 'ai';\nimport { openai } from '@ai-sdk/openai';\n`;
const OPENAI = `import { zodResponseFormat, zodTextFormat } from 'openai/helpers/zod';\n`;
const MASTRA = `import { Agent, Mastra } from '@mastra/core';\nimport { openai } from '@ai-sdk/openai';\n`;
const ERROR = ['error optional-property'];

test.each([
  [`${OPENAI}zodResponseFormat(S, 'a');`, ERROR],
  [`${OPENAI}zodTextFormat(S, 'a');\nzodTextFormat(S, 'b');`, ERROR],
  [`${AI}generateObject({ model: openai('gpt-5'), schema: S });`, ERROR],
  [`${AI}streamText({ model: openai('gpt-5'), output: Output.array({ element: S }) });`, ERROR],
  [
    `${AI}generateObject({ model: openai('gpt-5'), schema: S, providerOptions: { openai: { strictJsonSchema: false } } });`,
    [],
  ],
  [`${AI}generateObject({ model, schema: S });`, []],
  [
    `import { ChatOpenAI } from '@langchain/openai';\nnew ChatOpenAI({ model: 'gpt-5' }).withStructuredOutput(S);`,
    ERROR,
  ],
  [
    `import { ChatOpenAI } from '@langchain/openai';\nnew ChatOpenAI().withStructuredOutput(S, { method: 'functionCalling' });`,
    [],
  ],
  [`import { Agent } from '@openai/agents';\nnew Agent({ outputType: S });`, []],
  [`import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';\nzodOutputFormat(S);`, []],
  [
    `${MASTRA}const a = new Agent({ model: openai('gpt-5') });\nnew Mastra({ agents: { a } }).getAgent('a').generate('', { structuredOutput: { schema: S } });`,
    [],
  ],
  [
    `${MASTRA}export const step = ({ mastra }) => mastra.getAgent('a').generate('', { structuredOutput: { schema: S } });`,
    [],
  ],
])('%#: a response format in code', async (code, problems) => {
  const report = await agent(`const S = ${OPTIONAL};\n${code}`).json('check');
  expect(report.summary).toMatchObject({ tools: 0, responseFormats: 1 });
  expect(problemsIn(report)).toEqual(problems);
});

test('each schema that one function makes is checked', async () => {
  const code = `${OPENAI}const ask = (result) => zodTextFormat(z.object({ result }), 'a');\nask(${QUERY});\nask(${OPTIONAL});`;
  const report = await agent(code).json('check');
  expect([report.summary.responseFormats, problemsIn(report)]).toEqual([2, ERROR]);
});

test.each([
  [`import { Trip } from 'schemas';\nzodTextFormat(Trip, 'a');`, ['1 response format was not checked.']],
  [`export const ask = (schema) => zodTextFormat(schema, 'a');`, []],
])('%#: one with an unknown schema is named, unless any may be passed', async (code, messages) => {
  const { findings, status } = await agent(OPENAI + code).json('check');
  expect([status, findings.map(({ message }) => message)]).toEqual([0, messages]);
});
