import { unique } from '../../core/model/collections.js';
import type { TargetCounts, ToolVerdict, ToolVerdicts } from '../../core/model/report.js';
import { count, figure } from '../../core/model/text.js';
import { lostNote } from '../text/targets.js';
import { blocks, code, details, row, table } from './html.js';
import { fit, leftOut, OPEN_ROWS, type Section } from './section.js';

const MAX_ROWS = 300;

const WORDS: Record<ToolVerdict, string> = {
  refused: '❌&nbsp;refused',
  lost: '➖&nbsp;lost&nbsp;with&nbsp;another',
  warned: '⚠️&nbsp;warned',
  lossy: '☑️&nbsp;with&nbsp;losses',
  accepted: '✅&nbsp;accepted',
};

function refusals({ targets }: ToolVerdicts): number {
  return Object.values(targets).filter((verdict) => verdict === 'refused').length;
}

function toolRow(tool: ToolVerdicts, targets: readonly string[]): string {
  const cells = targets.map((target) => {
    const verdict = tool.targets[target];
    return verdict === undefined ? 'not checked' : WORDS[verdict];
  });
  return row([`${code(tool.tool)}<br><sub>${code(tool.file)}</sub>`, ...cells]);
}

/** Only the tools that the targets differ on. The counts cover the others. */
function matrix(verdicts: readonly ToolVerdicts[], targets: readonly string[], bytes: number): string {
  const differing = verdicts
    .filter((tool) => unique(Object.values(tool.targets)).length > 1)
    .sort((a, b) => refusals(b) - refusals(a));
  if (differing.length === 0) return '';
  const rows = fit(differing, (tool) => toolRow(tool, targets), { items: MAX_ROWS, bytes });
  return details(
    `The targets differ on ${count(differing.length, 'tool')}`,
    blocks(table(['Tool', ...targets.map(code)], rows), leftOut(differing.length - rows.length, 'tool')),
    { open: differing.length <= OPEN_ROWS },
  );
}

function targetRow({ target, accepted, warned, refused }: TargetCounts): string {
  const icon = refused > 0 ? '❌' : warned > 0 ? '⚠️' : '✅';
  return row([`${icon}&nbsp;${code(target)}`, ...[accepted, warned, refused].map(figure)]);
}

export const toolsSection: Section = ({ verdicts, targets, byTarget }, bytes) => {
  if (byTarget.length === 0) return '';
  return blocks(
    '### Acceptance by target',
    matrix(verdicts, targets, bytes),
    table(['Target', 'Tools accepted', 'Warned about', 'Refused'], byTarget.map(targetRow)),
    lostNote(byTarget),
  );
};
