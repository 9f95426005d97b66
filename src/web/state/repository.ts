import { NEW_CONFIG } from '../../core/config/config.js';
import { hooksSnippet, workflowSnippet } from '../../report/snippets.js';
import type { Settings } from './settings.js';
import { fileStem } from './targets.js';

export interface Snippet {
  path: string;
  purpose: string;
  text: string;
}

export interface RepositorySetup {
  /** Where the definitions are to be saved. */
  source: string;
  /** Converts them once. */
  command: string;
  files: Snippet[];
}

/** The command, config, workflow and hook that do in a repository what the page does. `name` is the source file's. */
export function repositorySetup(name: string, { from, to, adapt }: Settings): RepositorySetup {
  const source = `tools/${name}`;
  const flags = [from && `--from ${from}`, `--to ${to}`, adapt && '--adapt'].filter(Boolean);
  const config = [
    ...(from ? ['overrides:', `  - files: [${source}]`, `    from: ${from}`] : []),
    'generate:',
    `  - source: [${source}]`,
    '    outputs:',
    `      - target: ${to}`,
    ...(adapt ? ['        adapt: true'] : []),
    `        path: generated/${fileStem(to)}/{name}.json`,
  ];
  return {
    source,
    command: `tooldef convert ${source} ${flags.join(' ')}`,
    files: [
      snippet(NEW_CONFIG, '"tooldef sync" writes the converted file.', config),
      snippet('.github/workflows/tooldef.yml', 'Checks each pull request.', workflowSnippet('')),
      snippet(
        '.pre-commit-config.yaml',
        'Checks and converts on each commit.',
        hooksSnippet('', { generates: true }),
      ),
    ],
  };
}

function snippet(path: string, purpose: string, lines: string[]): Snippet {
  return { path, purpose, text: `${lines.join('\n')}\n` };
}
