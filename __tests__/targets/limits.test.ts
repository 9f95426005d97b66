import { describe, expect, test } from '@jest/globals';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { integer, object, string } from '../support/adapting.js';
import { convert } from '../support/core.js';
import { chat, findings, mcp, verdicts, withParameter } from './support.js';

const described = (length) => ({ ...string, description: 'x'.repeat(length) });
const either = (branch) => ({ anyOf: [{ ...branch, required: ['p'] }] });
const tuple = { type: 'array', items: [string, integer] };
const DRAFT_7 = { $schema: 'http://json-schema.org/draft-07/schema#' };
const loop = (next) => ({ $defs: { a: object({ next }, { required: ['next'] }) } });
const toA = { $ref: '#/$defs/a' };
const escaped = [{ $ref: '#/$defs/List%3CA%3E' }, { $defs: { 'List<A>': string } }];
const nested = (levels) => (levels === 0 ? string : object({ in: nested(levels - 1) }));

// A target, a parameter, what else the root has, and what is found.
const CASES = [
  ['chatgpt', { type: 'array', prefixItems: [string, string] }, {}, ['warning array-needs-items']],
  ['claude-desktop', { oneOf: [string, { type: 'array', items: string }] }, {}, ['notice dropped-keyword']],
  ['claude-desktop', { oneOf: [string, integer] }, {}, []],
  ['kiro', toA, { $defs: { a: object({ next: toA }) } }, ['warning recursive-schema']],
  ['vscode', { type: 'array' }, {}, ['error array-needs-items']],
  ['vscode', { type: 'array', prefixItems: [string], items: false }, {}, ['error array-needs-items']],
  ['vscode', { type: ['array', 'null'] }, {}, ['warning array-needs-items', 'warning type-list']],
  ['vscode', { $ref: '#/$defs/a' }, { $defs: { a: { type: 'array' } } }, ['warning array-needs-items']],
  ['vscode', toA, { $defs: { a: { enum: ['a', 'a'] } } }, []],
  ['vscode', toA, { $defs: { a: { enum: [] } } }, ['warning empty-enum']],
  ['vscode', { enum: ['a', 'b', 'a'] }, {}, ['error repeated-enum-member']],
  ['vscode', { ...string, enum: [] }, {}, ['error empty-enum']],
  ['vscode', string, { $schema: 'draft-07' }, ['error schema-id']],
  ['vscode', string, either({}), []],
  ['vscode', string, { oneOf: [object({ q: string })] }, ['warning root-keyword']],
  ['vscode', tuple, DRAFT_7, []],
  ['vscode', described(1025), {}, ['notice description-length']],
  ['codex', { type: 'array' }, {}, ['notice array-needs-items']],
  ['codex', { enum: [1, 2] }, {}, ['warning missing-type']],
  ['codex', { enum: ['a'], description: 'A.' }, {}, []],
  ['codex', { description: 'Any value.' }, {}, ['warning missing-type']],
  ['codex', {}, {}, []],
  ['codex', string, { ...DRAFT_7, $defs: { a: tuple } }, []],
  ['codex', tuple, DRAFT_7, ['error older-draft-syntax']],
  ['codex', { ...string, pattern: '^\\p{L}$' }, {}, []],
  ['codex', { type: 'object', patternProperties: { '^a': tuple } }, DRAFT_7, ['notice dropped-keyword']],
  ['codex', described(5000), {}, ['warning schema-size']],
  ['codex', { ...string, title: 'x'.repeat(5000) }, {}, []],
  [
    'codex',
    { type: 'array', prefixItems: [integer] },
    {},
    ['notice array-needs-items', 'warning ignored-keyword'],
  ],
  ['claude-code', string, either({}), ['notice root-keyword']],
  ['claude-code', string, { allOf: [{ if: { required: ['p'] }, then: {} }] }, ['notice root-keyword']],
  ['claude-code', { description: 'Any value.' }, {}, ['warning missing-type']],
  ['claude-code', object({ inner: {} }), {}, []],
  ['claude-desktop', toA, { $defs: { a: string } }, ['warning dropped-keyword']],
  ['claude-desktop', string, either({}), []],
  ['claude-desktop', { anyOf: [string, { type: 'null' }] }, {}, []],
  ['claude-desktop', { anyOf: [object({ a: string }), { type: 'null' }] }, {}, ['warning dropped-keyword']],
  ['claude-desktop', described(16_384), {}, ['warning schema-size']],
  ['cursor', { type: ['null', 'string'] }, {}, []],
  ['cursor', { type: 'array' }, {}, []],
  ['cursor', { $ref: '#' }, {}, ['warning recursive-schema']],
  ['gemini-cli', true, {}, ['error boolean-schema']],
  ['gemini-cli', { $ref: '#/$defs/a' }, {}, ['error dangling-ref']],
  ['opencode', { type: ['string', 'null'] }, {}, []],
  ['opencode', { type: ['array', 'null'], items: string }, {}, ['warning type-list']],
  [
    'opencode',
    { type: 'object', additionalProperties: { ...integer, const: 1 } },
    {},
    ['notice dropped-keyword'],
  ],
  ['opencode', { type: 'object', additionalProperties: {} }, {}, []],
  ['opencode', object({ properties: string }), {}, []],
  ['opencode', nested(10), {}, ['warning nesting-depth']],
  ['copilot-cli', { type: 'array', items: { type: ['object', 'null'] } }, {}, ['warning type-list']],
  ['copilot-cli', { type: ['object', 'null'] }, {}, []],
  ['kiro', string, either({}), ['warning root-keyword']],
  ['chatgpt', tuple, DRAFT_7, ['warning older-draft-syntax']],
  ['chatgpt', described(20_000), {}, ['warning schema-size']],
  ['meta', { $ref: '#' }, {}, ['error recursive-schema']],
  ['meta', nested(8), {}, []],
  ['meta', { type: 'array', items: nested(8) }, {}, ['warning nesting-depth']],
  ['meta', nested(10), {}, ['error nesting-depth']],
  ['gemini-openai', { type: ['string', 'null'] }, {}, ['warning type-list']],
  ['gemini-openai', { anyOf: [string, { type: 'null' }] }, {}, []],
  ['xai', string, either({}), ['error root-union']],
  ['xai', string, either({ type: 'object' }), []],
  ['xai', { type: 'array', items: true }, {}, []],
  ['xai', object({ a: false }), {}, ['error boolean-schema']],
  ['xai', { ...string, enum: ['a/b'] }, {}, ['warning enum-member']],
  ['deepseek', { ...string, pattern: '^[^[]$' }, {}, ['warning unsupported-pattern']],
  ['deepseek', { type: 'array' }, {}, []],
  ['moonshot', { $ref: '#/definitions/a' }, { definitions: { a: string } }, ['error ref-location']],
  [
    'moonshot',
    { ...string, oneOf: [{ $ref: '#/definitions/a' }] },
    { definitions: { a: string } },
    ['notice dropped-keyword'],
  ],
  ['moonshot', ...escaped, ['warning ref-location']],
  ['moonshot', toA, loop(toA), []],
  ['moonshot', toA, { ...loop(toA), required: ['p'] }, ['error recursive-schema']],
  [
    'moonshot',
    toA,
    { ...loop({ type: 'array', items: toA }), required: ['p'] },
    ['warning recursive-schema'],
  ],
  ['moonshot', { anyOf: [string, integer], minLength: 2 }, {}, []],
  [
    'moonshot',
    { anyOf: [{ ...string, minLength: 1 }, integer], minLength: 2 },
    {},
    ['warning any-of-siblings'],
  ],
  ['moonshot', {}, {}, []],
  ['moonshot', { $ref: '#' }, {}, []],
  ['moonshot', { $ref: '#' }, { required: ['p'] }, ['error recursive-schema']],
  ['moonshot', { anyOf: [{ $ref: '#' }, { type: 'null' }] }, { required: ['p'] }, []],
  ['moonshot', { $ref: '#/$defs/a', description: 'A.' }, { $defs: { a: string } }, []],
  [
    'moonshot',
    { $ref: '#/$defs/a', description: 'A.' },
    { $defs: { a: described(1) } },
    ['warning ref-siblings'],
  ],
  ['moonshot', { enum: ['a'] }, {}, ['warning missing-type']],
  ['moonshot', object({ required: string }), {}, ['warning parameter-name']],
  ['moonshot', nested(10), {}, ['warning nesting-depth']],
  ['moonshot', nested(31), {}, ['error nesting-depth']],
  ['moonshot', { type: 'array', prefixItems: [string], items: false }, {}, ['error boolean-schema']],
  ['ollama', object({ a: true }), {}, ['error boolean-schema']],
  ['ollama', { type: 'array', items: object({ a: true, b: { const: 1 } }) }, {}, []],
  ['ollama', { $ref: '#/$defs/a' }, { $defs: { a: string } }, ['warning ignored-keyword']],
  ['ollama', object({ description: string }), {}, ['warning parameter-name']],
  ['ollama', { anyOf: [string, { type: 'null' }] }, {}, []],
  ['openai-chat', { ...string, pattern: '^\\h+$' }, {}, ['warning unsupported-pattern']],
  ['llama-cpp', ...escaped, ['error ref-location']],
  ['llama-cpp', { ...string, not: { $ref: '#' } }, {}, ['notice dropped-keyword']],
  ['llama-cpp', { $ref: '#' }, {}, ['error ref-location']],
  ['llama-cpp', { ...string, maxLength: 1999 }, {}, []],
  ['llama-cpp', { ...string, maxLength: 2000 }, {}, ['notice large-bound']],
  ['llama-cpp', object({ a: { ...string, maxLength: 2000 } }), {}, ['warning large-bound']],
  ['llama-cpp', { ...string, minLength: 5000 }, {}, ['error large-bound']],
  ['llama-cpp', { ...string, pattern: '^[a-z]+\\.$' }, {}, []],
  ['llama-cpp', { ...string, pattern: '^\\d+$' }, {}, ['warning unsupported-pattern']],
  ['llama-cpp', {}, {}, []],
  ['llama-cpp', toA, { $defs: { a: object({ v: true }) } }, ['error boolean-schema']],
  ['llama-cpp', toA, { $defs: { a: true } }, ['error boolean-schema']],
  ['llama-cpp', string, { $defs: { a: object({ v: true }), b: true } }, []],
  ['llama-cpp', string, { $defs: { a: { ...string, minLength: 5000 } } }, []],
];

