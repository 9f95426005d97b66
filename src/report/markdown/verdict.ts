import { breakingChangesIn, isIncomplete, reviewsIn } from '../../core/model/change.js';
import { checkedNone, isDrift, wasWritten, type Report } from '../../core/model/report.js';
import { count, figure, listOf } from '../../core/model/text.js';
import { unusedEntries } from '../next-steps.js';
import { generatedFilesAre, severityCounts, unreadCount, whatWasChecked } from '../phrases.js';

/** The result in one line of plain text, none of it from users' files. */
export function verdict(report: Report): string {
  const { passed, summary, generated, comparison, failOnBreaking } = report;
  const breaking = breakingChangesIn(comparison);
  const found = severityCounts(summary);
  const [drifted, written] = [generated.filter(isDrift).length, generated.filter(wasWritten).length];
  const parts = [
    found.length > 0 && listOf(found),
    breaking > 0 &&
      `${count(breaking, 'breaking change')}${report.isBreakIntended ? ', accepted by a label' : ''}`,
    reviewsIn(comparison) > 0 && `${count(reviewsIn(comparison), 'change')} to review`,
    failOnBreaking === true &&
      comparison !== undefined &&
      isIncomplete(comparison) &&
      ('failure' in comparison ? 'no base to compare with' : 'the comparison is incomplete'),
    drifted > 0 && `${count(drifted, 'generated file')} out of date`,
    written > 0 && `${count(written, 'generated file')} updated`,
  ].filter((part) => part !== false);
  const outcome = passed ? 'tooldef passed' : 'tooldef failed';
  const headline = passed && checkedNone(report) ? `${outcome}, but checked no tools` : outcome;
  if (parts.length > 0) return `${headline}: ${parts.join('; ')}`;
  if (checkedNone(report)) return headline;
  return summary.files === 0 ? `${outcome}, but found no tool definitions` : outcome;
}

export function verdictIcon({ passed, summary, comparison }: Report): string {
  if (!passed) return '❌';
  return summary.errors + summary.warnings + breakingChangesIn(comparison) + reviewsIn(comparison) > 0 ||
    summary.files === 0
    ? '⚠️'
    : '✅';
}

/** What the run covered. */
export function coverage(report: Report): string {
  const { summary, generated } = report;
  if (summary.files === 0 && summary.errors === 0 && !checkedNone(report))
    return 'No file here contains tools. Is the repository checked out, and are the paths right?';
  const current = generated.filter(({ status, target }) => status === 'unchanged' && target !== null).length;
  return [
    `${whatWasChecked(report)}.`,
    current > 0 && generatedFilesAre(current, 'up to date'),
    unreadCount(summary),
    summary.suppressed > 0 && `Suppressed findings: ${figure(summary.suppressed)}.`,
    summary.baselined > 0 && `Findings in the baseline: ${figure(summary.baselined)}.`,
    unusedEntries(report) ?? false,
  ]
    .filter((sentence) => sentence !== false)
    .join(' ');
}
