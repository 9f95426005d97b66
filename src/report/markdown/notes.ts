import { groupBy, unique } from '../../core/model/collections.js';
import type { ConversionNote } from '../../core/model/report.js';
import { figure, listOf } from '../../core/model/text.js';
import { blocks, code, details, prose, row, table } from './html.js';
import { fit, leftOut, type Section } from './section.js';

const MAX_ROWS = 200;
const MAX_TOOLS = 20;

/** Many tools often have the same note, which then takes one row. */
function noteRow([message, notes]: [string, ConversionNote[]]): string {
  const targets = unique(notes.map(({ target }) => target));
  const tools = unique(notes.map(({ tool, file }) => tool ?? file));
  return row([prose(message), targets.map(code).join(' '), listOf(tools.map(code), 'and', MAX_TOOLS)]);
}

function foldedNotes(title: string, notes: readonly ConversionNote[], bytes: number): string {
  if (notes.length === 0) return '';
  const kinds = [...groupBy(notes, ({ message }) => message)];
  const rows = fit(kinds, noteRow, { items: MAX_ROWS, bytes });
  return details(
    `${title} (${figure(notes.length)})`,
    blocks(table(['What', 'Targets', 'Tools'], rows), leftOut(kinds.length - rows.length, 'kind')),
  );
}

export const notesSection: Section = ({ notConverted, changes }, bytes) => {
  const lists: [string, ConversionNote[]][] = [
    ['Not converted', notConverted],
    ['Adapted with a loss', changes.filter(({ lossy }) => lossy)],
    ['Adapted without loss', changes.filter(({ lossy }) => !lossy)],
  ];
  return blocks(...lists.map(([title, notes]) => foldedNotes(title, notes, bytes / lists.length)));
};
