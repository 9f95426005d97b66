import type { Finding } from '../core/model/finding.js';
import { quoteAll } from '../core/model/text.js';

export interface Detail {
  label: 'help' | 'note';
  text: string;
}

/** What follows a finding's headline, in the order that every reporter shows it. */
export function detailsOf({ help, notes = [], related = [], tools }: Finding): Detail[] {
  const asNote = (text: string): Detail => ({ label: 'note', text });
  return [
    ...(help === undefined ? [] : [{ label: 'help', text: help } as const]),
    ...related.map(({ file, line, column, message }) => asNote(`${file}:${line}:${column}: ${message}`)),
    ...(tools ? [asNote(`It affects ${quoteAll(tools)}.`)] : []),
    ...notes.map(asNote),
  ];
}

/** The same as lines of plain text. */
export function detailLines(finding: Finding): string[] {
  return detailsOf(finding).map(({ label, text }) => `${label}: ${text}`);
}
