import { UserError } from '../../core/model/errors.js';
import { STANDARD_INPUT } from '../../workspace/discovery/standard-input.js';
import { FLAG, parseArguments } from '../arguments.js';
import type { Io } from '../io.js';
import { runAndReport, SHARED_OPTIONS } from '../run-and-report.js';
import { SOURCE_OPTIONS, sourcesIn } from '../source-options.js';

export async function check(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArguments('check', args, {
    ...SHARED_OPTIONS,
    ...SOURCE_OPTIONS,
    'ignore-unknown': FLAG,
    fix: FLAG,
    'write-baseline': FLAG,
  });
  if (values.fix && positionals.includes(STANDARD_INPUT))
    throw new UserError('--fix cannot write to standard input. Save the input as a file, and pass its path.');
  const writesBaseline = values['write-baseline'];
  if (writesBaseline && (values['ignore-baseline'] || positionals.includes(STANDARD_INPUT)))
    throw new UserError('--write-baseline cannot be used with --ignore-baseline or standard input.');
  return runAndReport(values, io, {
    command: 'check',
    paths: positionals,
    sources: sourcesIn(values),
    ignoreUnknown: values['ignore-unknown'],
    fix: values.fix,
    ...(writesBaseline && { baseline: 'write' }),
  });
}
