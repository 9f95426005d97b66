import {
  ABOUT,
  anthropicTool,
  inFile,
  LINK,
  mcpTool,
  objectOf,
  TEXT,
  type Example,
  type ExampleFiles,
} from './example.js';
import type { Rule } from './rule.js';

const CONFIG =
  'generate:\n  - source: tools.json\n    outputs:\n      - { target: anthropic, path: anthropic.json }\n';
const GENERATED = [{ ...ABOUT, input_schema: objectOf({ query: TEXT }) }];

function project(files: ExampleFiles, listed = ['anthropic.json']): ExampleFiles {
  const manifest = { version: 1, files: listed };
  return {
    'tooldef.config.yaml': CONFIG,
    'tools.json': [mcpTool()],
    'tooldef.generated.json': manifest,
    ...files,
  };
}

function beforeSync(bad: ExampleFiles, command = 'check'): Example {
  return { args: [command], bad, good: project({ 'anthropic.json': GENERATED }) };
}

const yamlTool = (type: string): string =>
  `name: search\ndescription: Search the notes.\ninputSchema:\n  type: object\n  properties:\n    limit:\n      type: ${type}\n`;

/** What fixing, suppressing and syncing report. */
export const RUNNING_RULES: readonly Rule[] = [
  {
    id: 'token-budget',
    scope: 'run',
    summary: 'The tools must not cost more tokens than the config allows.',
    why: 'Every definition in a request costs tokens. The cost is an estimate of o200k_base over the compact JSON of each tool, and is added up only where the config has a "token-budget".',
    severity: 'error',
    example() {
      const config = { 'tooldef.config.yaml': 'token-budget: 50\n' };
      const tools = [mcpTool(), mcpTool({ name: 'search_archive' })];
      return {
        args: ['check'],
        bad: { ...config, 'tools.json': tools },
        good: { ...config, 'tools.json': [mcpTool()] },
      };
    },
  },
  {
    id: 'fix-skipped',
    scope: 'run',
    summary: 'A fix could not be made safely, so it must be made by hand.',
    why: 'A fix changes only the text of the mistake. When that cannot be guaranteed, the text stays as it is.',
    severity: 'warning',
    example: () => ({
      args: ['check', 'tools.yaml', '--fix'],
      bad: { 'tools.yaml': `${yamlTool('&kind int')}      title: *kind\n` },
      good: { 'tools.yaml': yamlTool('int') },
    }),
  },
  {
    id: 'unused-suppression',
    scope: 'run',
    summary: 'A tooldef-ignore comment must match a finding.',
    why: 'A comment that matches nothing is misplaced, misspelt or left over, and would hide the next real finding.',
    severity: 'warning',
    example: () =>
      inFile(
        yamlTool('integer # tooldef-ignore: unknown-type'),
        yamlTool('integer'),
        undefined,
        'tools.yaml',
      ),
  },
  {
    id: 'unreadable-file',
    scope: 'run',
    summary: 'A file or folder could not be read.',
    why: 'It may contain tools that were not checked. The cause is a missing permission, a broken link, a link that points outside the project, a submodule that is not checked out or a sparse checkout. It is a warning for a file that was only discovered, and for a folder whose absence does not affect a generated file.',
    severity: 'error',
    example: () => ({
      args: ['check', 'tools.json'],
      bad: { 'tools.json': `${LINK}moved.json` },
      good: { 'tools.json': mcpTool() },
    }),
  },
  {
    id: 'generated-missing',
    scope: 'run',
    summary: 'Every configured output must exist.',
    why: 'The code that loads it would fail. "tooldef sync" writes it. With --fail-on-change it must also be staged, unless git ignores it.',
    severity: 'error',
    example: () => beforeSync(project({})),
  },
  {
    id: 'generated-stale',
    scope: 'run',
    summary: 'A generated file must match its sources.',
    why: 'The provider would get tools that differ from the source. Formatting and line endings are ignored. "tooldef sync" updates the file, and overwrites edits that were made in it.',
    severity: 'error',
    example: () =>
      beforeSync(project({ 'anthropic.json': [{ ...GENERATED[0], description: 'Find notes.' }] })),
  },
  {
    id: 'generated-orphan',
    scope: 'run',
    summary: 'A generated file must still have a source and an output.',
    why: 'Its tools no longer exist, but could still be loaded. "tooldef sync" deletes it, unless it may contain edits of which git has no copy.',
    severity: 'error',
    example: () =>
      beforeSync(
        project({ 'anthropic.json': GENERATED, 'old.json': GENERATED }, ['anthropic.json', 'old.json']),
      ),
  },
  {
    id: 'generated-leftover',
    scope: 'run',
    summary: 'A file in the manifest that is no longer what tooldef wrote is not deleted.',
    why: 'Another file now has the path of an orphaned output. It is not changed, and "tooldef sync" removes it from the manifest.',
    severity: 'warning',
    example: () =>
      beforeSync(
        project({ 'anthropic.json': GENERATED, 'old.json': { port: 80 } }, ['anthropic.json', 'old.json']),
      ),
  },
  {
    id: 'generated-conflict',
    scope: 'run',
    summary: 'An output must not replace a file that tooldef did not write.',
    why: 'The file may contain work that exists nowhere else. Compare the two, then move it away or run "tooldef sync --force". In a Markdown file, tooldef writes only between its markers, so they must be there.',
    severity: 'error',
    example: () => beforeSync(project({ 'anthropic.json': [anthropicTool({ name: 'find' })] }, []), 'sync'),
  },
];
