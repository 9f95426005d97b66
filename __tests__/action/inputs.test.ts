import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { manifest, PUSHED, runAction, yamlTool } from '../support/action.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

const CONFIG =
  'generate:\n  - source: [tools.yaml]\n    outputs: [{ target: anthropic, path: out/anthropic.json }]\n';

describe('inputs', () => {
  test('files takes one glob on each line, which may contain commas', async () => {
    const workspace = tempFolder({
      'a/1.yaml': yamlTool('a'),
      'b/2.yaml': yamlTool('b'),
      'c d.yaml': yamlTool('c'),
      'other.yaml': yamlTool('d', true),
    });
    const step = await runAction(workspace, { inputs: { files: '{a,b}/*.yaml\r\n  \n c d.yaml \n' } });
    expect(step).toMatchObject({ status: 0, outputs: { tools: '3' } });
    expect(Object.keys(step.outputs)).toEqual(Object.keys(manifest.outputs));
  });

  test('targets are checked as written, or after adapting', async () => {
    const workspace = tempFolder({ 'tools.yaml': yamlTool('city.find') });
    const targets = 'openai-chat, anthropic\nmcp';
    const asWritten = await runAction(workspace, { inputs: { targets } });
    expect(asWritten.status).toBe(1);
    expect(asWritten.summary.match(/&nbsp;(refused|accepted)/g)).toHaveLength(3);
    expect((await runAction(workspace, { inputs: { targets, adapt: 'True' } })).status).toBe(0);
  });

  test('from chooses between formats of one shape', async () => {
    const tool = {
      type: 'function',
      name: 'city.find',
      description: 'Finds a city.',
      parameters: { type: 'object' },
    };
    const workspace = tempFolder({ 'tools.json': JSON.stringify([tool]) });
    expect((await runAction(workspace)).status).toBe(1);
    expect((await runAction(workspace, { inputs: { from: 'gemini' } })).status).toBe(0);
  });

  test('config is read, and an empty input does not override its value', async () => {
    const workspace = tempFolder({
      'tools.yaml': yamlTool('city.find'),
      'ci.yaml': 'targets: [anthropic]\n',
    });
    expect((await runAction(workspace, { inputs: { config: 'ci.yaml' } })).status).toBe(1);
    expect((await runAction(workspace, { inputs: { config: 'ci.yaml', targets: 'mcp' } })).status).toBe(0);
  });

  test('sarif-file may be an absolute path away from the workspace, and is written when the step fails', async () => {
    const file = join(tempFolder(), 'tooldef.sarif');
    const step = await runAction(tempFolder({ 'tools.yaml': yamlTool('a', true) }), {
      inputs: { 'sarif-file': file },
    });
    expect(step.status).toBe(1);
    expect(JSON.parse(readFileSync(file, 'utf8')).runs[0].results).toHaveLength(1);
  });

  test('a local action links to the rules in its own repository', async () => {
    const env = { GITHUB_ACTION_REPOSITORY: '', GITHUB_ACTION_REF: '' };
    const step = await runAction(tempFolder({ 'tools.yaml': yamlTool('a', true) }), { env });
    expect(step.summary).toContain(`https://github.test/acme/app/blob/${PUSHED}/docs/rules.md#`);
  });
});

