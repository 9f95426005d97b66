import { eastAsianWidth } from 'get-east-asian-width';
import type { Finding } from '../../core/model/finding.js';
import { figure, listOf } from '../../core/model/text.js';
import { coloursFor, type Colours, type TextOptions } from '../colours.js';
import { detailsOf } from '../finding-details.js';
import { describeRemainder, FEW_FINDINGS, fold, repetitionsIn, type FoldedFinding } from '../fold.js';
import { safeLine } from '../safe-text.js';

/** About three screens. The lines that the entries do not use are available for their locations. */
const LINES = 125;
const MAX_PLACE_LINES = 10;
const PLACES_ON_A_LINE = 3;

const whole = (finding: Finding): Finding => finding;
/** The notes of a finding without a tool, such as a program's output, may be the only explanation. */
const withoutNotes = (finding: Finding): Finding =>
  finding.tool === null ? finding : { ...finding, notes: [] };
const withoutExcerpt = (finding: Finding): Finding => ({ ...withoutNotes(finding), excerpt: undefined });
const FROM_LONG_TO_SHORT = [whole, withoutNotes, withoutExcerpt];

/** Findings as text: grouped, or with `verbose` each in full. */
export function textFindings(
  findings: readonly Finding[],
  options: TextOptions,
  diffOf: (finding: Finding) => string | undefined = () => undefined,
): string {
  const colours = coloursFor(options);
  const entries = options.verbose ? findings.map((first) => ({ first, others: [] })) : fold(findings);
  const folded = entries.filter(({ others }) => others.length > 0).length;
  const linesOf = (all: string[][]): number => all.reduce((sum, { length }) => sum + length + 1, folded);
  let bodies: string[][] = [];
  for (const shorten of options.verbose || findings.length <= FEW_FINDINGS ? [whole] : FROM_LONG_TO_SHORT) {
    bodies = entries.map(({ first }) => textFinding(shorten(first), colours, diffOf(first)));
    if (linesOf(bodies) <= LINES) break;
  }
  const room = Math.min(Math.floor((LINES - linesOf(bodies)) / folded), MAX_PLACE_LINES);
  return entries
    .map((entry, i) => [...(bodies[i] ?? []), ...otherPlaces(entry, room, colours), '', ''].join('\n'))
    .join('');
}

function otherPlaces(entry: FoldedFinding, room: number, colours: Colours): string[] {
  if (entry.others.length === 0) return [];
  const margin = marginOf(entry.first);
  const lead = `${margin}${colours.bold('also:')} ${describeRemainder(entry)}`;
  const repetitions = repetitionsIn(entry);
  const isSame = entry.others.every(({ message }) => message === entry.first.message);
  if (room < 2 || isSame) return [`${lead}: ${safeLine(placesOf(entry.others))}`];

  const shown = repetitions.length > room ? repetitions.slice(0, room - 1) : repetitions;
  const rest = repetitions.slice(shown.length).flatMap(({ findings }) => findings).length;
  const lines = shown.map(({ message, findings }) => `${placesOf(findings)}: ${message}`);
  if (rest > 0) lines.push(`and ${figure(rest)} more`);
  // The dash keeps a file's name from starting a line, where it could be a workflow command.
  return [`${lead}:`, ...lines.map((line) => safeLine(`${margin}  - ${line}`))];
}

function placesOf(findings: readonly Finding[]): string {
  const places = findings.map(({ file, line, column }) => `${file}:${line}:${column}`);
  return listOf(places, 'and', PLACES_ON_A_LINE);
}

/** The lines of a finding, in the style of a compiler: its place, its message, and its line underlined, or else a diff. */
function textFinding(finding: Finding, colours: Colours, diff?: string): string[] {
  const { file, line, column, severity, message, rule } = finding;
  const paint = { error: colours.red, warning: colours.yellow, notice: colours.blue }[severity];
  const place = safeLine(`${file}:${line}:${column}:`);
  const headline = `${colours.bold(place)} ${paint(`${severity}:`)} ${safeLine(message)} ${colours.dim(`[${rule}]`)}`;
  const margin = marginOf(finding);
  const details = detailsOf(finding).map(
    ({ label, text }) => `${margin}${colours.bold(`${label}:`)} ${safeLine(text)}`,
  );
  const context = diff ? diffLines(diff, colours) : underlined(finding, colours, paint);
  return [headline, ...context, ...details];
}

/** The lines under a finding are aligned with its source line. */
function marginOf({ line }: Finding): string {
  return ' '.repeat(String(line).length + 4);
}

function underlined({ line, excerpt }: Finding, colours: Colours, paint: (text: string) => string): string[] {
  if (!excerpt) return [];
  const { text, start, end } = excerpt;
  // The bar in front keeps the text from starting a line, where it could be a workflow command.
  const visible = (part: string): string => safeLine(`|${part.replaceAll('\t', '  ')}`).slice(1);
  const offset = columnsOf(visible(text.slice(0, start)));
  const width = Math.max(1, columnsOf(visible(text.slice(start, end))));
  return [
    `${colours.dim(` ${line} |`)} ${visible(text)}`.trimEnd(),
    `${colours.dim(` ${' '.repeat(String(line).length)} |`)} ${' '.repeat(offset)}${paint('^'.repeat(width))}`,
  ];
}

/** A library that also knows every sequence of emoji takes longer to load than a file takes to check. */
function columnsOf(text: string): number {
  const printing = [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '')];
  return printing.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

function diffLines(diff: string, colours: Colours): string[] {
  return diff.split('\n').map((line) => {
    const paint = line.startsWith('+') ? colours.green : line.startsWith('-') ? colours.red : colours.dim;
    return paint(safeLine(` | ${line}`));
  });
}
