import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { runAction, yamlTool, type Step } from '../support/action.js';
import { commitAll, git } from '../support/git.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

// The default branch is clean. The pull request breaks line 3, and its merge has a broken file from the base too.
const BROKEN = yamlTool('a', true);
const app = tempFolder({ 'tools.yaml': yamlTool('a') });
const main = commitAll(app);
git(app, 'switch', '--create', 'feature');
const head = commitAll(writeFiles(app, { 'tools.yaml': BROKEN }));
git(app, 'switch', '--create', 'merge', 'main');
commitAll(writeFiles(app, { 'base.yaml': BROKEN }));
git(app, 'merge', '--no-edit', 'feature');
const merge = git(app, 'rev-parse', 'HEAD');

const library = tempFolder({ 'tools.yaml': yamlTool('b', true) });
const libraryCommit = commitAll(library);

function checkOut(branch: string, { from = app, into = tempFolder(), path = '.', depth = 1 } = {}) {
  git(into, 'clone', `--depth=${depth}`, `--branch=${branch}`, pathToFileURL(from).href, path);
  const url = from === app ? 'https://github.test/Acme/app' : 'git@github.test:acme/library.git';
  git(join(into, path), 'remote', 'set-url', 'origin', url);
  return into;
}

const push = (sha: string) => ({ name: 'push', sha, payload: {} });
const pullRequest = {
  name: 'pull_request',
  sha: merge,
  payload: { pull_request: { head: { sha: head }, base: { sha: main } } },
};
const comment = { name: 'issue_comment', sha: main, payload: { issue: { number: 1 } } };
const workflowRun = { name: 'workflow_run', sha: main, payload: { workflow_run: { head_sha: head } } };