describe.each(CASES)('%s, given %j and %j', (target, parameter, rest, expected) => {
  const tool = withParameter(parameter, rest);

  test(`finds ${expected.join() || 'nothing'}`, () => {
    expect(verdicts(tool, { targets: [target] }).filter((each) => each !== 'warning boolean-schema')).toEqual(
      expected,
    );
  });

  if (!/dangling|nesting/.test(expected.join())) {
    test('has no error after adapting', () => {
      const errors = findings(tool, { targets: [target], adapt: true }).filter(
        ({ severity }) => severity === 'error',
      );
      expect(errors).toEqual([]);
    });
  }
});

describe('a strict tool for deepseek', () => {
  const strict = { targets: ['deepseek:strict'] };
  const closed = { required: ['p'], additionalProperties: false };

  test('may list primitive types only', () => {
    expect(verdicts(withParameter({ type: ['string', 'null'] }, closed), strict)).toEqual([]);
    expect(verdicts(withParameter({ type: ['array', 'null'], items: string }, closed), strict)).toEqual([
      'error type-list',
    ]);
  });

  test('needs a type in each branch of a union', () => {
    const inner = { anyOf: [string, integer] };
    expect(verdicts(withParameter(inner, closed), strict)).toEqual([]);
    expect(verdicts(withParameter({ anyOf: [inner, { type: 'null' }] }, closed), strict)).toEqual([
      'error missing-type',
    ]);
  });

  test('keeps an optional array when it is adapted', () => {
    expect(verdicts(withParameter({ type: 'array', items: string }), { ...strict, adapt: true })).toEqual([]);
  });
});

