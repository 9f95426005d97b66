import { isAboutDrift } from '../core/model/finding.js';
import { BASELINE_NAME, type Report } from '../core/model/report.js';
import { count } from '../core/model/text.js';
import type { TextOptions } from './colours.js';
import { isShortened } from './fold.js';
import { safeLine } from './safe-text.js';
import { shownFindings } from './shown-findings.js';

/** With fewer findings, fixing them is better than a baseline. */
const MIN_FINDINGS_FOR_BASELINE = 20;

/** The last lines of the text report. */
export function nextSteps(report: Report, options: TextOptions): string[] {
  const { summary, findings, passed, baseline, generated } = report;
  const shown = shownFindings(report, options);
  const adaptable = findings.filter((finding) => finding.adaptable).length;
  const example = shown.find(({ severity }) => severity === 'error') ?? shown[0];
  return [
    summary.fixable > 0 &&
      `${count(summary.fixable, 'finding')} can be fixed with "tooldef check --fix"${options.isNarrowed ? ' and the same paths and targets' : ''}.`,
    adaptable > 1 &&
      `${count(adaptable, 'finding')} can be resolved with --adapt (adapt: true in the config).`,
    !passed &&
      !baseline &&
      generated.every(({ status }) => status !== 'held') &&
      findings.length >= MIN_FINDINGS_FOR_BASELINE &&
      'To accept these findings and fail only on new ones, run the same check with --write-baseline.',
    !options.verbose &&
      !options.hasFullList &&
      isShortened(shown) &&
      'To see every finding in full, add --verbose.',
    unusedEntries(report) ?? false,
    ...(options.verbose ? (baseline?.unused ?? []) : []).map(({ file, tool, rule }) =>
      safeLine(`  - ${file}${tool === null ? '' : `: ${tool}`} [${rule}]`),
    ),
    example &&
      !isAboutDrift(example) &&
      `For a rule's reasons and evidence, run "tooldef explain ${example.rule}".`,
  ].filter((line) => typeof line === 'string');
}

export function unusedEntries({ baseline }: Report): string | undefined {
  const amount = baseline?.unused.length ?? 0;
  if (amount === 0) return undefined;
  const entries = count(amount, `entry of ${BASELINE_NAME} is`, `entries of ${BASELINE_NAME} are`);
  return `${entries} no longer needed. The same check with --write-baseline removes ${amount === 1 ? 'it' : 'them'}, and accepts any new finding.`;
}
