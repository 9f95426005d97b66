import { describe, expect, test } from '@jest/globals';
import { brokenTools, PUSHED, runAction, yamlTool } from '../support/action.js';
import { HOSTILE_TEXTS } from '../support/reports.js';
import { tempFolder } from '../support/temp-folder.js';

const undescribed = (name: string) => `- { name: ${name}, inputSchema: { type: object } }\n`;

describe('the check run', () => {
  test('of a clean run takes one request, and the summary is short', async () => {
    const step = await runAction(tempFolder({ 'tools.yaml': yamlTool('a') + yamlTool('b') }));
    expect(step).toMatchObject({
      status: 0,
      messages: [],
      requests: ['checks/create'],
      checkRuns: [{ name: 'tooldef', head_sha: PUSHED, status: 'completed', conclusion: 'success' }],
      outputs: { errors: '0', warnings: '0', tools: '2', changed: 'false', 'changed-files': '[]' },
      summary: '## ✅ tooldef passed\n\n<p>Checked 2 tools in 1 file.</p>\n',
    });
  });

  test('contains the findings, errors first, and no workflow command repeats them', async () => {
    const workspace = tempFolder({ 'tools.yaml': undescribed('a') + yamlTool('b', true) });
    const step = await runAction(workspace, { inputs: { 'check-name': 'Tools' } });
    expect(step).toMatchObject({
      status: 1,
      annotations: [],
      messages: ['error: tooldef failed: 1 error and 1 warning'],
      outputs: { errors: '1', warnings: '1' },
      checkRuns: [{ name: 'Tools', status: 'completed', conclusion: 'failure' }],
    });
    expect(step.checkRuns[0].annotations).toMatchObject([
      {
        path: 'tools.yaml',
        start_line: 4,
        annotation_level: 'failure',
        message: expect.stringContaining('strin'),
      },
      {
        path: 'tools.yaml',
        start_line: 1,
        annotation_level: 'warning',
        title: 'tooldef: missing-description',
      },
    ]);
    expect(step.log).toContain('tools.yaml:4:');
    expect(step.summary).toContain(`href="https://github.test/acme/app/blob/${PUSHED}/tools.yaml#L4"`);
    expect(step.summary).toContain(
      '"https://github.test/maker/tooldef/blob/v1/docs/rules.md#missing-description"',
    );
  });

  test('sends 1,000 of 10,000 findings in paced batches, and both summaries stay within their limits', async () => {
    const warnings = Array.from({ length: 9900 }, (_, index) => undescribed(`tool_${index}`)).join('');
    const step = await runAction(tempFolder({ 'a-größe-😀.yaml': warnings, 'z.yaml': brokenTools(100) }));
    const [{ annotations, summary }] = step.checkRuns;
    expect(step.requests).toEqual(['checks/create', ...Array(20).fill('checks/update')]);
    expect(step.waits).toEqual(Array(15).fill(1000));
    expect(new Set(annotations.map(({ path, start_line }) => `${path}:${start_line}`)).size).toBe(1000);
    expect(annotations.findLastIndex(({ annotation_level }) => annotation_level === 'failure')).toBe(99);
    expect(step.annotations).toEqual([]);
    for (const text of [summary, step.summary, step.log]) expect(text).toContain('9,000 more findings are');
    expect(Buffer.byteLength(step.summary)).toBeLessThan(1024 * 1024);
  });

  test.each([
    ['warning', undescribed('a'), 1, 'failure'],
    ['error', undescribed('a'), 0, 'success'],
    ['never', yamlTool('a', true), 0, 'neutral'],
  ])('follows fail-on: %s', async (failOn, tools, status, conclusion) => {
    const step = await runAction(tempFolder({ 'tools.yaml': tools }), { inputs: { 'fail-on': failOn } });
    expect(step).toMatchObject({ status, checkRuns: [{ conclusion }] });
  });
});

describe('text from files', () => {
  const names = ['::error::a\n::add-mask::x.json', '##[error]<img src=x>|[a](b)\u001b[2J.json'];
  const tools = HOSTILE_TEXTS.map((text) => ({
    name: text,
    input_schema: { type: 'object', required: [text] },
  }));
  const files = {
    [names[0]]: JSON.stringify(tools, null, 2),
    [names[1]]: '{"name": "a", "input_schema": {\n::error::forged ##[error]forged \u001b[2J',
  };

  test.each([
    ['a check run', {}],
    ['workflow commands', { 'github-token': '' }],
  ])('stays text with %s', async (_, inputs) => {
    const step = await runAction(tempFolder(files), { inputs: { ...inputs, targets: 'openai-chat' } });
    const annotated = [...step.annotations, ...(step.checkRuns[0]?.annotations ?? [])];
    expect(annotated).toHaveLength(Number(step.outputs.errors) + Number(step.outputs.warnings));
    expect(step.messages).toEqual([
      'group: Every finding in full',
      'endgroup: ',
      expect.stringMatching(/^error: tooldef failed/),
    ]);
    expect(step.log).not.toMatch(/(?!\n)\p{Cc}|\u202e/u);
    expect(step.summary).not.toMatch(/<(img|script|b>|!--)|\]\(|(?!\n)\p{Cc}/u);
  });
});