/** Every place that a run points at. */
async function placesOf(workspace: string, step: Step) {
  const file = join(tempFolder(), 'tooldef.sarif');
  const result = await runAction(workspace, { ...step, inputs: { ...step.inputs, 'sarif-file': file } });
  const [run] = JSON.parse(readFileSync(file, 'utf8')).runs;
  return {
    ...result,
    runs: result.checkRuns.map(({ head_sha, conclusion, annotations }) => [
      head_sha,
      conclusion,
      ...annotations.map(({ path, start_line }) => `${path}:${start_line}`),
    ]),
    links: result.summary.match(/(?<=github\.test\/)acme[^"]+/g) ?? [],
    sarif: run.results
      .map(({ locations }) => locations[0].physicalLocation)
      .map(({ artifactLocation, region }) => `${artifactLocation.uri}:${region.startLine}`),
    provenance: run.versionControlProvenance,
  };
}

describe('the check run follows the checkout, not the event', () => {
  test.each([comment, workflowRun])("$name with the pull request's commit", async (event) => {
    expect(await placesOf(checkOut('feature'), { event })).toMatchObject({
      runs: [[head, 'failure', 'tools.yaml:3']],
      links: [`acme/app/blob/${head}/tools.yaml#L3`],
    });
  });

  test('and no workflow command annotates the commit of the job instead', async () => {
    const step = await runAction(checkOut('feature'), { event: comment, fault: () => ({ answer: 403 }) });
    expect(step).toMatchObject({ status: 1, annotations: [] });
  });

  test('issue_comment with refs/pull/N/merge, whose file from the base the head lacks', async () => {
    const workspace = checkOut('merge');
    git(workspace, 'update-ref', 'refs/remotes/pull/1/merge', 'HEAD');
    const contents = { [`${head}:tools.yaml`]: BROKEN };
    expect(await placesOf(workspace, { event: comment, contents })).toMatchObject({
      runs: [[head, 'failure', 'tools.yaml:3']],
      sarif: ['base.yaml:3', 'tools.yaml:3'],
      summary: expect.stringContaining('1 finding is not annotated'),
    });
  });

  test('pull_request with its base', async () => {
    expect(await placesOf(checkOut('main'), { event: pullRequest })).toMatchObject({
      runs: [[main, 'success']],
      messages: [expect.stringMatching(/^warning: The pull request's files were not checked/)],
    });
  });

  test.each(['', '{"pull_request":', 'null'])('pull_request with the event file %j', async (payload) => {
    const step = await placesOf(checkOut('merge', { depth: 2 }), { event: { ...pullRequest, payload } });
    expect(step.runs).toEqual([[head, 'failure', 'tools.yaml:3']]);
  });
});

describe('there is no check run, and the step still fails', () => {
  const nowhere = { status: 1, requests: [], annotations: [], links: [] };

  test('for another repository', async () => {
    expect(await placesOf(checkOut('main', { from: library }), { event: push(main) })).toMatchObject({
      ...nowhere,
      links: [`acme/library/blob/${libraryCommit}/tools.yaml#L3`],
      provenance: [{ repositoryUri: 'https://github.test/acme/library', revisionId: libraryCommit }],
    });
  });

  test('for a commit that an earlier step made', async () => {
    const workspace = checkOut('feature');
    commitAll(workspace);
    expect(await placesOf(workspace, { event: pullRequest })).toMatchObject(nowhere);
  });

  test('without git, where the event does not say what was checked out', async () => {
    expect(await placesOf(tempFolder({ 'tools.yaml': BROKEN }), { event: comment })).toMatchObject(nowhere);
  });
});

describe('a finding is shown only on the file that was read', () => {
  test('in a checkout with a `path`, next to another repository', async () => {
    const into = checkOut('feature', { path: 'source' });
    checkOut('main', { from: library, into, path: 'library' });
    expect(await placesOf(into, { event: push(head) })).toMatchObject({
      runs: [[head, 'neutral', 'tools.yaml:3']],
      links: [`acme/library/blob/${libraryCommit}/tools.yaml#L3`, `acme/app/blob/${head}/tools.yaml#L3`],
      sarif: ['../library/tools.yaml:3', 'tools.yaml:3'],
    });
  });

  test('in a submodule, which is part of the commit until a step changes its commit', async () => {
    const workspace = checkOut('main');
    git(workspace, '-c', 'protocol.file.allow=always', 'submodule', 'add', library, 'library');
    git(join(workspace, 'library'), 'remote', 'set-url', 'origin', 'https://github.test/acme/library');
    const sha = commitAll(workspace);
    const inputs = { 'working-directory': 'library' };
    expect(await placesOf(workspace, { event: push(sha), inputs })).toMatchObject({
      runs: [[sha, 'failure']],
      links: [`acme/library/blob/${libraryCommit}/tools.yaml#L3`],
      sarif: ['library/tools.yaml:3'],
    });

    commitAll(join(workspace, 'library'));
    expect(await placesOf(workspace, { event: push(sha) })).toMatchObject({ runs: [[sha, 'neutral']] });
  });

  test('behind a link', async () => {
    const workspace = checkOut('feature');
    symlinkSync('tools.yaml', join(workspace, 'link.yaml'));
    expect(await placesOf(workspace, { event: push(head), inputs: { files: 'link.yaml' } })).toMatchObject({
      runs: [[head, 'failure', 'tools.yaml:3']],
      links: [`acme/app/blob/${head}/tools.yaml#L3`],
      sarif: ['tools.yaml:3'],
    });
  });

  test('that an earlier step created', async () => {
    const workspace = writeFiles(checkOut('main'), { 'built.yaml': BROKEN });
    expect(await placesOf(workspace, { event: push(main) })).toMatchObject({
      runs: [[main, 'failure']],
      links: [],
      sarif: ['built.yaml:3'],
    });
  });

  test('that an earlier step changed', async () => {
    const added = '- name: new\n  description: New.\n  inputSchema: { type: objec }\n';
    const workspace = writeFiles(checkOut('feature'), { 'tools.yaml': added + BROKEN });
    expect(await placesOf(workspace, { event: push(head) })).toMatchObject({
      status: 1,
      runs: [[head, 'neutral', 'tools.yaml:3']],
      links: [`acme/app/blob/${head}/tools.yaml#L3`],
      sarif: ['tools.yaml:1', 'tools.yaml:3'],
    });
  });

  test('and a commit does not pass because an earlier step fixed it', async () => {
    const workspace = writeFiles(checkOut('feature'), { 'tools.yaml': yamlTool('a') });
    expect(await placesOf(workspace, { event: push(head) })).toMatchObject({ runs: [[head, 'neutral']] });
  });

  test('or deleted it', async () => {
    const workspace = checkOut('feature');
    rmSync(join(workspace, 'tools.yaml'));
    expect(await placesOf(workspace, { event: push(head) })).toMatchObject({ runs: [[head, 'neutral']] });
  });

  test('or turned its rule off', async () => {
    const workspace = tempFolder({ 'tools.yaml': BROKEN, 'tooldef.config.yaml': 'rules: {}\n' });
    const commit = commitAll(workspace);
    writeFiles(workspace, { 'tooldef.config.yaml': 'rules: { unknown-type: off }\n' });
    expect(await placesOf(workspace, { event: push(commit) })).toMatchObject({ runs: [[commit, 'neutral']] });
  });
});

test("a container job's checkout, which is another user's, has all its tracked files checked", async () => {
  const workspace = writeFiles(checkOut('feature'), { '.gitignore': '*.yaml\n' });
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const { runs } = await placesOf(workspace, { event: push(head), env });
  expect(runs).toEqual([[head, 'failure', 'tools.yaml:3']]);
});
