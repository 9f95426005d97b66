import { adaptParameterNames } from '../adapt/adapt-schema.js';
import { convertLists, type Conversion } from '../convert/convert-list.js';
import { asOneRequest } from '../convert/one-request.js';
import { severityOf } from '../findings/severity.js';
import { Linter } from '../lint/linter.js';
import { RuleSet } from '../lint/rule-set.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { writtenPath } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import { documentPointer, valueAt } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import { noteOn, publishNote, type Note } from '../model/note.js';
import type { ConversionNote } from '../model/report.js';
import type { RuleId } from '../model/rule-id.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import type { Extra, Tool } from '../model/tool.js';
import type { SentTool } from '../restore/restore.js';
import { canRefuse } from '../rules/refusing.js';
import { RULES } from '../rules/registry.js';
import { variantFor, type Target } from '../targets/target.js';
import { leftoversOf } from '../write/leftovers.js';
import { writeList } from '../write/write-document.js';

/** A finding without its place in a text and its advice, which `lint` gives. */
export type Problem = Pick<Finding, 'rule' | 'severity' | 'message' | 'tool' | 'pointer'>;

export interface Preparation {
  /** The list to send. */
  value: Json[];
  sent: SentTool[];
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  problems: Problem[];
}

/**
 * The pipeline for a request at run time. Unlike an output it is not held back by one bad tool, it may rename
 * parameters, since its calls are restored, and it locates nothing, which keeps it small.
 */
export function prepareRequest(source: ToolSet, target: Target): Preparation {
  const toolSet = asOneRequest(source);
  const lists = toolSet.lists.map((list) => ({ ...list, tools: list.tools.filter(isReadable) }));
  const readable = { ...toolSet, lists };
  const conversion = convertLists([readable], target, { adapt: true, withNotes: true });
  const { list, changes } = conversion;
  const sources = toolsOf(readable);

  const sent: SentTool[] = [];
  list.tools = list.tools.map((tool, i) => {
    const renamed = tool.schema && adaptParameterNames(tool.schema, variantFor(target, tool));
    for (const { at, message } of renamed?.changes ?? []) changes.push(noteOn(tool, at, message, false));
    const inverses = [...(conversion.inverses.get(tool.origin) ?? []), ...(renamed?.inverses ?? [])];
    sent.push({ name: tool.name ?? '', source: sources[i] as Tool, inverses, newNames: renamed?.newNames });
    return renamed ? { ...tool, schema: renamed.schema } : tool;
  });

  const leftOut = toolsOf(toolSet)
    .filter((tool) => !isReadable(tool))
    .map((tool) => noteOn(tool, tool.origin.path, 'The tool cannot be read, and is left out.', true));
  const published = (notes: Note[]): ConversionNote[] => notes.map((note) => publishNote(note, target.id));
  return {
    // An empty list needs no wrapper either.
    value: list.tools.length + list.others.length > 0 ? writeList([readable], conversion) : [],
    sent,
    notConverted: published([...leftOut, ...conversion.notConverted, ...leftoversOf(toolSet)]),
    changes: published(changes),
    problems: [...toolSet.diagnostics, ...conversion.diagnostics, ...lintAsSent(conversion)].flatMap(
      asProblem,
    ),
  };
}

/** A tool whose schema is of the wrong type, or under a misspelt key, must not turn into one without parameters. */
function isReadable({ name, schema, origin: { entry, path, extras } }: Tool): boolean {
  const mayBeSchema = (extra: Extra): boolean =>
    /param|schema|json/i.test(String(extra.path.at(-1))) &&
    valueAt(entry, extra.path.slice(path.length)) !== null;
  return name !== undefined && (schema !== undefined || !extras.some(mayBeSchema));
}

let refusingRules: RuleSet | undefined;

function lintAsSent({ list, target }: Conversion): Diagnostic[] {
  refusingRules ??= new RuleSet([], RULES.filter(canRefuse));
  // A tool that stays in its format keeps its other fields, which are checked only as written.
  const form = list.tools.every(({ origin }) => origin.format === list.format) ? 'written' : 'adapted';
  return new Linter(refusingRules).lint({ list, target, form });
}

/** These warnings mean that the model is held to less than was asked for. */
const LOOSENING: readonly RuleId[] = ['adapt-fallback', 'dangling-ref'];

function asProblem(diagnostic: Diagnostic): Problem[] {
  const { rule, message, tool } = diagnostic;
  const severity = severityOf(diagnostic);
  if (severity === 'off' || (severity !== 'error' && !LOOSENING.includes(rule))) return [];
  const pointer = documentPointer(writtenPath(diagnostic));
  return [{ rule, severity, message, tool: tool?.name ?? null, pointer }];
}