test.each([
  [{ type: 'array', prefixItems: [string], items: string }, 'unsupported-keyword'],
  [{ ...string, format: 'uri-reference' }, 'unsupported-format'],
])('a strict tool for anthropic cannot have %j', (parameter, rule) => {
  const tool = withParameter(parameter, { additionalProperties: false });
  expect(verdicts(tool, { targets: ['anthropic:strict'] })).toEqual([`error ${rule}`]);
});

describe('a tool without arguments', () => {
  test.each([
    ['xai', chat(undefined), 'warning'],
    ['ollama', mcp({ inputSchema: { type: 'object' } }), 'warning'],
    ['groq:strict', chat(object({}, { required: [], additionalProperties: false })), 'error'],
  ])('is written as %s requires', (target, tool, severity) => {
    expect(verdicts(tool, { targets: [target] })).toEqual([`${severity} object-needs-properties`]);
    expect(verdicts(tool, { targets: [target], adapt: true })).toEqual([]);
  });
});

test.each([
  [{ items: false }, ['warning mcp-output-schema']],
  [{ maxItems: 2 }, []],
])('cursor, given a tuple with %j in an output schema, finds %j', (end, expected) => {
  const outputSchema = object({ pair: { type: 'array', prefixItems: [string, integer], ...end } });
  expect(verdicts(mcp({ outputSchema }), { targets: ['cursor'] })).toEqual(expected);
});

test('a hyphen in a name is a notice for bedrock, and no reason to rename the tool', () => {
  for (const adapt of [false, true])
    expect(verdicts(mcp({ name: 'get-weather' }), { targets: ['bedrock'], adapt })).toEqual([
      'notice tool-name',
    ]);
});

test.each([
  { anyOf: [string], nullable: true },
  { ...string, id: 'a' },
  { ...string, nullable: true },
])('an output schema with %j is reported if the TypeScript SDK cannot compile it', (result) => {
  const outputSchema = object({ result });
  const compile = () => new AjvJsonSchemaValidator().getValidator(outputSchema);
  if (verdicts(mcp({ outputSchema }), {}).includes('warning mcp-output-schema')) expect(compile).toThrow();
  else expect(compile).not.toThrow();
});

