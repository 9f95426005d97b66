import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';

// Each of these is about 22 tokens.
const tool = (name) => ({ name, description: 'Search the notes.', inputSchema: { type: 'object' } });
const check = (config) =>
  project({ 'tooldef.config.yaml': config, 'a.json': [tool('a'), tool('b')], 'c.json': [tool('c')] }).json(
    'check',
  );

test('the budget is for all tools together', async () => {
  expect(await check('token-budget: 50\n')).toMatchObject({
    status: 1,
    findings: [
      { rule: 'token-budget', file: 'tooldef.config.yaml', message: expect.stringContaining('3 tools') },
    ],
  });
  expect((await check('token-budget: 80\n')).findings).toEqual([]);
});

test("an override's budget is for its own files", async () => {
  const overrides = ['a', 'c'].map((name) => `  - { files: ${name}.json, token-budget: 30 }\n`);
  expect((await check(`overrides:\n${overrides.join('')}`)).findings).toMatchObject([{ line: 2 }]);
});

test('a budget is a whole number above 0', async () => {
  await expect(check('token-budget: 5k\n')).rejects.toThrow('Expected a number of tokens, not "5k".');
});

test('a hook counts the files that are not staged too', async () => {
  const { json } = project({
    'tooldef.config.yaml': 'token-budget: 50',
    'a.json': [tool('a'), tool('b')],
    'c.json': [tool('c')],
  });
  expect((await json('check', '--ignore-unknown', 'c.json')).findings).toMatchObject([
    { rule: 'token-budget', message: expect.stringContaining('3 tools') },
  ]);
});