describe('a bad value fails the step with one clear error', () => {
  const outside = tempFolder();
  const workspace = tempFolder({ 'tools.yaml': yamlTool('a'), 'bad.yaml': 'target: [mcp]\n' });
  symlinkSync(outside, join(workspace, 'link'));
  symlinkSync(join(outside, 'new'), join(workspace, 'dangling'));

  test.each([
    [{ targets: 'mcp, antropic' }, /Input "targets": Unknown target "antropic". Did you mean "anthropic"/],
    [{ from: 'openai\n::warning::x' }, /Input "from": Unknown target/],
    [{ write: 'yes' }, /Input "write": "yes" is not "true" or "false"/],
    [{ 'fail-on': 'errors' }, /Input "fail-on": "errors" is not "error", "warning" or "never"/],
    [{ 'working-directory': 'nowhere' }, /Input "working-directory": "nowhere" is not a folder/],
    [{ 'working-directory': 'link' }, /outside the workspace/],
    [{ 'sarif-file': 'link/a.sarif' }, /Input "sarif-file": .* outside the workspace/],
    [{ 'sarif-file': join(workspace, 'link/a.sarif') }, /outside the workspace/],
    [{ 'sarif-file': 'dangling' }, /broken link/],
    [{ 'sarif-file': 'tools.yaml' }, /SARIF file was not written: "tools.yaml" contains tools/],
    [{ 'sarif-file': '.' }, /SARIF file was not written/],
    [{ files: 'none/*.json' }, /none\/\*\.json/],
    [{ config: 'bad.yaml' }, /bad\.yaml:1.*"targets"/s],
    [{ targets: 'anthropic', 'out-dir': 'link', write: 'true' }, /^error: /],
  ])('%j', async (inputs, message) => {
    const step = await runAction(workspace, { inputs });
    expect(step).toMatchObject({ status: 1, messages: [expect.stringMatching(message)] });
    expect(step.summary).toMatch(/^## ❌/);
    expect(readdirSync(outside)).toEqual([]);
  });
});

describe('generated files', () => {
  test('are compared for the sources among `files`', async () => {
    const workspace = tempFolder({
      'tools.yaml': yamlTool('a'),
      'b.yaml': yamlTool('b'),
      'tooldef.config.yaml': CONFIG,
    });
    expect((await runAction(workspace, { inputs: { files: 'tools.yaml' } })).status).toBe(1);
    expect((await runAction(workspace, { inputs: { files: 'b.yaml' } })).status).toBe(0);
  });

  test('that list tools are annotated on the line of the region', async () => {
    const workspace = tempFolder({
      'tools.yaml': yamlTool('a'),
      'README.md': '# Shop\n\n<!-- tooldef:start -->\n<!-- tooldef:end -->\n',
      'tooldef.config.yaml': 'generate: [{ source: tools.yaml, outputs: [{ as: table, path: README.md }] }]',
    });
    expect(await runAction(workspace, { inputs: {} })).toMatchObject({
      status: 1,
      checkRuns: [{ annotations: [{ path: 'README.md', start_line: 3 }] }],
    });
    const written = await runAction(workspace, { inputs: { write: 'true' } });
    expect([written.status, written.outputs['changed-files']]).toEqual([0, '["README.md"]']);
  });

  test('are reported when out of date, written on request, and then pass', async () => {
    const workspace = tempFolder({ 'app/tools.yaml': yamlTool('a'), 'app/tooldef.config.yaml': CONFIG });
    const run = (write = '') => runAction(workspace, { inputs: { 'working-directory': 'app', write } });
    const output = join(workspace, 'app/out/anthropic.json');

    const missing = await run();
    expect(missing).toMatchObject({ status: 1, outputs: { changed: 'true' } });
    expect(JSON.parse(missing.outputs['changed-files'])).toContain('out/anthropic.json');
    expect(existsSync(output)).toBe(false);

    const written = await run('true');
    expect(written).toMatchObject({
      status: 0,
      outputs: { changed: 'true' },
      checkRuns: [{ conclusion: 'success' }],
    });
    expect(JSON.parse(written.outputs['changed-files']).sort()).toEqual([
      'out/anthropic.json',
      'tooldef.generated.json',
    ]);
    expect(JSON.parse(readFileSync(output, 'utf8'))).toMatchObject([{ name: 'a', input_schema: {} }]);

    expect(await run()).toMatchObject({ status: 0, outputs: { changed: 'false', 'changed-files': '[]' } });

    writeFiles(workspace, { 'app/tools.yaml': yamlTool('renamed') });
    const stale = await run();
    expect(stale).toMatchObject({ status: 1, outputs: { 'changed-files': '["out/anthropic.json"]' } });
    expect(stale.summary).toMatch(/```diff\n[^`]*^\+ +"name": "renamed"/m);
  });

  test('need no config file with targets and out-dir', async () => {
    const inputs = { targets: 'openai-chat:strict', adapt: 'true', 'out-dir': 'gen', write: 'true' };
    const step = await runAction(tempFolder({ 'tools.yaml': yamlTool('a') }), { inputs });
    expect(step.status).toBe(0);
    expect(step.outputs['changed-files']).toContain('"gen/openai-chat-strict/tools');
  });
});
