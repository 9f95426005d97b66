import { adaptParameterNames } from '../adapt/adapt-schema.js';
import { convertLists } from '../convert/convert-list.js';
import { asOneRequest } from '../convert/one-request.js';
import { groupByCause } from '../findings/group.js';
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
import type { Severity } from '../model/severity.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import type { Extra, Tool } from '../model/tool.js';
import type { SentTool } from '../restore/restore.js';
import { canRefuse } from '../rules/refusing.js';
import { RULES } from '../rules/registry.js';
import { variantFor, type Target } from '../targets/target.js';
import { writeDocument } from '../write/write-document.js';

/** A finding without its place in a text and its advice, which `lint` gives. */
export type Problem = Pick<Finding, 'rule' | 'severity' | 'message' | 'tool' | 'pointer'>;

export interface Preparation {
  /** The list to send. */
  value: Json;
  sent: SentTool[];
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  problems: Problem[];
}

let refusingRules: RuleSet | undefined;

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
    sent.push({ name: tool.name ?? '', source: sources[i] as Tool, inverses });
    return { ...tool, schema: renamed?.schema };
  });

  const leftOut = toolsOf(toolSet)
    .filter((tool) => !isReadable(tool))
    .map((tool) => noteOn(tool, tool.origin.path, 'The tool cannot be read, and is left out.', true));
  const asSent = new Linter((refusingRules ??= new RuleSet([], RULES.filter(canRefuse)))).lint({
    list,
    target,
    form: 'adapted',
  });
  const published = (notes: Note[]): ConversionNote[] => notes.map((note) => publishNote(note, target.id));
  return {
    value: writeDocument([readable], conversion, { container: 'array' }).value,
    sent,
    notConverted: published([...leftOut, ...conversion.notConverted]),
    changes: published(changes),
    problems: problemsOf([...toolSet.diagnostics, ...conversion.diagnostics, ...asSent]),
  };
}

/** A tool whose schema is of the wrong type, or under a misspelt key, must not turn into one without parameters. */
function isReadable({ name, schema, origin: { entry, path, extras } }: Tool): boolean {
  const mayBeSchema = (extra: Extra): boolean =>
    /param|schema|json/i.test(String(extra.path.at(-1))) &&
    valueAt(entry, extra.path.slice(path.length)) !== null;
  return name !== undefined && (schema !== undefined || !extras.some(mayBeSchema));
}

/** Errors, and the warning for a tool that is sent in a looser form than was asked for. */
function problemsOf(diagnostics: readonly Diagnostic[]): Problem[] {
  const severities = new Map<Diagnostic, Severity>();
  for (const diagnostic of diagnostics) {
    const severity = severityOf(diagnostic);
    if (severity === 'error' || (severity !== 'off' && diagnostic.rule === 'adapt-fallback'))
      severities.set(diagnostic, severity);
  }
  return groupByCause(severities, () => false).map(({ primary, severity }) => ({
    rule: primary.rule,
    severity,
    message: primary.message,
    tool: primary.tool?.name ?? null,
    pointer: documentPointer(writtenPath(primary)),
  }));
}
