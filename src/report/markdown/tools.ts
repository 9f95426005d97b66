import type { ToolVerdicts, Verdict } from '../../core/model/report.js';
import { blocks, code, details, prose, row } from './html.js';
import { fit, leftOut, longTable, OPEN_ROWS, type Section } from './section.js';

const MOST_ROWS = 300;

const WORDS: Record<Verdict, string> = {
  refused: '❌&nbsp;refused',
  lossy: '⚠️&nbsp;accepted with losses',
  accepted: '✅&nbsp;accepted',
};

function gravity({ valid, targets }: ToolVerdicts): number {
  const verdicts = Object.values(targets);
  if (!valid) return 3;
  if (verdicts.includes('refused')) return 2;
  return Number(verdicts.includes('lossy'));
}

function toolRow(tool: ToolVerdicts, targets: readonly string[]): string {
  const own = `${tool.valid ? '✅' : '❌&nbsp;invalid'} ${prose(tool.format)}`;
  const cells = targets.map((target) => {
    const verdict = tool.targets[target];
    return verdict === undefined ? 'not checked' : WORDS[verdict];
  });
  return row([code(tool.tool), own, ...cells, code(tool.file)]);
}

/** Tools by target, problems first. Tools with no problem only fill up the open rows. */
export const toolsSection: Section = ({ verdicts, targets, findings }, bytes) => {
  const problems = verdicts.filter((tool) => gravity(tool) > 0).length;
  if (verdicts.length === 0 || (problems === 0 && targets.length === 0)) return '';

  const sorted = verdicts.toSorted((a, b) => gravity(b) - gravity(a));
  const items = Math.min(Math.max(problems, OPEN_ROWS), MOST_ROWS);
  const rows = fit(sorted, (tool) => toolRow(tool, targets), { items, bytes });
  const headings = ['Tool', 'As written', ...targets.map(code), 'File'];
  const body = blocks(
    longTable(headings, rows, 'tool'),
    leftOut(verdicts.length - rows.length, 'tool', rows.length >= problems ? ', with no problem' : ''),
  );
  return findings.length === 0 ? details('Tools by target', body) : blocks('### Tools', body);
};
