import type { ChangeReport } from '../../core/model/change.js';
import { count, figure } from '../../core/model/text.js';
import { coloursFor, type Colours, type TextOptions } from '../colours.js';
import { safeLine } from '../safe-text.js';
import {
  bracketed,
  costOf,
  describeMove,
  exampleOf,
  bumpOf,
  relatedOf,
  describeScope,
  markWords,
  outcomeOf,
  shownChanges,
  verdictOf,
  type ShownChange,
} from './phrases.js';

const MAX_REMARKS = 10;

/** `diff` for a terminal or a log. */
export function changesAsText(report: ChangeReport, options: TextOptions): string {
  const colours = coloursFor(options);
  return (
    shownChanges(report.changes)
      .map((change) => textChange(change, colours))
      .join('') + changesOutcome(report, options)
  );
}

/** The lines under the changes. */
function changesOutcome(report: ChangeReport, options: TextOptions): string {
  const { changes, moved, notCompared, largest, summary } = report;
  const colours = coloursFor(options);
  const some = (lines: string[], noun: string): string[] =>
    lines.length <= MAX_REMARKS + 1
      ? lines
      : [...lines.slice(0, MAX_REMARKS), `… and ${count(lines.length - MAX_REMARKS, `more ${noun}`)}.`];
  const remarks = [
    ...some(
      moved.map((move) => describeMove(move, String)),
      'move',
    ),
    ...some(
      notCompared.map(({ file, message }) => `${file}: ${message}`),
      'file',
    ),
  ];
  const sizes = largest.map(
    ({ tool, tokensAfter }) => `${tool ?? 'a tool without a name'} ${figure(tokensAfter)}`,
  );
  const cost = [costOf(report) ?? [], sizes.length > 1 ? `Largest: ${sizes.join(', ')}.` : []].flat();
  const paint =
    summary.breaking > 0 ? colours.red : summary.unsure + summary.review > 0 ? colours.yellow : colours.green;
  const lines = [...remarks, ...cost, bumpOf(report) ?? []].flat().map(safeLine);
  return `${[...(changes.length > 0 ? [''] : []), ...lines, paint(safeLine(outcomeOf(report)))].join('\n')}\n`;
}

function textChange(change: ShownChange, colours: Colours): string {
  const { file, line, column, tool, message, kind, help, inBase } = change;
  const verdict = verdictOf(change);
  const paint = {
    breaking: colours.red,
    unsure: colours.yellow,
    review: colours.yellow,
    compatible: colours.blue,
  }[verdict];
  const place = colours.bold(safeLine(`${file}:${line}:${column}:`));
  const subject = tool === null ? '' : `${colours.bold(safeLine(tool))}: `;
  const example = exampleOf(change);
  const words = markWords(change, (part) => {
    const text = safeLine(bracketed(part));
    return part.change === 'added' ? colours.green(text) : part.change ? colours.red(text) : text;
  });
  const details = [
    ...describeScope(change).map(([label, text]) => [label, safeLine(text)]),
    example && [example.label, safeLine(example.json)],
    words !== '' && ['diff', words],
    ...relatedOf(change).map(({ label, text, place: at }) => [
      label,
      safeLine(`${text} ${at ? `${at.file}:${at.line}:${at.column}` : ''}`.trim()),
    ]),
    help !== undefined && ['help', safeLine(help)],
    inBase && ['note', 'The line number refers to the old version.'],
  ].flatMap((detail) => (detail ? `  ${colours.dim(`${detail[0]}:`)} ${detail[1]}\n` : []));
  return `${place} ${paint(`${verdict}:`)} ${subject}${safeLine(message)} ${colours.dim(`[${kind}]`)}\n${details.join('')}`;
}
