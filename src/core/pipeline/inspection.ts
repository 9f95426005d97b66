import { groupBy } from '../model/collections.js';
import { checkConversion, convertLists, type Conversion } from '../convert/convert-list.js';
import { publishNote } from '../model/note.js';
import type { Target } from '../model/format.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { toolsOf, type ToolSet } from '../read/read-tool-set.js';
import type { ConversionNote, ToolVerdicts, Verdict } from '../model/report.js';
import type { Origin } from '../model/tool.js';
import { Linter } from '../lint/linter.js';
import { RuleSet } from '../lint/rule-set.js';

export interface InspectOptions {
  rules: RuleSet;
  targets: readonly Target[];
  adapt: boolean;
  withNotes: boolean;
}

/** One file, with all that is wrong with it and how it fares with each target. */
export interface Inspection {
  source: ToolSet;
  problems: Diagnostic[];
  targets: Set<string>;
  /** The targets that take less of a tool than its source says. */
  losses: Map<Origin, Set<string>>;
  notConverted: ConversionNote[];
  changes: ConversionNote[];
}

/** Checks a file in its own format, and each of its lists as a request to each target. */
export async function inspect(
  source: ToolSet,
  { rules, targets, adapt, withNotes }: InspectOptions,
): Promise<Inspection> {
  const linter = new Linter(rules);
  const problems = await checkAsWritten(linter, source);
  const inspection: Inspection = {
    source,
    problems,
    targets: new Set(),
    losses: new Map(),
    notConverted: [],
    changes: [],
  };
  for (const target of targets) {
    for (const list of source.lists) {
      const conversion = await convertLists([{ file: source.file, lists: [list] }], target, {
        adapt,
        withNotes,
      });
      addConversion(inspection, conversion, await checkConversion(linter, conversion));
    }
  }
  return inspection;
}

/** Everything that is wrong with a file in its own format. */
export async function checkAsWritten(linter: Linter, { lists, problems }: ToolSet): Promise<Diagnostic[]> {
  const found = [problems];
  for (const list of lists) found.push(await linter.check(list));
  return found.flat();
}

/** Takes in a file's share of a conversion. */
export function addConversion(
  inspection: Inspection,
  { target, notConverted, changes }: Pick<Conversion, 'target' | 'notConverted' | 'changes'>,
  problems: readonly Diagnostic[],
): void {
  const { source, losses } = inspection;
  inspection.targets.add(target.id);
  for (const problem of problems) inspection.problems.push(problem);
  for (const note of notConverted) inspection.notConverted.push(publishNote(note, source, target));
  for (const note of changes) inspection.changes.push(publishNote(note, source, target));
  const lose = (tool: Origin | undefined): unknown =>
    tool && losses.set(tool, (losses.get(tool) ?? new Set<string>()).add(target.id));
  for (const { tool, lossy } of [...notConverted, ...changes]) if (lossy) lose(tool);
  for (const { tool, rule } of problems) if (rule === 'adapt-fallback') lose(tool);
}

export function verdictsOf(
  { source, targets, losses }: Inspection,
  errors: ReadonlySet<Diagnostic>,
): ToolVerdicts[] {
  const byTool = groupBy(errors, ({ tool }) => tool);
  const unreadable = new Set(
    source.problems.filter((problem) => errors.has(problem)).map(({ tool }) => tool),
  );
  return toolsOf(source).map(({ origin }) => {
    const refusing = (byTool.get(origin) ?? []).map(({ target }) => target);
    const verdictFor = (target: string): Verdict => {
      if (unreadable.has(origin) || refusing.includes(target)) return 'refused';
      return losses.get(origin)?.has(target) ? 'lossy' : 'accepted';
    };
    return {
      file: source.file,
      tool: origin.name ?? '(no name)',
      format: origin.format.id,
      valid: !refusing.includes(undefined),
      targets: Object.fromEntries([...targets].map((target) => [target, verdictFor(target)])),
    };
  });
}
