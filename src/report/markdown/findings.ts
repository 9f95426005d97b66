import type { Finding } from '../../core/model/finding.js';
import type { Severity } from '../../core/model/severity.js';
import { figure, listOf } from '../../core/model/text.js';
import { errorsFirst } from '../annotation.js';
import { detailLines } from '../finding-details.js';
import { fold, describeRemainder, repetitionsIn, type FoldedFinding } from '../fold.js';
import { blocks, code, link, prose, row } from './html.js';
import { fit, leftOut, longTable, type Links, type Section } from './section.js';

const MAX_ROWS = 500;
const MAX_REPETITIONS = 30;
const PLACES_ON_A_LINE = 5;

const WORDS: Record<Severity, string> = {
  error: '❌&nbsp;error',
  warning: '⚠️&nbsp;warning',
  notice: 'ℹ️&nbsp;notice',
};

function placeOf({ file, line }: Finding, links?: Links): string {
  return link(code(`${file}:${line}`), links?.line(file, line));
}

function otherPlaces(entry: FoldedFinding, links?: Links): string {
  if (entry.others.length === 0) return '';
  const repetitions = repetitionsIn(entry);
  const items = repetitions.slice(0, MAX_REPETITIONS).map(({ message, findings }) => {
    const places = findings.slice(0, PLACES_ON_A_LINE).map((finding) => placeOf(finding, links));
    const rest = findings.length - places.length;
    return `${prose(message)} ${listOf(rest > 0 ? [...places, `${figure(rest)} more`] : places)}`;
  });
  const rest = repetitions.slice(MAX_REPETITIONS).flatMap(({ findings }) => findings).length;
  if (rest > 0) items.push(`… and ${figure(rest)} more, listed in the log.`);
  const list = items.map((item) => `<li>${item}</li>`).join('');
  return `<details><summary>${describeRemainder(entry)}</summary><ul>${list}</ul></details>`;
}

function findingRow(entry: FoldedFinding, links?: Links): string {
  const { first: finding } = entry;
  const { severity, tool, message, rule } = finding;
  const details = detailLines(finding).map((detail) => `<br><sub>${prose(detail)}</sub>`);
  const place = placeOf(finding, links);
  const subject = tool === null ? '' : ` in ${code(tool)}`;
  const ruleLink = link(prose(rule), links?.rule(rule));
  return row([
    WORDS[severity],
    `${place}${subject} · ${ruleLink}<br>${prose(message)}${details.join('')}${otherPlaces(entry, links)}`,
  ]);
}

export const findingsSection: Section = ({ findings }, bytes, links) => {
  if (findings.length === 0) return '';
  const entries = fold(errorsFirst(findings));
  const rows = fit(entries, (entry) => findingRow(entry, links), {
    items: MAX_ROWS,
    bytes,
  });
  return blocks(
    '### Findings',
    longTable(['Severity', 'Finding'], rows, 'finding'),
    leftOut(
      entries.slice(rows.length).reduce((sum, { others }) => sum + others.length + 1, 0),
      'finding',
      ', listed in the log',
    ),
  );
};
