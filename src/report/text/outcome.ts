import { groupBy, unique } from '../../core/model/collections.js';
import {
  BASELINE_NAME,
  checkedNone,
  isDrift,
  wasWritten,
  type ConversionNote,
  type Report,
} from '../../core/model/report.js';
import { capitalise, count, figure, listOf } from '../../core/model/text.js';
import { coloursFor, type TextOptions } from '../colours.js';
import { nextSteps } from '../next-steps.js';
import { generatedFilesAre, severityCounts, unreadCount, whatWasChecked } from '../phrases.js';
import { safeLine } from '../safe-text.js';
import { targetRows } from './targets.js';

/** What follows the findings: what happened to generated files, and the totals. */
export function textOutcome(report: Report, options: TextOptions): string {
  const colours = coloursFor(options);
  const paint = report.passed ? colours.green : colours.red;
  const { generated, passed, summary } = report;
  const files = [...generatedLines(report), ...baselinedCauses(report)].map(safeLine);
  const isSteady = generated.every(({ status }) => status === 'unchanged');
  const outcome = [paint(totals(report)), ...(isSteady || options.brief ? lossesLine(report) : [])];
  const steps = nextSteps(report, options);
  const failsOnlyForChanges = summary.errors === 0 && generated.every(({ status }) => status !== 'held');
  const toCommit = !passed && generated.some(wasWritten) && (options.brief || failsOnlyForChanges);
  const commit = toCommit ? ['Files have changed: review them and add them to your commit.'] : [];
  if (options.brief) return [...outcome, ...steps, ...commit, ...files, ''].join('\n');

  const notes = options.quiet ? [] : conversionNotes(report).map(safeLine);
  const rows = options.quiet ? [] : targetRows(report, colours);
  const blank = files.length > 0 ? [''] : [];
  return [...notes, ...files, ...blank, ...rows, ...outcome, ...steps, ...commit, ''].join('\n');
}

const MAX_CAUSES = 3;

/** An error that the baseline accepts still blocks an output, and nothing else would show why. */
function baselinedCauses({ generated, baseline }: Report): string[] {
  const held = generated.filter(({ status }) => status === 'held').map(({ target }) => target);
  const causes = (baseline?.accepted ?? []).filter(
    ({ severity, targets }) =>
      severity === 'error' && held.some((id) => targets.length === 0 || targets.includes(id ?? '')),
  );
  if (causes.length === 0) return [];
  return [
    `The baseline accepts ${count(causes.length, 'error')}, but a target would still refuse the file. --ignore-baseline shows them.`,
    ...causes
      .slice(0, MAX_CAUSES)
      .map(({ file, line, message, rule }) => `  - ${file}:${line}: ${message} [${rule}]`),
  ];
}

function generatedLines({ generated }: Report): string[] {
  return generated.flatMap((file) => {
    const { path, status, difference } = file;
    if (status === 'held') return `Not written because of errors: ${path}`;
    return wasWritten(file) ? `${capitalise(status)} ${path}${difference ? `: ${difference}` : ''}` : [];
  });
}

const NOTHING_FOUND = `No tool definitions found. JSON, YAML and code are searched, except files that are git-ignored, generated or excluded by the config.
For tools that a program builds when it runs, use "tooldef check --server COMMAND" (MCP) or "--module FILE". Paste any others into "tooldef check -".`;

function totals(report: Report): string {
  const { summary, generated, findings } = report;
  const { files, suppressed, baselined, fixed } = summary;
  const written = report.baseline?.written;
  if (files + baselined + findings.length + generated.length === 0 && written === undefined) {
    if (summary.unread > 0) return 'No tool was checked.';
    return NOTHING_FOUND;
  }
  const found = severityCounts(summary);
  const outputs = generated.filter(({ target }) => target !== null);
  const drifted = generated.filter(isDrift).length;
  const isCurrent = outputs.length > 0 && drifted === 0 && outputs.every(({ status }) => status !== 'held');
  return [
    `${checkedNone(report) ? 'No tool was checked' : whatWasChecked(report)}: ${found.length > 0 ? listOf(found) : `no ${baselined > 0 ? 'new ' : ''}problems`}.`,
    summary.tools > 0 && unreadCount(summary),
    fixed > 0 && `${figure(fixed)} fixed.`,
    suppressed > 0 && `${figure(suppressed)} suppressed.`,
    written !== undefined
      ? `Wrote ${BASELINE_NAME}, which accepts ${count(written, 'finding')}.`
      : baselined > 0 && `${figure(baselined)} in the baseline.`,
    drifted > 0 && generatedFilesAre(drifted, 'out of date'),
    isCurrent && generatedFilesAre(outputs.length, 'up to date'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The losses of generated files, where they are not listed. */
function lossesLine({ generated, notConverted, changes }: Report): string[] {
  const losses = [...notConverted, ...changes].filter(({ lossy }) => lossy).length;
  if (generated.length === 0 || losses === 0) return [];
  return [`They omit or loosen ${count(losses, 'part')} of the sources; --format json lists them.`];
}

/** Shown when a file is written, which is when someone should read them. The JSON report always has them. */
function conversionNotes({ generated, notConverted, changes }: Report): string[] {
  return unique(generated.filter(wasWritten).map(({ target }) => target)).flatMap((target) => {
    const forTarget = (notes: ConversionNote[]): ConversionNote[] =>
      notes.filter((note) => note.target === target);
    return [
      ...titled(`Not converted for ${target}`, noteLines(forTarget(notConverted))),
      ...titled(`Changed for ${target}`, changeLines(forTarget(changes))),
    ];
  });
}

const MAX_LOSSLESS_LINES = 6;
const MAX_TOOLS = 5;

function titled(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines, ''] : [];
}

/** Every loss is shown. For lossless changes, a sample is enough. */
function changeLines(changes: readonly ConversionNote[]): string[] {
  const losses = noteLines(changes.filter(({ lossy }) => lossy)).map((line) => `${line} (lossy)`);
  const lossless = noteLines(changes.filter(({ lossy }) => !lossy));
  const rest = lossless.length - MAX_LOSSLESS_LINES;
  const more = rest > 0 ? [`  - And ${figure(rest)} more without loss; --format json lists them.`] : [];
  return [...losses, ...lossless.slice(0, MAX_LOSSLESS_LINES), ...more];
}

/** One line for each message, with the tools that it is about. */
function noteLines(notes: readonly ConversionNote[]): string[] {
  return [...groupBy(notes, ({ message }) => message)].map(([message, group]) => {
    const tools = unique(group.map(({ tool, file }) => tool ?? file));
    return `  - ${listOf(tools, 'and', MAX_TOOLS)}: ${message}`;
  });
}
