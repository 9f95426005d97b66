import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/model/input-limits.js';
import { RULE_IDS } from '../../src/core/model/rule-id.js';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { acceptance } from '../../src/web/analysis/acceptance.js';
import { forPage } from '../../src/web/analysis/advice.js';
import { MAX_ENTRIES } from '../../src/web/analysis/capped.js';
import { convert } from '../../src/web/analysis/convert.js';
import { explain } from '../../src/web/analysis/explain.js';
import { fix } from '../../src/web/analysis/fix.js';
import { runJob } from '../../src/web/analysis/jobs.js';
import { EXAMPLES } from '../../src/web/state/examples.js';
import { project, tooldef } from '../support/project.js';

const { folder } = project();
const BROKEN = EXAMPLES.find(({ title }) => title.includes('broken'));
const paste = (text: string, more = {}) => ({ text, to: 'openai-chat', adapt: false, ...more });
const schemaOf = (properties) => ({ type: 'object', properties });
const tool = (name: string, properties = {}, more = {}) =>
  JSON.stringify({ name, description: 'Does it.', inputSchema: schemaOf(properties), ...more });
const cli = ({ text, from, adapt }, ...args: string[]) =>
  tooldef(folder, [...args, '-', ...(from ? ['--from', from] : []), ...(adapt ? ['--adapt'] : [])], text);
const brief = ({ message, line, column }) => ({ message, line, column });

const SHARED = `$defs: { Id: { type: string } }\ntools: [${tool('a', { id: { $ref: '#/$defs/Id' } })}]\n`;

const PASTES = [
  ...EXAMPLES,
  ...Object.entries({
    'exact numbers and keys': paste(
      '{"name":"a","inputSchema":{"type":"object","properties":{"b":{"const":9007199254740993},"10":{"default":1.0},"__proto__":{}}}}',
    ),
    'invisible characters': paste(tool('a', {}, { description: '\u202e\u2028 ##[x]' })),
    'a chat answer': paste(`Here you are:\n\n\`\`\`json\n${tool('a', { b: { type: 'array' } })}\n\`\`\`\n`),
    'JSON Lines': paste(`${tool('a')}\n${tool('b', {}, { title: 'B' })}\n`),
    'the flat form as Gemini': paste('{"type":"function","name":"a.b"}', { from: 'gemini', to: 'mcp' }),
    'shared definitions': paste(SHARED),
    'nested tools': paste(`{"agents": [{"tools": [${tool('a')}]}, {"tools": [${tool('b')}]}]}`),
    'a call in Python': paste(`client.create(model=model, tools=[${tool('a', { b: { type: 'str' } })}])`),
    'a syntax error': paste('{\n  "name": "a"\n  "inputSchema": {}\n}'),
    'no tools': paste('{"a": 1}'),
  }).map(([title, inputs]) => ({ title, ...inputs })),
];

describe.each(PASTES)('$title', (inputs) => {
  test('gives the bytes and the lists of the command line', async () => {
    const { output, notConverted, changes, inputProblems, outputProblems } = convert(inputs);
    expect(output?.text ?? '').toBe((await cli(inputs, 'convert', '--to', inputs.to)).stdout);
    const printed = JSON.parse((await cli(inputs, 'convert', '--to', inputs.to, '--format', 'json')).stdout);
    for (const [name, list] of Object.entries({ notConverted, changes }))
      expect(list.entries.map(({ message }) => message)).toEqual(printed[name].map(({ message }) => message));
    for (const [name, list] of Object.entries({ inputProblems, outputProblems }))
      expect(new Set(list.entries.map(brief))).toEqual(new Set(printed[name].map(brief)));
  });
});

// `check` takes a file as it is sent, and so copies no definitions in.
describe.each(PASTES.filter(({ text }) => text !== SHARED))('$title', (inputs) => {
  test('is refused by just the targets that `check` names, each with a reason', async () => {
    const { verdicts, reasons } = acceptance(inputs);
    const targets = TARGET_IDS.flatMap((id) => ['--target', id]);
    const { findings } = JSON.parse((await cli(inputs, 'check', ...targets, '--format', 'json')).stdout);
    const named = (all) => new Set(all.flatMap((each) => (each.severity === 'error' ? each.targets : [])));
    const refusing = Object.keys(verdicts).filter((id) => verdicts[id] === 'refused');
    // An error also names the targets that have only a notice at the same place.
    const minding = [...named(findings)].filter((id) => ['refused', 'warned'].includes(verdicts[id]));
    expect(named(reasons.entries)).toEqual(new Set(minding));
    expect(refusing.filter((id) => !named(reasons.entries).has(id))).toEqual([]);
  });
});

test('only the broken example has problems', () => {
  const hasProblems = (example) => Object.values(convert(example).counts).some(Boolean);
  expect(EXAMPLES.filter(hasProblems)).toEqual([BROKEN]);
});

test('verdicts distinguish losses, warnings and refusals, and follow the switch', () => {
  const text = tool('a', { tags: { type: 'array' } }, { title: 'A' });
  expect(acceptance(paste(text)).verdicts).toMatchObject({
    mcp: 'accepted',
    anthropic: 'lossy',
    'openai-responses': 'warned',
    vscode: 'refused',
  });
  expect(Object.values(acceptance(paste(text, { adapt: true })).verdicts)).not.toContain('refused');
  expect([false, true].map((adapt) => convert(paste(text, { adapt })).isAdaptable)).toEqual([true, false]);
});

test('code with an unknown part is not converted, and its verdicts say that they are partial', () => {
  const inputs = paste("[{ name: 'a', description: describe(), input_schema: { type: 'object' } }]");
  expect(convert(inputs).output).toBeUndefined();
  expect(acceptance(inputs)).toMatchObject({
    remarks: [expect.stringContaining('not checked')],
    verdicts: { mcp: 'accepted' },
  });
});

