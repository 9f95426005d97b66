import { isAboutDrift } from '../core/model/finding.js';
import { isDrift, wasWritten, type Report } from '../core/model/report.js';
import { capitalise, count, figure, listOf } from '../core/model/text.js';
import { coloursFor, type TextOptions } from './colours.js';
import { generatedFilesAre, severityCounts, whatWasChecked } from './phrases.js';
import { safeLine } from './safe-text.js';
import { conversionNotes } from './text-notes.js';
import { unreadLine } from './unread.js';

/** What follows the findings: what happened to generated files, and the totals. */
export function textOutcome(report: Report, options: TextOptions): string {
  const colours = coloursFor(options);
  const paint = report.passed ? colours.green : colours.red;
  const details = [...conversionNotes(report), ...generatedLines(report)].map(safeLine);
  const unread = [unreadLine(report) ?? []].flat().map(safeLine);
  return [...details, paint(totals(report)), ...unread, ...nextSteps(report), ''].join('\n');
}

function generatedLines({ generated }: Report): string[] {
  const lines = generated.flatMap((file) => {
    const { path, status, difference } = file;
    if (status === 'held') return `Held back by errors: ${path}`;
    return wasWritten(file) ? `${capitalise(status)} ${path}${difference ? `: ${difference}` : ''}` : [];
  });
  return lines.length > 0 ? [...lines, ''] : [];
}

function totals(report: Report): string {
  const { summary, generated, findings } = report;
  const { files, suppressed, fixed } = summary;
  if (files === 0 && findings.length === 0 && generated.length === 0) {
    if (summary.unread > 0) return 'No tool was checked.';
    return 'No tool definitions found. JSON, YAML, TypeScript, JavaScript and Python files are searched, without those that are git-ignored, generated or left out by the config.';
  }
  const found = severityCounts(summary);
  const outputs = generated.filter(({ target }) => target !== null);
  const drifted = generated.filter(isDrift).length;
  const isCurrent = outputs.length > 0 && drifted === 0 && outputs.every(({ status }) => status !== 'held');
  return [
    `${whatWasChecked(report)}: ${found.length > 0 ? listOf(found) : 'no problems'}.`,
    fixed > 0 && `${figure(fixed)} fixed.`,
    suppressed > 0 && `${figure(suppressed)} suppressed.`,
    drifted > 0 && generatedFilesAre(drifted, 'out of date'),
    isCurrent && generatedFilesAre(outputs.length, 'up to date'),
  ]
    .filter(Boolean)
    .join(' ');
}

function nextSteps({
  summary: { fixable, errors },
  findings,
  generated,
  passed,
  notConverted,
  changes,
}: Report): string[] {
  const isSteady = generated.length > 0 && generated.every(({ status }) => status === 'unchanged');
  const losses = isSteady ? [...notConverted, ...changes].filter(({ lossy }) => lossy).length : 0;
  const example = findings.find(({ severity }) => severity === 'error') ?? findings[0];
  return [
    losses > 0 &&
      `They leave out or loosen ${count(losses, 'part')} of the sources; --format json lists them.`,
    fixable > 0 && `${count(fixable, 'finding')} can be fixed with "tooldef check --fix".`,
    example &&
      !isAboutDrift(example) &&
      `For a rule's reasons and evidence, run "tooldef explain ${example.rule}".`,
    !passed &&
      errors === 0 &&
      generated.some(wasWritten) &&
      'Files have changed: review them and add them to your commit.',
  ].filter((line) => typeof line === 'string');
}
