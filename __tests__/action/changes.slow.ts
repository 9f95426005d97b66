import { readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { runAction, yamlTool } from '../support/action.js';
import { commitAll, git } from '../support/git.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

// The pull request makes a parameter required. Since it forked, the base branch has added a tool above that one.
const REQUIRING = yamlTool('a').replace('type: object,', 'type: object, required: [city],');
const origin = tempFolder({ 'tools.yaml': yamlTool('first') + yamlTool('a') });
const fork = commitAll(origin);
git(origin, 'tag', '--annotate', '--message=Release', 'v1');
git(origin, 'switch', '--create', 'feature');
commitAll(writeFiles(origin, { 'tools.yaml': yamlTool('first') + REQUIRING }));
const head = commitAll(origin);
git(origin, 'switch', 'main');
const main = commitAll(
  writeFiles(origin, { 'tools.yaml': yamlTool('new') + yamlTool('first') + yamlTool('a') }),
);
git(origin, 'switch', '--create', 'merge');
git(origin, 'merge', '--no-edit', 'feature');
const merge = git(origin, 'rev-parse', 'HEAD');

function checkOut(branch: string, depth = ['--depth=1']) {
  const workspace = tempFolder();
  git(
    workspace,
    'clone',
    ...depth,
    '--no-tags',
    '--single-branch',
    `--branch=${branch}`,
    pathToFileURL(origin).href,
    '.',
  );
  return workspace;
}

const pullRequest = (base = main, name = 'pull_request', sha = merge) => ({
  name,
  sha,
  payload: { pull_request: { head: { sha: head }, base: { sha: base } } },
});
const contents = { [`${head}:tools.yaml`]: yamlTool('first') + REQUIRING };
const stateOf = (workspace) => [
  git(workspace, 'for-each-ref'),
  git(workspace, '--no-optional-locks', 'status', '--porcelain', '--ignored'),
  readFileSync(join(workspace, '.git/index'), 'hex'),
];

describe('on a pull request', () => {
  test("a shallow merge is compared with its own base, and the break is a notice on the head's line", async () => {
    const workspace = checkOut('merge');
    // Git would refresh the index for this, if it were allowed to.
    utimesSync(join(workspace, 'tools.yaml'), 1, 1);
    const state = stateOf(workspace);
    const step = await runAction(workspace, {
      event: pullRequest(fork),
      contents,
      env: { GITHUB_BASE_REF: 'main' },
    });
    expect(step).toMatchObject({ status: 0, outputs: { breaking: '1', errors: '0' } });
    expect(step.summary).toContain('tooldef passed: 1 breaking change');
    expect(step.summary).toMatch(/### What changes for the model\n\n<p>1 breaking change since main /);
    expect(step.checkRuns).toMatchObject([
      {
        conclusion: 'success',
        annotations: [{ path: 'tools.yaml', start_line: 6, annotation_level: 'notice' }],
      },
    ]);
    expect(step.checkRuns[0].annotations[0].message).toContain('Accepted before, refused now: {}');
    expect(stateOf(workspace)).toEqual(state);
  });

  test('from a fork, with fail-on-breaking, a workflow command carries the failure', async () => {
    const inputs = { 'fail-on-breaking': 'true' };
    const step = await runAction(checkOut('feature'), {
      event: pullRequest(),
      inputs,
      fault: () => ({ answer: 403 }),
    });
    expect(step).toMatchObject({
      status: 1,
      outputs: { breaking: '1' },
      annotations: [{ name: 'error', properties: { file: 'tools.yaml', line: '6' } }],
    });
    // The tool that the base branch has gained since is not reported as removed.
    expect(step.summary).toContain(fork.slice(0, 7));
    expect(step.messages.at(-1)).toBe('error: tooldef failed: 1 breaking change');
  });

  test.each([
    [{}, 'Breaking-Change', 0, 'notice'],
    [{ 'breaking-label': 'major' }, 'breaking-change', 1, 'failure'],
  ])('with %j and the label %s, the status is %i', async (inputs, name, status, level) => {
    const event = pullRequest();
    Object.assign(event.payload.pull_request, { labels: [{ name: 'docs' }, { name }] });
    const step = await runAction(checkOut('feature'), {
      event,
      inputs: { 'fail-on-breaking': 'true', ...inputs },
    });
    expect(step).toMatchObject({
      status,
      outputs: { breaking: '1', semver: 'major' },
      checkRuns: [{ annotations: [{ annotation_level: level }] }],
    });
    expect(step.summary.includes('accepted by a label')).toBe(status === 0);
  });

  test.each([
    [7, 0],
    [8, 1],
  ])('in a merge queue, the labels of pull request %i are asked for', async (number, status) => {
    const merge_group = {
      head_sha: merge,
      base_sha: main,
      head_ref: `refs/heads/gh-readonly-queue/main/pr-${number}-${main}`,
    };
    const step = await runAction(checkOut('merge'), {
      event: { name: 'merge_group', sha: merge, payload: { merge_group } },
      inputs: { 'fail-on-breaking': 'true' },
      labels: { 7: ['breaking-change'] },
    });
    expect(step).toMatchObject({ status, outputs: { breaking: '1' } });
  });

  test('a full clone is not made shallow', async () => {
    const workspace = checkOut('feature', []);
    expect(await runAction(workspace, { event: pullRequest() })).toMatchObject({
      outputs: { breaking: '1' },
    });
    expect(git(workspace, 'rev-parse', '--is-shallow-repository')).toBe('false');
  });

  test('base: none turns it off', async () => {
    const step = await runAction(checkOut('merge'), { event: pullRequest(), inputs: { base: 'none' } });
    expect(step.outputs).toMatchObject({ breaking: '0', semver: '' });
    expect(step.summary).not.toContain('What changes');
  });
});

describe('in one folder of a repository', () => {
  function changed(files, gone = []) {
    const workspace = tempFolder({
      'app/a.yaml': yamlTool('a'),
      'app/b.yaml': yamlTool('b'),
      'other/a.yaml': yamlTool('a'),
    });
    const base = commitAll(workspace);
    for (const path of gone) rmSync(join(workspace, path));
    const sha = commitAll(writeFiles(workspace, files));
    const payload = { pull_request: { head: { sha }, base: { sha: base } } };
    const event = { name: 'pull_request', sha, payload };
    return (inputs) => runAction(workspace, { event, inputs: { 'working-directory': 'app', ...inputs } });
  }

  test('only that folder is compared, without what the step generates', async () => {
    const run = changed({ 'app/a.yaml': REQUIRING, 'other/a.yaml': REQUIRING });
    const step = await run({ targets: 'anthropic', 'out-dir': 'out', write: 'true' });
    expect(step).toMatchObject({
      status: 0,
      outputs: { breaking: '1' },
      checkRuns: [{ annotations: [{ path: 'app/a.yaml' }] }],
    });
    expect(step.summary).toContain('<p>1 breaking change since');
  });

  test('a deleted file fails the step, though it has no line to annotate', async () => {
    const step = await changed({}, ['app/b.yaml'])({ 'fail-on-breaking': 'true', files: '*.yaml' });
    expect(step).toMatchObject({
      status: 1,
      outputs: { breaking: '1' },
      checkRuns: [{ conclusion: 'failure', annotations: [] }],
    });
    expect(step.summary).toContain('The tool was removed.');
  });
});

describe('a base that is not available', () => {
  const cutOff = () => {
    const workspace = checkOut('merge');
    git(workspace, 'remote', 'set-url', 'origin', join(workspace, 'gone'));
    return workspace;
  };

  test('is reported, and does not change the result of the check', async () => {
    const step = await runAction(cutOff(), { event: pullRequest() });
    expect(step).toMatchObject({
      status: 0,
      outputs: { tools: '3' },
      checkRuns: [{ conclusion: 'success' }],
    });
    expect(step.summary).toMatch(/not compared with the base.*could not be fetched/);
  });

  test('fails with fail-on-breaking, as do files without git', async () => {
    const workspace = cutOff();
    rmSync(join(workspace, '.git'), { recursive: true });
    const step = await runAction(workspace, { event: pullRequest(), inputs: { 'fail-on-breaking': 'true' } });
    expect(step).toMatchObject({ status: 1, checkRuns: [{ conclusion: 'failure' }] });
    expect(step.summary).toContain('tooldef failed: no base to compare with');
  });

  test("pull_request_target does not pass, because the pull request's files are not checked out", async () => {
    const event = pullRequest(main, 'pull_request_target', main);
    const step = await runAction(checkOut('main'), { event, inputs: { 'fail-on-breaking': 'true' } });
    expect(step.status).toBe(1);
    expect(step.summary).toContain('files are not checked out');
  });
});

describe('on other events', () => {
  const push = { name: 'push', sha: head, payload: {} };

  test('a push has no base, and does not fail for that', async () => {
    const step = await runAction(checkOut('feature'), {
      event: push,
      inputs: { 'fail-on-breaking': 'true' },
    });
    expect(step).toMatchObject({ status: 0, outputs: { breaking: '0' } });
  });

  test.each(['v1', 'main'])('the base %s is fetched by name', async (base) => {
    const step = await runAction(checkOut('feature'), { event: push, inputs: { base } });
    expect(step.summary).toContain(`1 breaking change since ${base}`);
  });

  test('a merge group is compared with its base commit', async () => {
    const event = {
      name: 'merge_group',
      sha: merge,
      payload: { merge_group: { head_sha: merge, base_sha: main } },
    };
    expect((await runAction(checkOut('merge'), { event })).summary).toContain('<p>1 breaking change since');
  });
});
