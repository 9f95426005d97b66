import type { ChangeReport, Comparison, ToolCost, Words } from '../../core/model/change.js';
import { capitalise, count, figure } from '../../core/model/text.js';
import { blocks, code, details, link, paragraph, prose, row, table } from '../markdown/html.js';
import { fit, leftOut, longTable, type Links } from '../markdown/section.js';
import {
  costOf,
  describeMove,
  exampleOf,
  bumpOf,
  relatedOf,
  describeScope,
  markWords,
  outcomeOf,
  shownChanges,
  signed,
  verdictOf,
  type ShownChange,
  type Verdict,
} from './phrases.js';

const HEADING = '### What changes for the model';
const MAX_ROWS = 500;
const MAX_REMARKS = 20;
/** GitHub limits a comment to 65,536 characters. */
const COMMENT_BYTES = 64_000;

const LABELS: Record<Verdict, string> = {
  breaking: '💥&nbsp;breaking',
  unsure: '❓&nbsp;unsure',
  review: '⚠️&nbsp;review',
  compatible: '✓&nbsp;compatible',
};

/** `diff --format markdown`. */
export function changesAsMarkdown(report: ChangeReport): string {
  return `${changesSection(report, COMMENT_BYTES)}\n`;
}

/** What a comparison found, in about `bytes`, or why none was made. */
export function changesSection(report: Comparison, bytes: number, links?: Links): string {
  if ('failure' in report) return blocks(HEADING, paragraph(prose(report.failure)));
  const { changes, moved, notCompared, largest } = report;
  const ordered = shownChanges(changes);
  const toReview = ordered.filter(({ review }) => review);
  const rowsOf = (some: ShownChange[], room: number): string[] =>
    fit(some, (change) => changeRow(change, links), { items: MAX_ROWS, bytes: room });
  // Two tables, so that neither kind of change can push the other into the collapsed rows.
  const reviewRows = rowsOf(toReview, bytes * (toReview.length < ordered.length ? 0.3 : 0.8));
  const rows = rowsOf(
    ordered.slice(toReview.length),
    bytes * 0.8 - Buffer.byteLength(reviewRows.join('\n\n')),
  );
  const remarks = [
    ...notCompared.map(({ file, message }) => `${code(file)}: ${prose(message)}`),
    ...moved.map((move) => describeMove(move, code)),
  ];
  const shownRemarks = fit(remarks, String, { items: MAX_REMARKS, bytes: bytes * 0.08 });
  const costRows = fit(largest, costRow, { items: largest.length, bytes: bytes * 0.08 });
  const cost = costOf(report);
  return blocks(
    HEADING,
    paragraph(prose([outcomeOf(report), bumpOf(report) ?? []].flat().join(' '))),
    ...[reviewRows, rows].map((some) =>
      some.length > 0 ? longTable(['Effect', 'Change'], some, 'change') : '',
    ),
    leftOut(ordered.length - reviewRows.length - rows.length, 'change'),
    shownRemarks.length > 0 ? paragraph(shownRemarks.join('<br>')) : '',
    leftOut(remarks.length - shownRemarks.length, 'file'),
    cost !== undefined && costRows.length > 1
      ? details(
          prose(cost),
          table([`The ${count(costRows.length, 'largest tool')}`, 'File', 'Tokens', 'Change'], costRows),
        )
      : cost === undefined
        ? ''
        : paragraph(prose(cost)),
  );
}

function changeRow(change: ShownChange, links?: Links): string {
  const { tool, file, line, message, help, inBase } = change;
  const place = inBase
    ? `${code(`${file}:${line}`)} of the old version`
    : link(code(`${file}:${line}`), links?.line(file, line));
  const example = exampleOf(change);
  const lines = [
    tool === null ? place : `<b>${code(tool)}</b> in ${place}`,
    prose(message),
    ...describeScope(change).map(([label, text]) => `<sub>${capitalise(label)}:</sub> ${prose(text)}`),
    markWords(change, marked),
    example && `<sub>Example, ${example.label}:</sub> ${code(example.json)}`,
    ...relatedOf(change).map(({ label, text, place: at }) => {
      const url = at && at.kind !== 'old-definition' ? links?.line(at.file, at.line) : undefined;
      const parts = [
        `<sub>${capitalise(label)}:</sub>`,
        prose(text),
        at && link(code(`${at.file}:${at.line}`), url),
      ];
      return parts.filter(Boolean).join(' ');
    }),
    help && `<sub>${prose(help)}</sub>`,
  ];
  return row([LABELS[verdictOf(change)], lines.filter(Boolean).join('<br>')]);
}

function marked({ text, change }: Words): string {
  const tag = change === 'added' ? 'ins' : 'del';
  return change ? `<${tag}>${prose(text)}</${tag}>` : prose(text);
}

function costRow({ tool, file, tokensBefore, tokensAfter }: ToolCost): string {
  return row([
    tool === null ? '' : code(tool),
    code(file),
    figure(tokensAfter),
    signed(tokensAfter - tokensBefore),
  ]);
}
