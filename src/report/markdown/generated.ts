import type { GeneratedFile, GeneratedStatus } from '../../core/model/report.js';
import { blocks, code, details, diffBlock, paragraph, prose } from './html.js';
import { fit, leftOut, type Section } from './section.js';

const MAX_FILES = 200;
/** Above this many diffs, they are shown collapsed. */
const MAX_OPEN_DIFFS = 3;

const WORDS: Record<GeneratedStatus, string> = {
  unchanged: 'is up to date',
  missing: 'is missing',
  stale: 'is out of date',
  orphaned: 'no longer has a source',
  created: 'was created',
  updated: 'was updated',
  deleted: 'was deleted',
  held: 'was left as it is because of an error',
};

function fileEntry({ path, target, status, difference, diff }: GeneratedFile, open: boolean): string {
  const headline = [
    code(path),
    target === null ? '' : ` (${code(target)})`,
    ` ${WORDS[status]}`,
    difference ? `: ${prose(difference)}` : '',
  ].join('');
  return diff ? details(headline, diffBlock(diff), { open }) : paragraph(headline);
}

export const generatedSection: Section = ({ generated }, bytes) => {
  const files = generated.filter(({ status }) => status !== 'unchanged');
  if (files.length === 0) return '';
  const open = files.filter(({ diff }) => diff).length <= MAX_OPEN_DIFFS;
  const entries = fit(files, (file) => fileEntry(file, open), { items: MAX_FILES, bytes });
  return blocks('### Generated files', ...entries, leftOut(files.length - entries.length, 'file'));
};
