import { UserError } from '../core/model/errors.js';
import type { Report } from '../core/model/report.js';
import { FAIL_ON } from '../core/model/severity.js';
import { targetsNamed } from '../core/targets/registry.js';
import type { TextOptions } from '../report/colours.js';
import { textOutcome } from '../report/text/outcome.js';
import type { RunOptions } from '../workspace/options.js';
import { run } from '../workspace/run.js';
import { STANDARD_INPUT } from '../workspace/discovery/standard-input.js';
import { FLAG, oneOf, optionalTarget, VALUE, VALUES } from './arguments.js';
import type { Io } from './io.js';
import { progressOn } from './progress.js';
import { rootOf, withoutLinks } from './repository-paths.js';

/** The options that `check` and `sync` share. */
export const SHARED_OPTIONS = {
  from: VALUE,
  target: VALUES,
  'server-name': VALUE,
  adapt: FLAG,
  'fail-on': VALUE,
  format: VALUE,
  config: VALUE,
  run: FLAG,
  quiet: FLAG,
  verbose: FLAG,
  'ignore-baseline': FLAG,
};

interface SharedValues {
  from?: string;
  target?: string[];
  'server-name'?: string;
  adapt?: boolean;
  'fail-on'?: string;
  format?: string;
  config?: string;
  run?: boolean;
  quiet?: boolean;
  verbose?: boolean;
  'ignore-baseline'?: boolean;
}

const FORMATTERS = {
  async text(report: Report, _: Io, options: TextOptions): Promise<string> {
    if (report.findings.length === 0) return textOutcome(report, options);
    return (await import('../report/text/report.js')).textReport(report, options);
  },
  json: async (report: Report): Promise<string> => (await import('../report/json.js')).jsonReport(report),
  sarif: async (report: Report, io: Io): Promise<string> =>
    (await import('../report/sarif.js')).sarifReport(withoutLinks(report, io), rootOf(io)),
  github: async (report: Report, io: Io, options: TextOptions): Promise<string> =>
    (await import('../report/github.js')).githubReport(withoutLinks(report, io), rootOf(io)) +
    textOutcome(report, { ...options, hasFullList: true }),
};

export async function runAndReport(
  values: SharedValues,
  io: Io,
  options: Omit<RunOptions, 'cwd'>,
): Promise<number> {
  const format =
    oneOf('format', values.format, Object.keys(FORMATTERS) as (keyof typeof FORMATTERS)[]) ?? 'text';
  const { quiet, verbose } = values;
  if (quiet && verbose) throw new UserError('--quiet and --verbose cannot be used together.');
  const progress = progressOn(io.err);
  const report = await run({
    baseline: values['ignore-baseline'] ? 'ignore' : undefined,
    ...options,
    cwd: io.cwd,
    trustPaths: true,
    config: values.config,
    from: optionalTarget(values.from),
    targets:
      values.target && targetsNamed(values.target.flatMap((ids) => ids.split(',')).map((id) => id.trim())),
    serverName: values['server-name'],
    adapt: values.adapt,
    run: values.run,
    failOn: oneOf('fail-on', values['fail-on'], FAIL_ON),
    stdin: options.paths.includes(STANDARD_INPUT)
      ? await (await import('./standard-input.js')).readStandardInput(io)
      : undefined,
    onWaiting: progress?.waitFor,
    onProgress: progress?.show,
  }).finally(progress?.clear);
  const brief = options.failOnChange && !verbose;
  const isNarrowed = values.target !== undefined || (options.paths.length > 0 && !options.ignoreUnknown);
  io.out.write(
    await FORMATTERS[format](report, io, { colour: io.out.colour, quiet, verbose, brief, isNarrowed }),
  );
  if (values.adapt && report.summary.tools > 0 && report.targets.length === 0)
    io.err.write('tooldef: --adapt had no effect, because there is no target. Add --target.\n');
  return report.passed ? 0 : 1;
}
