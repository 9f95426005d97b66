import { expect, test } from '@jest/globals';
import { runAction, yamlTool } from '../support/action.js';
import { commitAll } from '../support/git.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

const SERVER = { 'Server.java': '\n@Tool(name = "add")\n' };

test.each([
  [SERVER, { tools: '0', warnings: '1' }, 'neutral'],
  [{ ...SERVER, 'tools.yaml': yamlTool('a') }, { tools: '1', warnings: '0' }, 'success'],
])(
  'a tool that is not read is reported, and a run that checks none is neutral: %#',
  async (files, outputs, conclusion) => {
    const step = await runAction(tempFolder(files));
    expect(step).toMatchObject({ status: 0, outputs, checkRuns: [{ conclusion }] });
    for (const text of [step.log, step.summary]) expect(text).toMatch(/1 tool was not checked/);
  },
);

const PROJECT = {
  'app/package.json': '{ "dependencies": { "@modelcontextprotocol/sdk": "1.25.0", "zod": "4.1.0" } }',
  'app/src/server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { query } from '../../shared.js';
new McpServer({}).registerTool('find', { description: 'Find.', inputSchema: query, annotations: { readOnlyHint: true } }, run);`,
  'shared.ts': "import { z } from 'zod';\nexport const query = { kind: z.enum(['a', 'b']) };",
};

test.each([
  ['breaks a call', PROJECT['shared.ts'].replace(", 'b'", ''), '1'],
  ['no longer parses', 'const = (', '0'],
])('fail-on-breaking fails if an import from outside "files" %s', async (_, text, breaking) => {
  const workspace = tempFolder(PROJECT);
  const base = commitAll(workspace);
  writeFiles(workspace, { 'shared.ts': text });
  const sha = commitAll(workspace);
  const inputs = { base, 'fail-on-breaking': 'true', 'working-directory': 'app', files: 'src' };
  const step = await runAction(workspace, { inputs, event: { name: 'push', sha, payload: {} } });
  expect(step).toMatchObject({ status: 1, outputs: { breaking } });
  expect(step.checkRuns[0].annotations.map(({ path }) => path)).toContain('shared.ts');
});

test('a run that can parse none of its tools is neutral', async () => {
  const step = await runAction(tempFolder({ 'a.py': '@mcp.tool()\ndef a(:' }));
  expect(step).toMatchObject({ status: 0, checkRuns: [{ conclusion: 'neutral' }] });
});
