import { Dispatcher } from '../lint/dispatcher.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { writtenPath } from '../model/document.js';
import type { Finding } from '../model/finding.js';
import { documentPointer } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import { publishNote, type Note } from '../model/note.js';
import type { ConversionNote } from '../model/report.js';
import type { RuleId } from '../model/rule-id.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import type { Tool } from '../model/tool.js';
import type { SentTool } from '../transform/restore/restore.js';
import { adaptFallback } from '../rules/request/adapt-fallback.js';
import type { Rule } from '../rules/rule.js';
import { severityUnder } from '../rules/severity.js';
import { VALIDITY_RULES } from '../rules/validity.js';
import type { Target } from '../targets/target.js';
import { runStages } from './stages.js';
import type { WrittenOutput } from './types.js';
import { withoutUnreadableTools } from './unreadable-tools.js';

/** A finding without its position and its advice, which `lint` gives. */
export type Problem = Pick<Finding, 'rule' | 'severity' | 'message' | 'tool' | 'pointer'>;

export interface Preparation {
  /** The list to send. */
  value: Json[];
  sent: SentTool[];
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  problems: Problem[];
}

const RULES = new Dispatcher([...VALIDITY_RULES.filter(({ severity }) => severity !== 'off'), adaptFallback]);

/** Runs the pipeline's stages for a request at run time. Unlike a generated file, a request is not blocked by one bad tool. */
export function prepareRequest(source: ToolSet, target: Target): Preparation {
  const { toolSet, leftOut } = withoutUnreadableTools(source);
  const sources = new Map(toolsOf(toolSet).map((tool) => [tool.origin, tool]));
  const keepsFormat = toolSet.lists.every(({ format }) => format === target.format);
  const inputs = [{ toolSet, from: keepsFormat ? target : undefined }];
  const { collector, written } = runStages(
    inputs,
    [{ inputs, target, adapt: true, renameParameters: true, container: 'array' }],
    { rules: RULES },
  );
  const output = written[0] as WrittenOutput;
  const linted = collector.of(toolSet.document);
  const { list, inverses, newNames } = output.conversion;
  const { notConverted = [], changes = [] } = linted.notes.get(target.id) ?? {};

  // A tool that stays in its format keeps its other fields, which are checked only as written.
  const inOtherFields = keepsFormat ? linted.diagnostics.filter(isAboutWrittenFields) : [];
  const published = (notes: Note[]): ConversionNote[] => notes.map((note) => publishNote(note, target.id));
  return {
    // An empty list needs no wrapper either.
    value: list.tools.length + list.others.length > 0 ? (output.value as Json[]) : [],
    sent: list.tools.map(({ name = '', origin }) => ({
      name,
      source: sources.get(origin) as Tool,
      inverses: inverses.get(origin) ?? [],
      newNames: newNames.get(origin),
    })),
    notConverted: published([...leftOut, ...notConverted]),
    changes: published(changes),
    problems: [...toolSet.diagnostics, ...inOtherFields, ...output.diagnostics].flatMap(asProblem),
  };
}

function isAboutWrittenFields({ rule: id, target }: Diagnostic): boolean {
  const rule = RULES.ruleOf(id);
  return target === undefined && rule?.scope === 'source' && rule.tool !== undefined;
}

/** These warnings mean that the model is less constrained than the source asks. */
const LOOSENING: readonly RuleId[] = ['adapt-fallback', 'dangling-ref'];

function asProblem(diagnostic: Diagnostic): Problem[] {
  const { rule, message, tool } = diagnostic;
  const severity = severityUnder(RULES.ruleOf(rule) as Rule, diagnostic);
  if (severity === 'off' || (severity !== 'error' && !LOOSENING.includes(rule))) return [];
  const pointer = documentPointer(writtenPath(diagnostic));
  return [{ rule, severity, message, tool: tool?.name ?? null, pointer }];
}