test('the verdicts on shared definitions are those of the result, and say so', () => {
  expect(acceptance(paste(SHARED))).toMatchObject({
    remarks: [expect.stringContaining('copied into each tool')],
    verdicts: { mcp: 'accepted' },
  });
  const broken = paste(SHARED.replace('string', 'str'));
  expect(fix(broken).change.insert).toBe('ing');
});

test('a reference to another file is an error, and is not said to be missing', () => {
  expect(convert(paste(tool('a', { id: { $ref: 'common.json#/Id' } })))).toMatchObject({
    output: { verdict: 'error' },
    inputProblems: { entries: [{ message: expect.stringContaining('a file that this page cannot open') }] },
  });
});

test('errors in the input still give a result, and adapting is offered if it resolves one', () => {
  const forOwnTarget = (type: string) =>
    paste(
      JSON.stringify({ type: 'function', function: { name: 'a', parameters: schemaOf({ b: { type } }) } }),
    );
  expect(convert(forOwnTarget('array'))).toMatchObject({ output: { verdict: 'refused' }, isAdaptable: true });
  expect(convert({ ...forOwnTarget('array'), adapt: true }).output.verdict).toBe('accepted');
  expect(convert(forOwnTarget('nothing'))).toMatchObject({
    output: { verdict: 'refused' },
    isAdaptable: false,
  });
});

test('a note points into its own YAML document', () => {
  const text = 'name: a\ninputSchema: {type: object}\n---\nname: b\ntitle: B\ninputSchema: {type: object}\n';
  expect(convert(paste(text)).notConverted.entries).toMatchObject([{ tool: 'b', line: 5, column: 1 }]);
});

test('a long list is counted completely, and its errors are always shown', () => {
  const warned = Array.from({ length: MAX_ENTRIES }, (_, i) => tool(`t${i}`, {}, { description: '' }));
  const { inputProblems } = convert(paste(`[${warned},${tool('last', { a: { type: 'str' } })}]`));
  expect(inputProblems.total).toBe(MAX_ENTRIES + 1);
  expect(inputProblems.entries).toHaveLength(MAX_ENTRIES);
  expect(inputProblems.entries[0]).toMatchObject({ severity: 'error', tool: 'last' });
});

test('a text past the limit is refused, counting its bytes', () => {
  const inputs = paste(tool('a', {}, { description: '東'.repeat(LIMITS.fileBytes / 3) }));
  expect(convert(inputs)).toMatchObject({
    output: undefined,
    inputProblems: { entries: [{ rule: 'limit-exceeded' }] },
  });
});

describe('fixing', () => {
  const fixed = (request) => {
    const { from, to, insert } = fix(request).change;
    return request.text.slice(0, from) + insert + request.text.slice(to);
  };

  test('all findings gives the bytes of `check --fix`', async () => {
    const files = project({ 'tools.json': BROKEN.text });
    await files.run('check', 'tools.json', '--fix', '--target', BROKEN.to);
    expect(fixed(BROKEN)).toBe(files.read('tools.json'));
  });

  test('one finding leaves the others', () => {
    const { fingerprint } = convert(BROKEN).inputProblems.entries.at(-1);
    expect(fixed({ ...BROKEN, fingerprint })).toBe(BROKEN.text.replace('float', 'number'));
  });

  test.each([
    ['Markdown', `Try this:\n\n\`\`\`json\n${tool('a', { b: { type: 'float' } })}\n\`\`\`\nGood luck.\n`],
    ['a quotation', `> Try:\n> \`\`\`json\n> ${tool('a', { b: { type: 'float' } })}\n> \`\`\`\n`],
    ['a byte-order mark', `\ufeff${tool('a', { b: { type: 'float' } })}`],
  ])('keeps %s around the tools', (_, text) => {
    expect(fixed(paste(text))).toBe(text.replace('float', 'number'));
  });

  test('a finding that is gone changes nothing, and says so', () => {
    expect(runJob({ name: 'fix', argument: { ...BROKEN, fingerprint: '0' } })).toEqual({
      error: 'Nothing was changed, because the finding no longer exists.',
    });
  });
});

test('no advice names a flag or the config, but a quoted name stays as it is', () => {
  const texts = [
    '{"name": "a", "description": "A."}',
    '{"a": 1}',
    '{"type": "function", "name": "a", "parameters": {"type": "object"}}',
    'const a = f();',
    "[{ name: 'a', description: describe(), input_schema: { type: 'object' } }]",
    tool('a.b'),
  ];
  const results = [...texts.map((text) => paste(text)), paste(tool('a'), { from: 'anthropic' })].map(convert);
  const advice = results
    .flatMap((each) => [...each.inputProblems.entries, ...each.outputProblems.entries])
    .flatMap(({ help = '', notes = [] }) => [help, ...notes]);
  const guides = RULE_IDS.map(explain).flatMap(({ why, behaviour }) => [why, behaviour]);
  expect([...advice, ...guides].filter((text) => /--[a-z]|the config/.test(text))).toEqual([]);
  expect(forPage('Rename "--a. b". Split it, or exclude it in the config.')).toBe(
    'Rename "--a. b". Split it.',
  );
});

test('every rule has an explanation that can leave a worker, with links only to https', () => {
  const urls = RULE_IDS.flatMap((id) => structuredClone(explain(id)).enforcements).map(
    (each) => each.evidence.url,
  );
  expect(urls).not.toEqual([]);
  expect(urls.filter((url) => !url.startsWith('https://'))).toEqual([]);
});
