import { describe, expect, test } from '@jest/globals';
import { parsers } from 'prettier/plugins/markdown';
import { failureSummary, markdownSummary } from '../../src/report/markdown/summary.js';
import { finding, HOSTILE_TEXTS, report } from '../support/reports.js';

const links = {
  line: (file, line) => `https://host/${encodeURIComponent(file.toWellFormed())}#L${line}`,
  rule: (id) => `https://host/rules#${id}`,
};

const tool = (name, targets = {}, valid = true) => ({
  file: 'a.json',
  tool: name,
  format: 'mcp',
  valid,
  targets,
});
const note = (fields = {}) => ({
  file: 'a.json',
  tool: 'search',
  pointer: '/0/title',
  target: 'anthropic',
  message: 'No place for it.',
  lossy: true,
  ...fields,
});

/** A report with `amount` of everything, and `text` wherever a user's file can put text. */
function reportOf(text: string, amount = 1) {
  const many = (make) => Array.from({ length: amount }, (_, index) => make(index));
  const notes = many((index) => note({ file: text, tool: text, pointer: `/${index}${text}`, message: text }));
  return report({
    targets: ['anthropic', 'gemini'],
    byTarget: [{ target: 'anthropic', accepted: 0, warned: 0, refused: amount }],
    findings: many((index) =>
      finding({ file: text, tool: text, message: text, help: `${index % 2000}${text}` }),
    ),
    verdicts: many(() => ({ ...tool(text, { anthropic: 'refused', gemini: 'accepted' }), file: text })),
    generated: many(() => ({
      path: text,
      target: 'anthropic',
      status: 'stale',
      difference: text,
      diff: text,
    })),
    notConverted: notes,
    changes: [...notes, ...notes.map((each) => ({ ...each, lossy: false }))],
  });
}

/** Its finding three times, which is folded. */
const withTwins = (one) => ({ ...one, findings: Array(3).fill(one.findings[0]) });

/** The kinds of block that a Markdown parser sees, and the HTML tags in them other than code. */
async function structureOf(markdown: string) {
  const { children } = await parsers.markdown.parse(markdown, {} as never);
  return children.map(({ type, value }) => (type === 'html' ? value.match(/<(?!\/?code>)[^\s>]*/g) : type));
}

