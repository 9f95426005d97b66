import { eastAsianWidth } from 'get-east-asian-width';
import type { Finding } from '../core/model/finding.js';
import type { Colours } from './colours.js';
import { detailsOf } from './finding-details.js';
import { safeLine } from './safe-text.js';

/** The lines of a finding, in the style of a compiler: its place, its message, and its line underlined, or else a diff. */
export function textFinding(finding: Finding, colours: Colours, diff?: string): string[] {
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
export function marginOf({ line }: Finding): string {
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
