import { expect, test } from '@jest/globals';
import { convert, diff, lint, prepare, TooldefError } from '../../src/index.js';
import { project } from '../support/project.js';
import { mcp, named, object, text } from '../support/tools.js';

const TOOLS = [named('a b', object({ tags: { type: 'array' } }))];
const printed = async (folder, ...args) => JSON.parse((await folder.run(...args, '--format', 'json')).stdout);

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('each function returns what its command prints, and changes no input', async () => {
  const [before, after] = frozen(JSON.parse(JSON.stringify([TOOLS, [named('a b', object({ tags: text }))]])));
  const folder = project({ 'tools.json': before, '<before>': before, '<after>': after });
  const filename = 'tools.json';
  expect(lint(before, { filename, targets: ['openai-chat', 'mcp-clients'] })).toEqual(
    await printed(folder, 'check', filename, '--target=openai-chat,mcp-clients'),
  );
  expect(convert(before, { filename, to: 'openai-chat:strict', adapt: true })).toEqual(
    await printed(folder, 'convert', filename, '--to=openai-chat:strict', '--adapt'),
  );
  expect(diff(before, after)).toEqual(await printed(folder, 'diff', '<before>', '<after>'));
});

test.each([
  ['JSON', JSON.stringify(mcp())],
  ['bytes', Buffer.from(JSON.stringify(mcp()), 'utf8')],
  ['YAML', 'name: a\ndescription: A.\ninputSchema: { type: object }'],
  ['Markdown', `Here:\n\n\`\`\`json\n${JSON.stringify(mcp())}\n\`\`\`\n`],
  [
    'Python',
    "tools = [{'name': 'a', 'description': 'A.', 'inputSchema': {'type': 'object', 'additionalProperties': False}}]",
  ],
  ['JavaScript', "const tool = { name: 'a', description: 'A.', inputSchema: { type: 'object' } };"],
])('reads %s', (_, input) => {
  expect(lint(input)).toMatchObject({ passed: true, files: [{ format: 'mcp', tools: 1 }], findings: [] });
});

test('takes the settings of rules', () => {
  const rules = { 'tool-name': 'off', 'missing-parameter-description': 'error' } as const;
  expect(lint(TOOLS, { rules }).findings).toMatchObject([
    { rule: 'missing-parameter-description', severity: 'error' },
  ]);
});

const circular = mcp(object({}));
circular.inputSchema.properties.self = circular;

test.each([['{"name": '], [''], [[]], [{ a: 1 }], [circular], [[mcp(object({ a: { const: 1n } }))]]])(
  'bad tools are findings (%#)',
  (input) => {
    expect(lint(input).passed).toBe(false);
    expect(convert(input, { to: 'mcp' })).toMatchObject({
      output: null,
      inputProblems: [{ severity: 'error' }],
    });
  },
);

test.each([
  [() => lint(undefined), 'The input must be text or a value that contains tools, not undefined.'],
  [() => prepare(Promise.resolve([]), 'mcp'), 'not a promise'],
  [() => lint(TOOLS, { target: ['mcp'] }), 'Unknown option "target". Did you mean "targets"?'],
  [() => lint(TOOLS, { targets: 'mcp' }), '"targets" must be a list, not "mcp".'],
  [() => lint(TOOLS, { adapt: 'yes' }), '"adapt" must be true or false'],
  [() => lint(TOOLS, { rules: { 'tool-nam': 'off' } }), 'Unknown rule "tool-nam". Did you mean "tool-name"?'],
  [
    () => lint(TOOLS, { rules: { 'tool-name': 'warn' } }),
    '"tool-name" must be "off", "notice", "warning" or "error"',
  ],
  [() => convert(TOOLS), '"to" must be the name of a target'],
  [() => prepare(TOOLS, 'claude'), 'Unknown target "claude". Did you mean "anthropic"?'],
  [() => diff(TOOLS, '{'), '<after>:1: '],
  [() => prepare([], 'claude-directory'), /not adapted for claude-directory/],
])('misuse throws a TooldefError (%#)', (call, message) => {
  expect(call).toThrow(TooldefError);
  expect(call).toThrow(message);
});
