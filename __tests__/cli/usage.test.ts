import { expect, test } from '@jest/globals';
import { tool } from '../files/samples.js';
import { project } from '../support/project.js';

const run = (line, files = {}) => project({ 'a.json': tool(), ...files }).run(...line.split(' '));

test.each([
  ['convert a.json --to mcp --to anthropic', '--to takes one value, but got "mcp" and "anthropic".'],
  ['convert a.json --to mcp --output=b.json --output c.json', '--output takes one value'],
  ['check --format json --format text', '--format takes one value'],
  ['check --fail-on never --fail-on error', '--fail-on takes one value'],
  ['sync --target mcp --out-dir a --out-dir b', '--out-dir takes one value'],
  ['sync --target mcp --out-dir=', '--out-dir has an empty value.'],
  ['--version check', 'Unexpected "check" after "--version".'],
  ['help chek', 'Unknown command "chek".'],
  ['help check sync', 'Unexpected "sync" after "help check".'],
])('%s is a usage error', async (line, message) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('an option may be repeated where that loses nothing', async () => {
  const line = 'check --target mcp --target bedrock --adapt --adapt --from mcp --from mcp';
  expect(await run(line)).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['check --target claude', '"anthropic"'],
  ['check --target Claude:strict', '"anthropic:strict"'],
  ['check --target openai', '"openai-chat" or "openai-responses"'],
  ['check --target openai-chat-strict', '"openai-chat:strict"'],
  ['check --from google', '"gemini-declarations" or "gemini"'],
  ['check --from mpc', '"mcp"'],
  ['check --target cohere', undefined],
  ['check --target x', undefined],
  ['check --to mcp', '"--target"'],
  ['check -target mcp', '"--target"'],
  ['check --recursive', undefined],
  ['lint', '"check"'],
  ['deploy', undefined],
  ['explain array-need-item', '"array-needs-items"'],
  ['explain no-console', undefined],
])('%s suggests %s', async (line, meant) => {
  const { status, stderr } = await run(line);
  expect([status, /Did you mean (.*?)\?/.exec(stderr)?.[1]]).toEqual([2, meant]);
});

test.each([
  ['ignore: [a]', '"exclude"'],
  ['failOn: warn', '"warning"'],
  ['plugins: [a]', undefined],
  ['rules: { semi: off }', undefined],
])('the config %s suggests %s', async (config, meant) => {
  const { status, stderr } = await run('check', { 'tooldef.config.yaml': config });
  expect([status, /Did you mean (.*?)\?/.exec(stderr)?.[1]]).toEqual([2, meant]);
});

test.each(['--help', 'convert a.json', 'check --target google', 'check --from google', 'init'])(
  '%s says which API gemini is',
  async (line) => {
    const { stdout, stderr } = await run(line);
    expect(stdout + stderr).toContain('gemini (Interactions API)');
  },
);
