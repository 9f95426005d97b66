import { describe, expect, test } from '@jest/globals';
import { integer, object, string } from '../support/adapting.js';
import { chat, findings, mcp, verdicts, withParameter } from './support.js';

const described = (length) => ({ ...string, description: 'x'.repeat(length) });
const either = (branch) => ({ anyOf: [{ ...branch, required: ['p'] }] });
const tuple = { type: 'array', items: [string, integer] };
const DRAFT_7 = { $schema: 'http://json-schema.org/draft-07/schema#' };
const nested = (levels) => (levels === 0 ? string : object({ in: nested(levels - 1) }));

// A target, a parameter, what else the root has, and what is found.
const CASES = [
  ['vscode', { type: 'array' }, {}, ['error array-needs-items']],
  ['vscode', { type: 'array', prefixItems: [string], items: false }, {}, ['error array-needs-items']],
  ['vscode', { type: ['array', 'null'] }, {}, []],
  ['vscode', { $ref: '#/$defs/a' }, { $defs: { a: { type: 'array' } } }, []],
  ['vscode', { enum: ['a', 'b', 'a'] }, {}, ['error repeated-enum-member']],
  ['vscode', { ...string, enum: [] }, {}, ['error empty-enum']],
  ['vscode', string, { $schema: 'draft-07' }, ['error schema-id']],
  ['vscode', string, either({}), []],
  ['vscode', string, { oneOf: [object({ q: string })] }, ['warning root-keyword']],
  ['vscode', tuple, DRAFT_7, []],
  ['vscode', described(1025), {}, ['notice description-length']],
  ['codex', { type: 'array' }, {}, []],
  ['codex', tuple, DRAFT_7, ['error older-draft-syntax']],
  ['codex', { ...string, pattern: '^\\p{L}$' }, {}, ['notice dropped-keyword']],
  ['codex', described(5000), {}, ['warning schema-size']],
  ['codex', { ...string, title: 'x'.repeat(5000) }, {}, []],
  ['codex', { type: 'array', prefixItems: [integer] }, {}, ['warning ignored-keyword']],
  ['claude-code', string, either({}), ['notice root-keyword']],
  ['claude-code', string, { allOf: [{ if: { required: ['p'] }, then: {} }] }, ['warning root-keyword']],
  ['claude-desktop', string, either({}), ['warning root-keyword']],
  ['claude-desktop', described(16_384), {}, ['warning schema-size']],
  ['cursor', { type: ['null', 'string'] }, {}, ['warning type-list']],
  ['gemini-cli', true, {}, ['error boolean-schema']],
  ['gemini-cli', { $ref: '#/$defs/a' }, {}, ['error dangling-ref']],
  ['xai', string, either({}), ['error root-union']],
  ['xai', string, either({ type: 'object' }), []],
  ['xai', { type: 'array', items: true }, {}, []],
  ['xai', object({ a: false }), {}, ['error boolean-schema']],
  ['xai', { ...string, enum: ['a/b'] }, {}, ['warning enum-member']],
  ['deepseek', { ...string, pattern: '^[^[]$' }, {}, ['warning unsupported-pattern']],
  ['deepseek', { type: 'array' }, {}, []],
  ['moonshot', { $ref: '#/definitions/a' }, { definitions: { a: string } }, ['error ref-location']],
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
  ['llama-cpp', { $ref: '#' }, {}, ['error ref-location']],
  ['llama-cpp', { ...string, maxLength: 1999 }, {}, []],
  ['llama-cpp', { ...string, maxLength: 2000 }, {}, ['warning large-bound']],
  ['llama-cpp', { ...string, minLength: 5000 }, {}, ['error large-bound']],
  ['llama-cpp', { ...string, pattern: '^[a-z]+\\.$' }, {}, []],
  ['llama-cpp', { ...string, pattern: '^\\d+$' }, {}, ['warning unsupported-pattern']],
  ['llama-cpp', {}, {}, []],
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

  test('keeps an optional array when it is adapted', () => {
    expect(verdicts(withParameter({ type: 'array', items: string }), { ...strict, adapt: true })).toEqual([]);
  });
});

describe("a receiver's own limits, and no others", () => {
  const onlyOpenAi = chat({ type: 'object', properties: { tags: { type: 'array' } } }, 'notes.search');

  test('hold for a file that is written for it', () => {
    expect(verdicts(onlyOpenAi, {})).toEqual(['error array-needs-items', 'error tool-name']);
    expect(verdicts(onlyOpenAi, { from: 'xai' })).toEqual([]);
  });

  test('let a union of objects stand for the root where the receiver does', () => {
    const union = chat({ oneOf: [object({ a: string }), object({ b: string })] });
    expect(verdicts(union, { from: 'xai' })).toEqual([]);
    expect(verdicts(union, { from: 'deepseek' })).toEqual(['error root-type']);
  });

  test('leave out of a finding the client that repairs the mistake', () => {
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
    expect(verdicts(tool, { from: 'claude-code' })).toEqual(['error dangling-ref', 'warning empty-enum']);
  });
});

describe('what happens', () => {
  test('is in the headline when it is the same for all', () => {
    const [{ message }] = findings(withParameter({ type: 'array' }), { targets: ['vscode'] });
    expect(message).toBe('"p" is an array without "items", which vscode refuses: every request fails.');
  });

  test('is in the notes for each client, when the mistake is wrong for everyone', () => {
    const [{ notes }] = findings(mcp({ inputSchema: {} }), { targets: ['claude-code', 'gemini-cli'] });
    expect(notes).toContain('claude-code and gemini-cli: the whole server is lost.');
  });

  test('names the provider whose limit it is', () => {
    const [{ message, notes }] = findings(mcp({ inputSchema: object({ $top: string }) }), {
      from: 'claude-code',
    });
    expect(message).toMatch(/which claude-code refuses: the tool is dropped\.$/);
    expect(notes.join()).toContain('it passes tools on to anthropic');
  });
});
