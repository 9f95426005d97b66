import { groupBy, unique } from '../model/collections.js';
import { atLeast } from '../model/severity.js';
import { count, quote } from '../model/text.js';
import type { DiagnosticGroup } from './group.js';

/** What a framework adds to every tool has one cause, so it becomes one finding, about the source as a whole. */
export function mergeAdditions(groups: readonly DiagnosticGroup[]): DiagnosticGroup[] {
  const marked = groups.map((group) => {
    const { document, at } = group.primary;
    return { group, addition: document.additionAt?.(at) };
  });
  const byCause = groupBy(marked, ({ group, addition }) =>
    addition ? `${group.primary.rule} ${addition.key}` : group,
  );
  return [...byCause.values()].map((all) => {
    const { group, addition } = all.reduce((a, b) => (atLeast(a.group.severity, b.group.severity) ? a : b));
    if (!addition) return group;
    const { rule, document, refusal, target } = group.primary;
    const tools = unique(all.map((each) => each.group.primary.tool)).length;
    const primary = {
      rule,
      document,
      at: [0],
      key: addition.key,
      refusal,
      target,
      message: `${addition.by} gives ${count(tools, 'tool')} ${addition.isAbsent ? 'no ' : ''}${quote(addition.key)}.`,
      help: 'The library generates that part of each tool. Rewrite the tools before they are sent.',
    };
    return {
      primary,
      severity: group.severity,
      members: new Map(all.flatMap((each) => [...each.group.members])),
    };
  });
}
