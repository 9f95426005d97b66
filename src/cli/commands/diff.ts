import { resolve } from 'node:path';
import { mayBreak, type ChangeReport } from '../../core/model/change.js';
import { UserError } from '../../core/model/errors.js';
import { changesAsFindings } from '../../report/changes/annotations.js';
import { changesAsJson } from '../../report/changes/json.js';
import { changesAsMarkdown } from '../../report/changes/markdown.js';
import { changesAsText } from '../../report/changes/text.js';
import { workflowCommand } from '../../report/github.js';
import { findBase } from '../../workspace/diff/find-base.js';
import { diffTwoFiles, diffWithBase, type DiffOptions } from '../../workspace/diff/run-diff.js';
import { statOf } from '../../workspace/files/paths.js';
import { STANDARD_INPUT } from '../../workspace/discovery/standard-input.js';
import { FLAG, oneOf, optionalTarget, parseArguments, VALUE } from '../arguments.js';
import type { Io } from '../io.js';
import { progressOn } from '../progress.js';
import { rootOf } from '../repository-paths.js';
import { readStandardInput } from '../standard-input.js';

const FORMATTERS = {
  text: (report: ChangeReport, io: Io): string => changesAsText(report, io.out),
  json: changesAsJson,
  markdown: changesAsMarkdown,
  github: (report: ChangeReport, io: Io, fails: boolean): string =>
    changesAsFindings(report.changes, fails)
      .map((finding) => `${workflowCommand(finding, rootOf(io))}\n`)
      .join('') + changesAsText(report, io.out),
};

export async function diff(args: string[], io: Io): Promise<number> {
  const { values, positionals: paths } = parseArguments('diff', args, {
    base: VALUE,
    run: FLAG,
    'fail-on-breaking': FLAG,
    from: VALUE,
    format: VALUE,
    config: VALUE,
  });
  const format =
    oneOf('format', values.format, Object.keys(FORMATTERS) as (keyof typeof FORMATTERS)[]) ?? 'text';
  const [oldPath = '', newPath = ''] = paths;
  const areTwoFiles =
    paths.length === 2 &&
    values.base === undefined &&
    !values.run &&
    paths.every((path) => mayBeFile(path, io));
  const piped = paths.filter((path) => path === STANDARD_INPUT).length;
  if (piped > Number(areTwoFiles))
    throw new UserError('Standard input can only be one of two files that are compared.');

  const progress = progressOn(io.err);
  const options: DiffOptions = {
    cwd: io.cwd,
    paths,
    trustPaths: true,
    config: values.config,
    from: optionalTarget(values.from),
    run: values.run,
    stdin: piped > 0 ? await readStandardInput(io) : undefined,
    onProgress: progress?.show,
    onWaiting: progress?.waitFor,
  };
  const report = await (
    areTwoFiles
      ? diffTwoFiles(options, oldPath, newPath)
      : diffWithBase(options, findBase(io.cwd, values.base))
  ).finally(progress?.clear);
  const fails = values['fail-on-breaking'] === true;
  io.out.write(FORMATTERS[format](report, io, fails));
  return fails && mayBreak(report) ? 1 : 0;
}

/** Neither a folder nor a glob. */
function mayBeFile(path: string, { cwd }: Io): boolean {
  const stats = statOf(resolve(cwd, path));
  return stats ? !stats.isDirectory() : !/^!|[*?{[]/.test(path);
}
