import { UserError } from '../../core/model/errors.js';
import { NothingToGenerate } from '../../workspace/options.js';
import { STANDARD_INPUT } from '../../workspace/discovery/standard-input.js';
import { FLAG, parseArguments, VALUE } from '../arguments.js';
import type { Io } from '../io.js';
import { runAndReport, SHARED_OPTIONS } from '../run-and-report.js';

export function sync(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArguments('sync', args, {
    ...SHARED_OPTIONS,
    check: FLAG,
    force: FLAG,
    'fail-on-change': FLAG,
    'out-dir': VALUE,
  });
  if (positionals.includes(STANDARD_INPUT))
    throw new UserError('sync reads only files. For standard input, use "tooldef convert -".');
  if (values.check && values.force) io.err.write('tooldef: With --check, --force overwrites nothing.\n');
  return runAndReport(values, io, {
    command: 'sync',
    paths: positionals,
    write: !values.check,
    force: values.force,
    failOnChange: values['fail-on-change'],
    outDir: values['out-dir'],
  }).catch((error: unknown) => {
    // The hook passes this flag, and must not stop every commit of a project that generates nothing yet.
    if (!(error instanceof NothingToGenerate && values['fail-on-change'])) throw error;
    io.err.write(`${error.message}\n`);
    return 0;
  });
}
