import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS } from '../../src/core/model/input-limits.js';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { sourceFile } from '../../src/web/analysis/source-file.js';
import { convert } from '../../src/web/analysis/convert.js';
import { EXAMPLES } from '../../src/web/state/examples.js';
import { openFile } from '../../src/web/state/open-file.js';
import { repositorySetup } from '../../src/web/state/repository.js';
import { guessSyntax } from '../../src/web/state/syntax.js';
import { fileStem, TARGET_SECTIONS } from '../../src/web/state/targets.js';
import { changeBetween } from '../../src/web/state/text-change.js';
import { project } from '../support/project.js';

const JSON_TOOL = '{"name": "a", "description": "A.", "inputSchema": {"type": "object"}}';

test('the page lists every target once', () => {
  const listed = TARGET_SECTIONS.flatMap(({ targets }) =>
    targets.flatMap((each) => [each, ...each.variants]),
  );
  expect(listed.map(({ id }) => id).sort()).toEqual(TARGET_IDS);
});

test.each([
  ...EXAMPLES.filter((example) => convert(example).counts.error === 0),
  { title: 'a format set by hand', text: '{"type":"function","name":"a.b"}', from: 'gemini', to: 'mcp' },
  { title: 'a bare object', text: "{ name: 'a', input_schema: { type: 'object' } }", to: 'mcp' },
  {
    title: 'a bare dict',
    text: "{'name': 'a', 'input_schema': {'type': 'object'}, 'strict': False}",
    to: 'mcp',
  },
  {
    title: 'JSON Lines',
    text: '{"type":"function","name":"a"}\n{"type":"function","name":"b"}\n',
    to: 'mcp',
  },
  ...Object.entries({
    'a Markdown answer': `Try:\n\n\`\`\`json\n${JSON_TOOL}\n\`\`\`\nDone.`,
    'quoted YAML': '> ```yaml\n> name: a\n> inputSchema: { type: object }\n> ```',
    'JSON with a comment': `// Tools\n[${JSON_TOOL},]`,
    'a member in JavaScript': `  tools: [${JSON_TOOL}],`,
    'a member in JSON': `"tools": [${JSON_TOOL}],`,
    'a keyword argument': `    tools=[${JSON_TOOL}],`,
    'an item with its comma': `${JSON_TOOL},`,
    'indented statements': `    tools = [${JSON_TOOL}]\n    ask(tools)`,
    'a call': `client.create(model=model, tools=[${JSON_TOOL}])`,
  }).map(([title, text]) => ({ title, text, to: 'anthropic' })),
  { title: 'an odd file name', text: '{"type":"function","name":"a"}', name: 'a b].json', to: 'mcp' },
])("the config and the command give the page's result: $title", async (inputs) => {
  const file = sourceFile(inputs);
  const { source, command, files } = repositorySetup(file.name, inputs);
  const repository = project({
    [source]: file.text,
    ...Object.fromEntries(files.map((f) => [f.path, f.text])),
  });
  const { text } = convert(inputs).output;
  expect(await repository.run('sync')).toMatchObject({ status: 0 });
  expect((await repository.run('check')).stdout).not.toMatch(/non-standard-json|syntax-error|not-checked/);
  expect(repository.read(`generated/${fileStem(inputs.to)}/tools.json`)).toBe(text);
  expect((await repository.run(...command.split(' ').slice(1))).stdout).toBe(text);
});

test.each([
  ['json', '[{"description": "It\'s True: a, b: c"}]'],
  ['json', '// const tools\n{"name": "a"}'],
  ['yaml', '# Tools\n- name: a\n  description: |\n    let x = [1]'],
  ['yaml', 'tools: [{ name: a }]'],
  ['python', 'TOOLS: list[dict] = [{"name": "a"}]'],
  ['python', '{"strict": True}'],
  ['json', 'Here it is:\n```json\n{"name": "a"}\n```\n'],
  ['yaml', '"tools": [{"name": "a"}]'],
  ['python', 'def tools():\n    return [{"name": "a"}]'],
  ['python', "{'name': 'a'}"],
  ['javascript', "// Tools\n[{'name': 'a'}]"],
  ['javascript', 'client.create({ tools: [] })'],
  ['javascript', "{'strict': true}"],
  ['javascript', 'export default [{ name: "a" }]'],
])('%s is detected from its text: %j', (syntax, text) => {
  expect(guessSyntax({ text })).toBe(syntax);
});

test('a change turns one text into the other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const { from, to, insert } = changeBetween(before, after);
      expect(from).toBeLessThanOrEqual(to);
      expect(before.slice(0, from) + insert + before.slice(to)).toBe(after);
    }),
    { seed: 17 },
  );
});

test('a file is decoded as the command line does, or refused', async () => {
  const open = (bytes: Uint8Array) => openFile(new File([bytes], 'a.json'));
  expect(await open(Buffer.from('\ufeff"é"', 'utf16le'))).toEqual({ name: 'a.json', text: '"é"' });
  await expect(open(Buffer.from('\n"é"', 'latin1'))).rejects.toThrow('a.json:2: The text is not UTF-8');
  await expect(open(new Uint8Array(LIMITS.fileBytes + 1))).rejects.toThrow(/^a\.json: .*16 MiB/);
});
