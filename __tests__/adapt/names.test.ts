import { describe, expect, test } from '@jest/globals';
import { adaptList } from '../support/adapting.js';

const inputSchema = { type: 'object', properties: {} };

async function renamed(names, target, reserved) {
  const { tools } = await adaptList(
    names.map((name) => ({ name, inputSchema })),
    target,
    reserved,
  );
  return tools.map(({ name }) => name);
}

describe('tool names', () => {
  test.each([
    ['openai-chat', 'a'.repeat(64)],
    ['openai-responses', 'a'.repeat(128)],
    ['anthropic', '1-a_B'],
    ['gemini', `a.b:${'c'.repeat(124)}`],
    ['mcp', 'github.create-issue'],
  ])('%s keeps a valid name', async (target, name) => {
    expect(await renamed([name], target)).toEqual([name]);
  });

  test.each([
    ['openai-chat', 'a'.repeat(65), /^a{57}_[0-9a-f]{6}$/],
    ['bedrock', 'a'.repeat(65), /^a{57}_[0-9a-f]{6}$/],
    ['anthropic', 'a'.repeat(129), /^a{121}_[0-9a-f]{6}$/],
    ['gemini', '3d.view', /^_3d\.view_[0-9a-f]{6}$/],
    ['mcp', 'files / read', /^files_read_[0-9a-f]{6}$/],
    ['anthropic', 'créer', /^creer_[0-9a-f]{6}$/],
    ['anthropic', '天気', /^tool_[0-9a-f]{6}$/],
    ['anthropic', '', /^tool_[0-9a-f]{6}$/],
  ])('%s renames %j', async (target, name, pattern) => {
    expect((await renamed([name], target))[0]).toMatch(pattern);
  });

  test('the new name never changes between releases, and the change is listed', async () => {
    const { tools, changes } = await adaptList([{ name: 'files/read', inputSchema }], 'anthropic');
    expect(tools[0]).toMatchObject({ name: 'files_read_acbcbf', origin: { name: 'files/read' } });
    expect(changes).toMatchObject([
      {
        at: [0, 0, 'name'],
        lossy: false,
        message:
          'Renamed "files/read" to "files_read_acbcbf": it contains "/", and anthropic requires ^[a-zA-Z0-9_-]{1,128}$.',
      },
    ]);
  });

  test('names that differ only in refused characters or after the length limit stay distinct, in any order', async () => {
    const long = 'x'.repeat(70);
    const names = ['a/b', 'a.b', 'a_b', `${long}_create`, `${long}_delete`];
    const forwards = await renamed(names, 'bedrock');
    expect(new Set(forwards).size).toBe(names.length);
    expect(forwards[2]).toBe('a_b');
    expect(await renamed(names.toReversed(), 'bedrock')).toEqual(forwards.toReversed());
    expect(await renamed(['a/b'], 'bedrock')).toEqual([forwards[0]]);
  });

  test('a new name avoids the name of an existing tool or built-in tool', async () => {
    const [usual] = await renamed(['a/b'], 'bedrock');
    const [moved, kept] = await renamed(['a/b', usual], 'bedrock');
    expect(kept).toBe(usual);
    expect(moved).not.toBe(usual);
    expect(await renamed(['a/b'], 'bedrock', [usual])).toEqual([moved]);
  });

  test('duplicates stay duplicates, for the rule to report', async () => {
    const [first, second, ...valid] = await renamed(['a/b', 'a/b', 'c', 'c'], 'bedrock');
    expect(second).toBe(first);
    expect(valid).toEqual(['c', 'c']);
  });

  test('a tool without a name is still adapted', async () => {
    const { tools } = await adaptList([{ name: 'a', inputSchema }, { inputSchema }], 'openai-chat:strict');
    expect(tools[1]).toMatchObject({ name: undefined, schema: { root: { additionalProperties: false } } });
  });
});

test('descriptions that name a renamed tool get its new name, and other words stay', async () => {
  const properties = { id: { type: 'string', description: 'From `notes.list`.' } };
  const { tools, changes } = await adaptList(
    [
      { name: 'notes.list', description: 'Not notes.list_all.', inputSchema: { type: 'object' } },
      { name: 'get', description: 'Call notes.list first.', inputSchema: { type: 'object', properties } },
    ],
    'anthropic',
  );
  const [{ name, description }, get] = tools;
  expect(description).toBe('Not notes.list_all.');
  expect(get.description).toBe(`Call ${name} first.`);
  expect(get.schema.root.properties.id.description).toBe(`From \`${name}\`.`);
  expect(changes.map(({ at }) => at.join('/'))).toEqual([
    '0/0/name',
    '0/1/description',
    '0/1/inputSchema/properties/id/description',
  ]);
});
