import type { Finding } from '../../core/model/finding.js';
import type { Severity } from '../../core/model/severity.js';
import { errorsFirst } from '../annotation.js';
import { detailLines } from '../finding-details.js';
import { blocks, code, link, prose, row } from './html.js';
import { fit, leftOut, longTable, type Links, type Section } from './section.js';

const MOST_ROWS = 500;

const WORDS: Record<Severity, string> = {
  error: '❌&nbsp;error',
  warning: '⚠️&nbsp;warning',
  notice: 'ℹ️&nbsp;notice',
};

function findingRow(finding: Finding, links?: Links): string {
  const { severity, file, line, tool, message, rule } = finding;
  const details = detailLines(finding).map((detail) => `<br><sub>${prose(detail)}</sub>`);
  const place = link(code(`${file}:${line}`), links?.line(file, line));
  const subject = tool === null ? '' : ` in ${code(tool)}`;
  const ruleLink = link(prose(rule), links?.rule(rule));
  return row([WORDS[severity], `${place}${subject} · ${ruleLink}<br>${prose(message)}${details.join('')}`]);
}

export const findingsSection: Section = ({ findings }, bytes, links) => {
  if (findings.length === 0) return '';
  const rows = fit(errorsFirst(findings), (finding) => findingRow(finding, links), {
    items: MOST_ROWS,
    bytes,
  });
  return blocks(
    '### Findings',
    longTable(['Severity', 'Finding'], rows, 'finding'),
    leftOut(findings.length - rows.length, 'finding', ', listed in the log'),
  );
};
