// A runner reads the command's output in a `run` step just as it reads the Action's.
import { symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { project, tooldef } from '../support/project.js';
import { HOSTILE_TEXTS } from '../support/reports.js';
import { commandsIn } from '../support/runner-log.js';

const FILE = '::error::a ##[error]b\u001b[2J\n::error::c.json';

const tools = HOSTILE_TEXTS.map((text) => ({
  name: text,
  description: text,
  inputSchema: { type: 'object', properties: { [text]: { type: 'string', description: text } } },
  [text]: text,
}));

test.each([
  [['check', '--target', 'anthropic']],
  [['check', '--target', 'anthropic', '--format', 'json']],
  [['check', '--target', 'anthropic', '--format', 'sarif']],
  [['check', '--target', 'anthropic', '--format', 'github']],
  [['check', `missing${FILE}`]],
  [['convert', FILE, '--to', 'anthropic']],
  [['convert', FILE, '--to', 'anthropic', '--adapt', '--format', 'json']],
  [['sync', FILE, '--target', 'mcp', '--out-dir', 'out']],
  [['sync', FILE, '--target', 'mcp', '--out-dir', 'out', '--check']],
])('text from files stays text in the output of %j', async (args) => {
  const { run } = project({
    [FILE]: tools,
    'broken.json': '{"name": "a", "input_schema": {\n::error::forged ##[error]forged \u001b[2J',
  });
  const { stdout, stderr } = await run(...args);
  const output = `${stdout}\n${stderr}`;
  expect(output).toContain('error');
  expect(commandsIn(output).filter(({ properties }) => !properties.title?.startsWith('tooldef: '))).toEqual(
    [],
  );
  expect(output).not.toMatch(/(?!\n)\p{Cc}|\u202e/u);
});

test('annotations have paths from the repository root when the command runs in a folder of it', async () => {
  const { path } = project({ '.git/HEAD': '', 'app/tools.json': tools });
  const { stdout } = await tooldef(path('app'), ['check', '--format', 'github']);
  expect(commandsIn(stdout)[0].properties.file).toBe('app/tools.json');
});

test.each(['github', 'sarif'])('--format %s names the file that a link leads to', async (format) => {
  const { path, run } = project({ '.git/HEAD': '', 'app/tools.json': tools });
  symlinkSync('app/tools.json', path('link.json'));
  const { stdout } = await run('check', 'link.json', '--format', format);
  expect(stdout).toContain('app/tools.json');
  expect(stdout).not.toContain('link.json');
});
