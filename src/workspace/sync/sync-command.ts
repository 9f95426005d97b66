import type { Project } from '../project.js';

/** The command that removes the drift that this run sees, in quotes. */
export function syncCommand({ options }: Project, ...extra: string[]): string {
  const { command, config, from, targets = [], adapt, outDir, paths, run } = options;
  // In `check`, targets and paths say what to check, unless there is a folder to write to.
  const isAboutOutputs = command === 'sync' || outDir !== undefined;
  const flag = (name: string, value: string | undefined): string[] =>
    value === undefined ? [] : [name, value];
  const words = [
    ...(isAboutOutputs ? [...paths, ...targets.flatMap(({ id }) => ['--target', id])] : []),
    ...flag('--out-dir', outDir),
    ...flag('--from', from?.id),
    ...flag('--server-name', options.serverName),
    ...flag('--config', config),
    ...(adapt && (isAboutOutputs || targets.length === 0) ? ['--adapt'] : []),
    ...(run ? ['--run'] : []),
    ...extra,
  ];
  return `"${['tooldef', 'sync', ...words.map(shellWord)].join(' ')}"`;
}

function shellWord(word: string): string {
  return /^[\w./:@=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
