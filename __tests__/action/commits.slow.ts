import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { runAction, yamlTool } from '../support/action.js';
import { commitAll, git } from '../support/git.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

// The pull request breaks line 6. Its base branch has meanwhile put two tools above, so the merge has it on line 12.
const FILE = 'app/my tools.yaml';
const HEAD_TEXT = yamlTool('a') + yamlTool('b', true);
const origin = tempFolder({ [FILE]: yamlTool('a') + yamlTool('b') });
commitAll(origin);
git(origin, 'switch', '--create', 'feature');
const head = commitAll(writeFiles(origin, { [FILE]: HEAD_TEXT }));
git(origin, 'switch', 'main');
const base = commitAll(
  writeFiles(origin, { [FILE]: ['x', 'y', 'a', 'b'].map((name) => yamlTool(name)).join('') }),
);
git(origin, 'switch', '--create', 'merge');
git(origin, 'merge', '--no-edit', 'feature');
const merge = git(origin, 'rev-parse', 'HEAD');

function checkOut(branch: string, { depth = 1, path = '.' } = {}): string {
  const workspace = tempFolder();
  git(workspace, 'clone', `--depth=${depth}`, `--branch=${branch}`, pathToFileURL(origin).href, path);
  return workspace;
}

const payload = { pull_request: { head: { sha: head } } };
const event = { name: 'pull_request', sha: merge, payload };
const contents = { [`${head}:${FILE}`]: HEAD_TEXT };
const onHeadLine = [{ head_sha: head, annotations: [{ path: FILE, start_line: 6, end_line: 6 }] }];

describe("a pull request is annotated on its head commit's lines", () => {
  test('from the default checkout, while the summary and SARIF use the merge commit', async () => {
    const workspace = checkOut('merge');
    const inputs = { 'working-directory': 'app', 'sarif-file': 'out/tooldef.sarif' };
    const step = await runAction(workspace, { event, contents, inputs });
    expect(step.checkRuns).toMatchObject(onHeadLine);
    expect(step.summary).toContain(`/blob/${merge}/app/my%20tools.yaml#L12"`);
    const sarif = JSON.parse(readFileSync(join(workspace, 'app/out/tooldef.sarif'), 'utf8'));
    expect(sarif.runs[0].results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: 'app/my%20tools.yaml' },
      region: { startLine: 12 },
    });
  });

  test.each([
    ['the head commit', () => checkOut('feature')],
    ['depth 2', () => checkOut('merge', { depth: 2 })],
  ])('with no download from a checkout of %s', async (_, workspace) => {
    const step = await runAction(workspace(), { event });
    expect(step).toMatchObject({ checkRuns: onHeadLine, requests: ['checks/create', 'checks/update'] });
  });

  test('on a runner without git, and from a file in UTF-16', async () => {
    const utf16 = { [`${head}:${FILE}`]: Buffer.from(`\ufeff${HEAD_TEXT}`, 'utf16le') };
    const workspace = tempFolder({ [FILE]: readFileSync(join(origin, FILE)) });
    const step = await runAction(workspace, { event, contents: utf16, env: { PATH: '' } });
    expect(step.checkRuns).toMatchObject(onHeadLine);
  });

  test("by workflow commands with a fork's read-only token", async () => {
    const fault = (operation) => operation.startsWith('checks/') && { answer: 403 };
    const step = await runAction(checkOut('merge'), { event, contents, fault });
    expect(step.annotations).toMatchObject([{ properties: { file: FILE, line: '6' } }]);
  });

  test('with paths from the repository when that is a folder of the workspace', async () => {
    const inputs = { 'working-directory': 'source/app' };
    const step = await runAction(checkOut('merge', { path: 'source' }), { event, contents, inputs });
    expect(step.checkRuns).toMatchObject(onHeadLine);
  });

  test("or else on the merge's lines, with the remedy in the log", async () => {
    const fault = (operation) => operation === 'repos/get-content' && { answer: 403 };
    const step = await runAction(checkOut('merge'), { event, fault });
    expect(step.checkRuns).toMatchObject([{ head_sha: head, annotations: [{ start_line: 12 }] }]);
    expect(step.log).toContain('ref: ${{ github.event.pull_request.head.sha }}');
  });
});

describe('the check run is on', () => {
  test.each([
    ['the pushed commit', { name: 'push', sha: merge, payload: { after: merge } }],
    ["a merge group's commit", { name: 'merge_group', payload: { merge_group: { head_sha: merge } } }],
  ])('%s', async (_, event) => {
    const step = await runAction(checkOut('merge'), { event });
    expect(step.checkRuns).toMatchObject([{ head_sha: merge, annotations: [{ start_line: 12 }] }]);
  });

  const target = { name: 'pull_request_target', sha: base, payload };

  test('the default branch, with a warning, when pull_request_target has checked that out', async () => {
    const step = await runAction(checkOut('main'), { event: target });
    expect(step.checkRuns).toMatchObject([{ head_sha: base, conclusion: 'success' }]);
    expect(step.messages).toEqual([
      expect.stringMatching(/^warning: The pull request's files were not checked/),
    ]);
  });

  test.each(['feature', 'merge'])(
    'the head commit when pull_request_target has the %s branch',
    async (branch) => {
      const step = await runAction(checkOut(branch), { event: target, contents });
      expect(step.checkRuns).toMatchObject(onHeadLine);
    },
  );
});
