import { expect, test } from '@jest/globals';
import { runAction } from '../support/action.js';
import { commitAll } from '../support/git.js';
import { TOKEN } from '../support/github-server.js';
import { faulty, fixture, pidsIn, SNAPSHOT, withSource } from '../support/sources.js';

const inputs = { run: 'true' };

test('without "run" nothing is started', async () => {
  const { folder } = withSource({ server: faulty('fine') });
  expect(await runAction(folder)).toMatchObject({ status: 0, outputs: { warnings: '1', tools: '0' } });
  expect(pidsIn(folder)).toEqual([]);
});

test.each(['pull_request_target', 'workflow_run', 'issue_comment', 'pull_request_review', 'discussion'])(
  '"run" is refused on %s',
  async (name) => {
    const { folder } = withSource({ server: faulty('fine') });
    const { status, messages } = await runAction(folder, { inputs, event: { name, payload: {} } });
    expect({ status, messages }).toEqual({
      status: 1,
      messages: [expect.stringContaining(`not run on ${name}`)],
    });
    expect(pidsIn(folder)).toEqual([]);
  },
);

test("a program gets neither the Action's inputs nor a token", async () => {
  const shop = withSource({ server: faulty('environment'), env: { MODE: 'on' } }, { generate: SNAPSHOT });
  const env = {
    COPY: `token ${TOKEN}`,
    GITHUB_TOKEN: 'a',
    GH_TOKEN: 'b',
    ACTIONS_RUNTIME_TOKEN: 'c',
    CI: 'true',
  };
  await runAction(shop.folder, { inputs: { ...inputs, write: 'true' }, env });
  const seen = JSON.parse(JSON.parse(shop.read('snapshot.json')).tools[0].description);
  expect(seen).toMatchObject({ MODE: 'on', CI: 'true' });
  expect(Object.keys(seen).filter((name) => /^INPUT_|TOKEN|COPY|OUTPUT|SUMMARY/.test(name))).toEqual([]);
});

test("a program's output stays text, and its secret is shown nowhere", async () => {
  const { folder } = withSource({ server: faulty('crashes'), env: { SHOP_TOKEN: 'hunter2-9f8e7d' } });
  const result = await runAction(folder, { inputs });
  expect(result.status).toBe(1);
  expect(result.log).toContain('Bad token ***');
  expect(result.messages.filter((message) => message.includes('Bad token'))).toEqual([]);
  expect(JSON.stringify(result)).not.toContain('hunter2');
});

test('a module is imported, and the result is a verdict on the commit', async () => {
  const { folder } = withSource({ module: fixture('typescript/libraries.ts') });
  const sha = commitAll(folder);
  const { outputs, summary, checkRuns } = await runAction(folder, {
    inputs,
    event: { name: 'push', sha, payload: {} },
  });
  expect(outputs).toMatchObject({ tools: '4', errors: '0' });
  expect(summary).not.toContain('does not describe the commit');
  expect(checkRuns).toMatchObject([{ conclusion: 'success' }]);
});