test('true at the top of an output schema loses the server in version 1 of the TypeScript SDK', () => {
  const tool = mcp({ outputSchema: object({ data: true, inner: object({ data: true }) }) });
  expect(verdicts(tool, {})).toEqual(['warning mcp-output-schema']);
  expect(verdicts(tool, { from: 'gemini-cli' })).toEqual(['error mcp-output-schema']);
  expect(verdicts(tool, { from: 'vscode' })).toEqual([]);
  expect(verdicts(tool, { from: 'vscode', targets: ['gemini-cli'], adapt: true })).toEqual([]);
});

test('an output schema that is no object loses the server in Kiro', () => {
  const tool = mcp({ outputSchema: { oneOf: [object({}), object({ a: string })] } });
  expect(verdicts(tool, { targets: ['kiro'] })).toEqual(['error mcp-output-schema']);
});

test('a finding about a whole schema names its tool', () => {
  const [{ message }] = findings(withParameter(described(6000)), { targets: ['codex'] });
  expect(message).toMatch(/^The schema of "search" has 6,0\d\d bytes/);
});

test('a size in bytes is that of the text that is sent', () => {
  const empty = JSON.stringify(withParameter(described(0)).inputSchema).length;
  const ofSize = (bytes) => verdicts(withParameter(described(bytes - empty)), { targets: ['moonshot'] });
  expect(ofSize(120_000)).toEqual(['warning schema-size']);
  expect(ofSize(120_001)).toEqual(['error schema-size']);
});

describe("a receiver's own limits, and no others", () => {
  const onlyOpenAi = chat({ type: 'object', properties: { tags: { type: 'array' } } }, 'notes.search');

  test('apply to a file that is written for it', () => {
    expect(verdicts(onlyOpenAi, {})).toEqual(['error array-needs-items', 'error tool-name']);
    expect(verdicts(onlyOpenAi, { from: 'xai' })).toEqual([]);
  });

  test('accept a union of objects as the root if the receiver does', () => {
    const union = chat({ oneOf: [object({ a: string }), object({ b: string })] });
    expect(verdicts(union, { from: 'xai' })).toEqual([]);
    expect(verdicts(union, { from: 'deepseek' })).toEqual(['error root-type']);
  });

  test('omit the client that repairs the mistake from a finding', () => {
    const tool = withParameter(string, { required: ['q'] });
    expect(findings(tool, { targets: ['vscode', 'gemini-cli'] })).toMatchObject([
      { rule: 'undeclared-required', severity: 'error', targets: ['gemini-cli'] },
    ]);
    expect(verdicts(tool, { from: 'vscode' })).toEqual(['warning undeclared-required']);
  });

  test('do not reach an output schema, which the model never gets', () => {
    const tool = mcp({ outputSchema: object({ a: { $ref: '#/$defs/a' }, b: { enum: [] } }) });
    expect(verdicts(tool, { from: 'gemini-cli' })).toEqual(['warning dangling-ref', 'warning empty-enum']);
    expect(verdicts(tool, { from: 'vscode' })).toEqual(['warning dangling-ref', 'warning empty-enum']);
    expect(verdicts(tool, { from: 'cursor' })).toEqual(['error dangling-ref', 'warning empty-enum']);
  });
});

describe('the effect', () => {
  test('is in the headline when it is the same for all', () => {
    const [{ message }] = findings(withParameter({ type: 'array' }), { targets: ['vscode'] });
    expect(message).toBe('"p" is an array without "items", which vscode refuses: every request fails.');
  });

  test('is in the notes for each client, when the mistake is wrong for everyone', () => {
    const [{ notes }] = findings(mcp({ inputSchema: {} }), { targets: ['claude-code', 'gemini-cli'] });
    expect(notes).toEqual(['claude-code: the tool is dropped.', 'gemini-cli: the whole server is lost.']);
  });

  test('names the provider whose limit it is', () => {
    const [{ message, notes }] = findings(mcp({ inputSchema: object({ $top: string }) }), {
      from: 'claude-code',
    });
    expect(message).toMatch(/which claude-code refuses: the tool is dropped\.$/);
    expect(notes.join()).toContain('it forwards tools to anthropic');
  });
});

test('adapting for meta opens a loop where it closes, and keeps the first level', async () => {
  const tool = withParameter(toA, { $defs: { a: object({ name: string, next: toA }) } });
  const { output, changes } = await convert([tool], 'meta', { adapt: true });
  expect(output[0].parameters.$defs.a.properties).toEqual({
    name: string,
    next: { type: 'object', description: '(same shape as "#/$defs/a")' },
  });
  expect(changes).toMatchObject([{ lossy: true, pointer: '/0/inputSchema/$defs/a/properties/next/$ref' }]);
});
