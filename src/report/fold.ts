import { groupBy, unique } from '../core/model/collections.js';
import { isAboutDrift, type Finding } from '../core/model/finding.js';
import { count } from '../core/model/text.js';

/** Findings with the same cause and the same help: the first is shown in full, and the others by their locations. */
export interface FoldedFinding {
  first: Finding;
  others: Finding[];
}

/** The locations of other findings with the same message, as for a definition that is repeated in many tools. */
export interface Repetition {
  /** The headline, without the part that it shares with the first finding. */
  message: string;
  findings: Finding[];
}

/** Up to this many findings, a report is short enough to show a pair in full, and every note. */
export const FEW_FINDINGS = 40;

/** Keeps the order of the first findings. */
export function fold(findings: readonly Finding[]): FoldedFinding[] {
  const groups = groupBy(findings, causeOf);
  const fewestToFold = findings.length > FEW_FINDINGS ? 2 : 3;
  return findings.flatMap((finding) => {
    const group = groups.get(causeOf(finding)) ?? [];
    if (group.length < fewestToFold) return { first: finding, others: [] };
    return group[0] === finding ? { first: finding, others: group.slice(1) } : [];
  });
}

/** Whether the text may omit something that `--verbose` shows. */
export function isShortened(findings: readonly Finding[]): boolean {
  return findings.length > FEW_FINDINGS || fold(findings).length < findings.length;
}

function causeOf(finding: Finding): unknown {
  const { rule, severity, targets, help, tool, notes, related } = finding;
  // A diff, a second place or a program's output belongs to one finding alone.
  if (isAboutDrift(finding) || related || (tool === null && notes)) return finding;
  return JSON.stringify([rule, severity, targets, help]);
}

/** Such as "41 more in 12 tools". */
export function describeRemainder({ others }: FoldedFinding): string {
  const tools = unique(others.flatMap(({ file, tool }) => (tool === null ? [] : `${file}\n${tool}`))).length;
  return `${count(others.length, 'more', 'more')}${tools > 1 ? ` in ${count(tools, 'tool')}` : ''}`;
}

/** The most frequent first. */
export function repetitionsIn({ first, others }: FoldedFinding): Repetition[] {
  const shared = first.whoMinds;
  return [...groupBy(others, ({ message }) => message)]
    .map(([message, findings]) => ({
      message: shared && message.endsWith(shared) ? `${message.slice(0, -shared.length)}.` : message,
      findings,
    }))
    .sort((a, b) => b.findings.length - a.findings.length);
}
