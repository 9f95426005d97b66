import type { Finding } from '../core/model/finding.js';
import { figure, listOf } from '../core/model/text.js';
import { coloursFor, type Colours, type TextOptions } from './colours.js';
import { FEW_FINDINGS, fold, describeRemainder, repetitionsIn, type FoldedFinding } from './fold.js';
import { safeLine } from './safe-text.js';
import { marginOf, textFinding } from './text-finding.js';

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
