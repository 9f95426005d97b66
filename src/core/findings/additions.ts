import { groupBy } from '../model/collections.js';
import type { Diagnostic, Wording } from '../model/diagnostic.js';
import type { Addition } from '../model/document.js';
import { atLeast } from '../model/severity.js';
import { quote } from '../model/text.js';
import type { DiagnosticGroup } from './group.js';

const OLDER_DRAFT: Wording = {
  message: 'The library declares draft-07 in each output schema.',
  help: 'Upgrade to version 2 of the MCP SDK and Zod 4, or remove "$schema" from the answer to "tools/list".',
};

const SAFE_INTEGER: Wording = {
  message: 'Zod 4 gives each .int() the "minimum" and "maximum" of a safe integer.',
  help: 'Use z.number().refine(Number.isInteger) instead of .int(), or remove the two before the tools are sent.',
};

/** What a framework adds to every tool has one cause, so it becomes one finding, about the source as a whole. */
export function mergeAdditions(groups: readonly DiagnosticGroup[]): DiagnosticGroup[] {
  const marked = groups.map((group) => {
    const { document, at } = group.primary;
    return { group, addition: document.additionAt?.(at) };
  });
  const byCause = groupBy(marked, ({ group, addition }) =>
    addition ? `${group.primary.rule} ${isIntegerBound(addition) ? 'minimum' : addition.key}` : group,
  );
  return [...byCause.values()].flatMap((all) => {
    const { group, addition } = all.reduce((a, b) => (atLeast(a.group.severity, b.group.severity) ? a : b));
    if (!addition) return group;
    const { rule, document, refusal, target } = group.primary;
    // Advice does not help for a part that the author does not write.
    if (group.severity === 'notice' && !refusal?.fact.effect) return [];
    const primary = {
      rule,
      document,
      at: [0],
      key: addition.key,
      refusal,
      target,
      ...wordingFor(group.primary, addition),
    };
    return {
      primary,
      severity: group.severity,
      members: new Map(all.flatMap((each) => [...each.group.members])),
    };
  });
}

function wordingFor({ rule, notes }: Diagnostic, addition: Addition): Wording & Pick<Diagnostic, 'notes'> {
  const { by, key, isAbsent } = addition;
  if (rule === 'unknown-part')
    return {
      message: `Whether ${by.replace(/^The /, 'the ')} gives the tools ${quote(key)} is not known, so an output that needs it was not written.`,
      help: 'Commit a lock file, or run the code with --module, --server, --command or "sources" in the config.',
      notes,
    };
  if (rule === 'mcp-output-schema' && key === '$schema') return OLDER_DRAFT;
  if (isIntegerBound(addition)) return SAFE_INTEGER;
  return {
    message: `${by} gives the tools ${isAbsent ? 'no ' : ''}${quote(key)}.`,
    help: 'The library generates that part of each tool. Rewrite the tools before they are sent.',
  };
}

function isIntegerBound({ by, key }: Addition): boolean {
  return by === 'Zod' && (key === 'minimum' || key === 'maximum');
}
