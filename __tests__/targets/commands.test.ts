import { describe, expect, test } from '@jest/globals';
import { TARGETS } from '../../src/core/targets/registry.js';
import { factsAbout } from '../../src/report/target-guide.js';
import { project } from '../support/project.js';
import { chat, mcp, withParameter } from './support.js';

const long = mcp({ name: 'a'.repeat(50) });
const rules = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

test('mcp-clients selects every client, in flags and in the config', async () => {
  const tools = { 'tools.json': [withParameter({ type: 'array' })] };
  const flagged = await project(tools).json('check', '--target', 'mcp-clients,vscode');
  const configured = await project({ ...tools, 'tooldef.config.yaml': 'targets: [mcp-clients]\n' }).json(
    'check',
  );
  expect(flagged.findings).toMatchObject([
    { rule: 'array-needs-items', targets: ['chatgpt', 'codex', 'opencode', 'vscode'] },
  ]);
  expect(configured.findings).toEqual(flagged.findings);
});

test('mcp-clients is refused where one target is needed', async () => {
  const { status, stderr } = await project({ 'tools.json': [long] }).run('check', '--from', 'mcp-clients');
  expect(status).toBe(2);
  expect(stderr).toContain('"mcp-clients" is a group of targets');
});

test("the server's name comes from the flag, else an override, else the config", async () => {
  const config =
    'targets: [cursor]\nserverName: a-long-name\noverrides: [{ files: b.json, serverName: b }]\n';
  const files = project({ 'a.json': [long], 'b.json': [long], 'tooldef.config.yaml': config });
  expect((await files.json('check')).findings).toMatchObject([{ rule: 'prefixed-name', file: 'a.json' }]);
  expect((await files.json('check', '--server-name', 'x')).findings).toEqual([]);
});

test('sync writes names that fit next to the prefix', async () => {
  const files = project({ 'tools.json': [long] });
  const flags = ['--target', 'cursor', '--server-name', 'a-long-name', '--adapt', '--out-dir', 'out'];
  expect(await files.json('sync', ...flags)).toMatchObject({ status: 0, findings: [] });
  expect(JSON.parse(files.read('out/cursor/tools.json'))[0].name).toMatch(/^a{41}_[\da-f]{6}$/);
});

test("what only a source's own provider refuses is not an error when it is synced for others", async () => {
  const files = project({
    'tools.json': [chat({ type: 'object', properties: { tags: { type: 'array' } } })],
  });
  const sync = (target) => files.json('sync', 'tools.json', '--target', target, '--out-dir', 'out');
  expect(rules(await sync('xai'))).toEqual(['warning array-needs-items']);
  expect(files.read('out/xai/tools.json')).toContain('tags');
  expect(rules(await sync('openai-chat'))).toContain('error array-needs-items');
  expect(rules(await sync('vscode'))).toContain('error array-needs-items');
});

describe('a provider that uses the format of another', () => {
  const tool = chat({ type: 'object', properties: { tags: { type: 'array' } } }, 'notes.search');
  const check = async (...targets) =>
    rules(
      await project({ 'tools.json': [tool] }).json('check', ...targets.flatMap((id) => ['--target', id])),
    );

  test("is checked without the owner's limits", async () => {
    expect(await check('ollama')).toEqual([]);
    expect(await check('ollama', 'deepseek')).toEqual(['error tool-name']);
  });

  test('does not hide them when the owner is a target too', async () => {
    expect(await check('ollama', 'openai-chat:strict')).toContain('error array-needs-items');
  });
});

test('a limit of an old release gives no finding, and explain still shows it', async () => {
  const tools = Array.from({ length: 41 }, (_, i) =>
    mcp({ name: `t${i}`, description: 'x'.repeat(3000), annotations: { readOnlyHint: true } }),
  );
  const files = project({ 'tools.json': tools });
  expect(rules(await files.json('check', '--target', 'cursor', '--target', 'claude-code'))).toEqual([]);
  expect((await files.run('explain', 'cursor')).stdout).toMatch(
    /tool-count: off .*last seen in a release of 2025/,
  );
  expect((await files.run('explain', 'description-length')).stdout).toMatch(
    /claude-code: off .*lifted in v2.1.296/,
  );
});

test("explain prints a target's limits, its provider's too, with their evidence", async () => {
  const { status, stdout } = await project().run('explain', 'claude-code');
  expect(status).toBe(0);
  expect(stdout).toContain('it puts `mcp__{server}__` before each name');
  expect(stdout).toMatch(
    /parameter-name: error .*the tool is dropped; a limit of anthropic\)\n +observed, 20.*https:/,
  );
  expect((await project().run('explain', 'vscod')).stderr).toContain('Did you mean "vscode"?');
});

test('every fact is dated and linked, and no error is based on a guess', () => {
  for (const { severity, evidence } of TARGETS.flatMap(factsAbout)) {
    expect(`${evidence.date} ${evidence.url}`).toMatch(/^20\d\d-\d\d(-\d\d)? https:\/\/\S+$/);
    expect(`${severity} ${evidence.grade}`).not.toBe('error unconfirmed');
  }
});
