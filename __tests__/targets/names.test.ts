import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TARGETS } from '../../src/core/targets/registry.js';
import { chat, findings, mcp, verdicts } from './support.js';

const named = (...names) => names.map((name) => mcp({ name, annotations: { readOnlyHint: true } }));

describe("a client's prefix", () => {
  test.each([
    ['claude-code', 'shop', 117, []],
    ['claude-code', 'shop', 118, ['error prefixed-name']],
    ['claude-code', undefined, 120, []],
    ['claude-code', undefined, 121, ['error prefixed-name']],
    ['claude-desktop', 'shop', 64, []],
    ['claude-desktop', 'shop', 65, ['error tool-name']],
    ['cursor', 'shop', 55, []],
    ['cursor', 'shop', 56, ['warning prefixed-name']],
    ['vscode', 'a-very-long-server-name', 46, []],
    ['vscode', 'a-very-long-server-name', 47, ['notice prefixed-name']],
    ['gemini-cli', 'mcp_shop', 54, []],
    ['gemini-cli', 'shop', 128, ['notice prefixed-name']],
    ['codex', 'shop', 128, []],
    ['opencode', 'shop', 59, []],
    ['opencode', 'shop', 60, ['warning prefixed-name']],
    ['kiro', 'shop', 60, []],
    ['kiro', 'shop', 61, ['warning prefixed-name']],
  ])('in %s, with the server %s and a name of %i characters', (from, serverName, length, expected) => {
    expect(verdicts(named('a'.repeat(length)), { from, serverName })).toEqual(expected);
  });
});

test('a dot is refused only where it is not replaced', () => {
  expect(findings(named('notes.search'), { targets: ['mcp-clients'] })).toMatchObject([
    { rule: 'tool-name', severity: 'error', targets: ['claude-desktop', 'cursor', 'kiro'] },
  ]);
});

test('names collide where a client cuts their middle, but not where it adds a hash', () => {
  const tools = named(...['a', 'b'].map((letter) => `${'x'.repeat(30)}${letter}${'y'.repeat(30)}`));
  expect(verdicts(tools, { from: 'gemini-cli' })).toContain('error name-collision');
  expect(verdicts(tools, { from: 'codex' })).toEqual([]);
});

test('names collide where a client replaces a character', () => {
  expect(verdicts(named('get_x', 'get.x'), { from: 'claude-code' })).toEqual(['error name-collision']);
});

test('a reserved name is replaced', () => {
  const tool = chat({ type: 'object', properties: {} }, 'tool_search');
  expect(verdicts(tool, { targets: ['xai'] })).toEqual(['error tool-name']);
  expect(verdicts(tool, { targets: ['xai'], adapt: true })).toEqual([]);
});

test.each(TARGETS.map(({ id }) => id))('adapted names pass %s, whatever the server is called', (target) => {
  const part = fc.constantFrom('a', '.', '_', '-', '/', '1', 'é', 'x'.repeat(31), 'y'.repeat(45));
  const name = fc.array(part, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(''));
  const server = fc.constantFrom(undefined, 'shop', 'mcp', 's'.repeat(40));
  const property = fc.property(fc.uniqueArray(name, { minLength: 1 }), server, (names, serverName) => {
    const left = findings(named(...names), { from: 'codex', targets: [target], serverName, adapt: true });
    expect(left.filter(({ rule, severity }) => severity === 'error' || rule === 'name-collision')).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 14, numRuns: 25 });
});
