import { existsSync, rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { commitAll, git } from '../support/git.js';
import { project } from '../support/project.js';
import { mcp, object } from '../support/tools.js';

const ORPHAN = 'out/a.json';
const edit = ({ write, read }) => write({ [ORPHAN]: read(ORPHAN).replace('Old text', 'New text') });
const commit = ({ folder }) => commitAll(folder);
const withCrLf = ({ write, read }) => write({ [ORPHAN]: read(ORPHAN).replaceAll('\n', '\r\n') });

async function orphaned(steps) {
  const made = project({
    'in/a.json': mcp(object({}), { name: 'a', description: 'Old text.' }),
    'in/b.json': mcp(object({}), { name: 'b' }),
    'tooldef.config.yaml': {
      generate: [{ source: ['in'], outputs: [{ target: 'anthropic', path: 'out/{name}.json' }] }],
    },
  });
  git(made.folder, 'init');
  await made.run('sync');
  for (const step of steps) step(made);
  rmSync(made.path('in/a.json'));
  return made;
}

test.each([
  ['was never committed or edited', []],
  ['was checked out with CRLF', [commit, withCrLf]],
  ['has committed edits', [edit, commit]],
])('an orphan that %s is deleted', async (_, steps) => {
  const { run, path } = await orphaned(steps);
  expect((await run('sync')).status).toBe(0);
  expect(existsSync(path(ORPHAN))).toBe(false);
});

test.each([
  ['untracked', [edit]],
  ['tracked', [commit, edit]],
])('an %s orphan with edits that git lacks is kept until --force', async (_, steps) => {
  const { json, path, read } = await orphaned(steps);
  expect(await json('sync')).toMatchObject({
    status: 1,
    findings: [{ rule: 'generated-orphan', help: expect.stringContaining('--force') }],
  });
  expect(read(ORPHAN)).toContain('New text');
  expect((await json('sync', '--force')).status).toBe(0);
  expect(existsSync(path(ORPHAN))).toBe(false);
});

test('the hook stops a commit that has an output but not its source', async () => {
  const generate = [{ source: ['in'], outputs: [{ target: 'anthropic', path: 'all.json' }] }];
  const { folder, run, json, write } = project({ 'in/a.json': mcp(), 'tooldef.config.yaml': { generate } });
  commitAll(folder);
  write({ 'in/new.json': mcp(object({}), { name: 'new' }) });
  await run('sync');
  git(folder, 'add', 'all.json', 'tooldef.generated.json');
  expect(await json('sync', '--fail-on-change')).toMatchObject({
    status: 1,
    findings: [{ file: 'in/new.json' }],
  });
  git(folder, 'add', 'in');
  expect((await run('sync', '--fail-on-change')).status).toBe(0);
});
