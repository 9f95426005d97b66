import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { project, ROOT } from '../support/project.js';

// The release itself wrote the manifest and the generated files of this project. They must never be regenerated.
describe('a project stored by 0.1.0', () => {
  const MANIFEST = 'tooldef.generated.json';
  const OUT_DIR = ['legacy', '--target', 'openai-responses', '--out-dir', 'out'];
  function stored() {
    const made = project();
    cpSync(join(ROOT, 'fixtures/released/0.1.0'), made.folder, { recursive: true });
    return made;
  }

  test('opens whole, with its overrides and ignore comments, and is up to date', async () => {
    const report = await stored().json('check');
    expect(report).toMatchObject({
      status: 0,
      findings: [],
      summary: { tools: 6, suppressed: 3 },
      files: [
        { path: 'legacy/time.json', format: 'gemini' },
        { path: 'tools/help.yaml', format: 'mcp' },
        { path: 'tools/orders.json', format: 'mcp' },
      ],
    });
    expect(report.generated.map(({ status }) => status)).toEqual(Array(7).fill('unchanged'));
  });

  test('is written again byte for byte', async () => {
    const { json, read, path } = stored();
    const paths: string[] = [MANIFEST, ...JSON.parse(read(MANIFEST)).files];
    const before = paths.map(read);
    for (const name of paths) rmSync(path(name));
    for (const args of [[], OUT_DIR]) expect((await json('sync', ...args)).status).toBe(0);
    expect(paths.map(read)).toEqual(before);
  });
});

// tooldef wrote the regions and the manifest's tools when they were introduced. They must never be regenerated.
test('stored regions and a stored bundle manifest are up to date', async () => {
  const { folder, json } = project();
  cpSync(join(ROOT, 'fixtures/released/regions'), folder, { recursive: true });
  const { status, generated } = await json('sync', '--check');
  expect(status).toBe(0);
  expect(generated).toMatchObject([
    { path: 'README.md', status: 'unchanged' },
    { path: 'manifest.json', status: 'unchanged' },
  ]);
});