describe('markdownSummary', () => {
  test('is a heading and a line for a clean run', () => {
    expect(markdownSummary(report({ verdicts: [tool('a'), tool('b')] }))).toBe(
      '## ✅ tooldef passed\n\n<p>Checked 2 tools in 1 file.</p>\n',
    );
  });

  test('has one row for a clean run of many tools', () => {
    const verdicts = Array(5000).fill(tool('a', { anthropic: 'accepted' }));
    const byTarget = [{ target: 'anthropic', accepted: 5000, warned: 0, refused: 0 }];
    expect(
      markdownSummary(report({ targets: ['anthropic'], byTarget, verdicts })).match(/<tr><td>.*/g),
    ).toEqual(['<tr><td>✅&nbsp;<code>anthropic</code></td><td>5,000</td><td>0</td><td>0</td></tr>']);
  });

  test('says when there was nothing to check', () => {
    const empty = report({ summary: { ...report().summary, files: 0, tools: 0 } });
    expect(markdownSummary(empty)).toMatch(/^## ⚠️ tooldef passed, but found no tool definitions/);
  });

  test('has the verdict first, then findings, generated files, folded notes and targets', () => {
    expect(markdownSummary(reportOf('x')).match(/^#.*|<details.*?>(?=<summary>)|Not converted/gm)).toEqual([
      '## ❌ tooldef failed: 1 error; 1 generated file out of date',

      '### Findings',
      '### Generated files',
      '<details open>',
      '<details>',
      'Not converted',
      '<details>',
      '<details>',
      '### Acceptance by target',
      '<details open>',
    ]);
  });

  test('lists only the tools that the targets differ on, refused ones first', () => {
    const verdicts = [
      tool('fine', { gemini: 'accepted', mcp: 'accepted' }),
      tool('loses', { gemini: 'lossy', mcp: 'accepted' }),
      tool('refused', { gemini: 'refused', mcp: 'warned' }),
      tool('broken', { gemini: 'refused', mcp: 'refused' }, false),
    ];
    const byTarget = [{ target: 'gemini', accepted: 2, warned: 0, refused: 2 }];
    const markdown = markdownSummary(report({ targets: ['gemini', 'mcp'], byTarget, verdicts }));
    expect(markdown.match(/(?<=<tr><td><code>)\w+/g)).toEqual(['refused', 'loses']);
    expect(markdown).toContain('<td>❌&nbsp;refused</td><td>⚠️&nbsp;warned</td>');
  });

  test('links findings to their lines and rules, errors first', () => {
    const findings = [finding({ severity: 'warning', line: 1, rule: 'w' }), finding({ line: 9, rule: 'e' })];
    expect(markdownSummary(report({ findings }), { links }).match(/(?<=href=")[^"]+/g)).toEqual([
      'https://host/tools%2Fa.json#L9',
      'https://host/rules#e',
      'https://host/tools%2Fa.json#L1',
      'https://host/rules#w',
    ]);
  });

  test('folds all but the first findings', () => {
    const markdown = markdownSummary(
      report({ findings: Array.from({ length: 40 }, (_, i) => finding({ help: `${i}` })) }),
    );
    const parts = markdown.split('<details><summary>25 more findings</summary>');
    expect(parts.map((part) => part.match(/<tr><td>/g).length)).toEqual([15, 25]);
  });

  test('shows a generated file with its diff, and omits those that are up to date', () => {
    const markdown = markdownSummary(
      report({
        generated: [
          { path: 'same.json', target: 'mcp', status: 'unchanged' },
          { path: 'out.json', target: 'mcp', status: 'updated', diff: '-old\n+new\n' },
        ],
      }),
    );
    expect(markdown).toContain('was updated</summary>\n\n```diff\n-old\n+new\n```');
    expect(markdown).not.toMatch(/same\.json/);
  });

  test('gives one row to a note that several tools and targets share', () => {
    const markdown = markdownSummary(
      report({ notConverted: [note(), note({ target: 'gemini', tool: 'fetch' })] }),
    );
    expect(markdown).toContain('Not converted (2)');
    expect(markdown).toContain(
      '<code>anthropic</code> <code>gemini</code></td><td><code>search</code> and <code>fetch</code>',
    );
  });

  test.each([
    ['short text', 'x', 1024 * 1024],
    ['long text that grows when escaped', '<é'.repeat(2000), 1024 * 1024],
    ['short text', 'x', 65_535],
    ['long text that grows when escaped', '<é'.repeat(2000), 65_535],
  ])('fits 10,000 of everything with %s into its limit, and counts the rest', (_, text, bytes) => {
    const markdown = markdownSummary(reportOf(text, 10_000), { links, bytes });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(bytes);
    const shown = markdown.match(/&nbsp;error/g)?.length ?? 0;
    expect(markdown).toContain(`${(10_000 - 5 * shown).toLocaleString('en')} more findings`);
    expect(markdown).toContain('Not converted (10,000)');
  });

  test.each(HOSTILE_TEXTS)('keeps %j as text', async (text) => {
    const markdown = markdownSummary(withTwins(reportOf(text)), { links, remarks: [text] });
    const harmless = markdownSummary(withTwins(reportOf('x')), { links, remarks: ['x'] });
    expect(await structureOf(markdown)).toEqual(await structureOf(harmless));
    expect(markdown).not.toMatch(/(?!\n)\p{Cc}|\p{Surrogate}|\u202e/u);
    expect(await structureOf(failureSummary(text.replaceAll('\n', ' ')))).toEqual(['heading', ['<p', '</p']]);
  });

  test('sets a JSON example as one piece of code', () => {
    const message = 'Write {"a": {"b": 1}, "c": {}}. Or not.';
    expect(markdownSummary(report({ findings: [finding({ message })] }))).toMatch(
      /Write <code>\{[^<]*\{\}\}<\/code>\. Or not/,
    );
  });

  test('sets as code what GitHub would turn into a mention, a reference or a link', () => {
    const message = 'See @octocat, #1 and www.example.com for "a b".';
    expect(markdownSummary(report({ findings: [finding({ message })] }))).toContain(
      'See <code>@octocat</code>, <code>#1</code> and <code>www.example.com</code> for <code>&#34;a b&#34;</code>.',
    );
  });

  test('leaves both parentheses outside the code', () => {
    expect(markdownSummary(report({ findings: [finding({ message: 'Since main (01df7fd).' })] }))).toContain(
      'Since main (<code>01df7fd</code>).',
    );
  });
});
