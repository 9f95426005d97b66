// Following a help text, --fix or --adapt must not lead to the next finding.
import { describe, expect, test } from '@jest/globals';
import { lint } from '../../src/index.js';
import { RULES } from '../../src/core/rules/registry.js';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { project } from '../support/project.js';
import { closed, mcp, object, text } from '../support/tools.js';

const isProblem = ({ severity }) => severity !== 'notice';
const rulesOf = ({ findings }) => findings.filter(isProblem).map(({ rule }) => rule);

async function afterFix(document, target) {
  return rulesOf(await project({ 't.json': document }).json('check', 't.json', '--target', target, '--fix'));
}

/** Correcting one of these reveals the parameters, which only then can be checked. */
const BRINGS_MORE_INTO_VIEW = ['bare-property-map', 'not-a-schema', 'wrapped-schema'];

/** However it is written, `true` takes a value of any type, and no type can be guessed for it. */
const STAYS = { 'boolean-schema': ['missing-type'] };

const examples = RULES.filter(({ scope }) => scope === 'source' || scope === 'target')
  .map((rule) => ({ rule, id: rule.id, ...rule.example() }))
  .filter(({ bad, args }) => Object.keys(bad).length === 1 && args.every((arg) => arg !== '--server-name'));

describe.each(examples)('$id', ({ id, rule, args, bad, good }) => {
  const [[before], [after]] = [Object.values(bad), Object.values(good)];

  test('leads to no other finding, for any target', async () => {
    const helpIn = ({ findings }) => findings.find((each) => each.rule === id)?.help;
    const targets = args.filter((_, i) => args[i - 1] === '--target');
    const shownByExample = helpIn(lint(before, { targets }));
    const next = [];
    for (const target of TARGET_IDS) {
      const report = lint(before, { targets: [target] });
      const found = rulesOf(report);
      if (!found.includes(id)) continue;
      const add = (way, rules, known) =>
        next.push(
          ...rules.filter((each) => !known.includes(each)).map((each) => `${target}, ${way}: ${each}`),
        );
      const others = found.filter((each) => each !== id);
      // The corrected example follows one help text. A target that needs something else has its own.
      const isComparable = helpIn(report) === shownByExample && !BRINGS_MORE_INTO_VIEW.includes(id);
      if (isComparable) add('help', rulesOf(lint(after, { targets: [target] })), others);
      // A fix may be omitted, and adapting may say that it cannot help. Then the finding itself stays.
      if (rule.fixable && !BRINGS_MORE_INTO_VIEW.includes(id))
        add('fix', await afterFix(before, target), found);
      add('adapt', rulesOf(lint(before, { targets: [target], adapt: true })), [
        ...found,
        'adapt-fallback',
        ...(STAYS[id] ?? []),
      ]);
    }
    expect(next).toEqual([]);
  });
});

describe('a fix leaves no error for the target that was not there before', () => {
  const number = { type: 'number' };
  test.each([
    ['a tuple', closed({ at: { type: 'array', items: [number, number] } })],
    ['a closed tuple', closed({ at: { type: 'array', items: [number, text], additionalItems: false } })],
    ['an empty schema', {}],
    ['a flag on a parameter', object({ a: { ...text, required: false } }, { additionalProperties: false })],
    ['a list as a type name', closed({ a: { type: 'list', items: text } })],
  ])('%s', async (_, schema) => {
    const next = [];
    for (const target of TARGET_IDS) {
      const found = rulesOf(lint(mcp(schema), { targets: [target] }));
      const { findings } = await project({ 't.json': mcp(schema) }).json(
        'check',
        '--target',
        target,
        '--fix',
      );
      for (const { rule, severity } of findings)
        if (severity === 'error' && !found.includes(rule)) next.push(`${target}: ${rule}`);
    }
    expect(next).toEqual([]);
  });
});

test.each([
  ['anthropic', { prefixItems: [text, text] }],
  ['openai-chat', { prefixItems: [text, text], items: {} }],
])('the fix of a tuple for %s', async (target, fixed) => {
  const { json, read } = project({ 't.json': mcp(object({ at: { type: 'array', items: [text, text] } })) });
  expect(await json('check', '--target', target, '--fix')).toMatchObject({
    findings: [],
    summary: { fixed: 1 },
  });
  expect(JSON.parse(read('t.json')).inputSchema.properties.at).toEqual({ type: 'array', ...fixed });
});

test.each([
  [{ type: 'integer', const: 1 }, 'gemini-declarations:openapi', 'state the value in the description'],
  [{ ...text, const: 'a' }, 'gemini-declarations:openapi', 'an "enum" with one member'],
  [{ ...text, oneOf: [text, text] }, 'anthropic:strict', 'move the keywords next to it into each branch'],
  [true, 'openai-chat:strict', 'an object with a "type"'],
])('the help for %j suits %s', (schema, target, help) => {
  const { findings } = lint(mcp(closed({ a: schema })), { targets: [target] });
  expect(findings.map((finding) => finding.help).join()).toContain(help);
});

test('adapting writes a "const" that the target ignores as an "enum"', () => {
  const tool = mcp(object({ a: { ...text, const: 'x' } }));
  expect(lint(tool, { targets: ['gemini-declarations'], adapt: true }).findings).toEqual([]);
});
