import { severityOf } from '../findings/severity.js';
import { toFindings } from '../findings/to-findings.js';
import { RuleSet } from '../lint/rule-set.js';
import { groupBy } from '../model/collections.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { byPosition, type Finding } from '../model/finding.js';
import type { Json } from '../model/json/value.js';
import { publishNote, type Notes } from '../model/note.js';
import type { ConversionNote } from '../model/report.js';
import type { RuleId } from '../model/rule-id.js';
import { SEVERITIES } from '../model/severity.js';
import { toolsOf } from '../model/tool-set.js';
import { ruleOf } from '../rules/registry.js';
import { hasMaskedSecret } from './output-status.js';
import { runPipeline } from './pipeline.js';
import type { Input, LintResult, OutputRequest, OutputResult } from './types.js';
import { withoutUnreadableTools } from './unreadable-tools.js';

export type ConvertRequest = Omit<OutputRequest, 'inputs'>;

/** What `tooldef convert` reports. */
export interface ConvertResult {
  from: string | null;
  to: string;
  /** Null when no tool could be read. */
  output: Json;
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  inputProblems: Finding[];
  outputProblems: Finding[];
}

/** Runs the pipeline for one input and one output, and reports the problems of each separately. */
export function convertInput(input: Input, request: ConvertRequest): ConvertResult {
  return convertAndLint(input, request).converted;
}

/** The same, with the underlying diagnostics and notes, which have locations. */
export function convertAndLint(
  given: Input,
  request: ConvertRequest,
): { converted: ConvertResult; linted: LintResult; notes: Notes } {
  const input = withoutResponseFormats(given);
  const whole = run(input, request);
  const { linted } = whole;
  const output = whole.status === 'invalid' ? convertReadable(input, request, whole) : whole;
  const { document, lists } = input.toolSet;
  const { id } = request.target;

  const asWritten = linted.diagnostics.filter(({ target }) => target === undefined);
  // A mistake in the input is listed again for the output only if it is more severe there, or another target refuses it.
  const keyOf = (diagnostic: Diagnostic): string => `${diagnostic.document.name} ${identityOf(diagnostic)}`;
  const known = groupBy(asWritten, keyOf);
  const covers = (twin: Diagnostic, sent: Diagnostic): boolean =>
    rankOf(twin) >= rankOf(sent) &&
    (ruleOf(twin.rule).scope !== 'target' || twin.refusal?.by === sent.refusal?.by);
  const isKnown = (sent: Diagnostic): boolean =>
    known.get(keyOf(sent))?.some((twin) => covers(twin, sent)) ?? false;
  const findingsOf = (some: Diagnostic[]): Finding[] =>
    [...groupBy(some, (each) => each.document)]
      .flatMap(([holder, own]) => toFindings(holder, own, holder === document ? input : {}).findings)
      .sort(byPosition);
  const notes = output?.notes ?? NO_NOTES;
  const published = (kind: keyof Notes): ConversionNote[] => notes[kind].map((note) => publishNote(note, id));

  const converted = {
    from: lists[0]?.format.id ?? null,
    to: id,
    output: output?.value ?? null,
    notConverted: published('notConverted'),
    changes: published('changes'),
    inputProblems: findingsOf(asWritten),
    outputProblems: output
      ? findingsOf(output.linted.diagnostics.filter((each) => each.target !== undefined && !isKnown(each)))
      : [],
  };
  return { converted, linted: output?.linted ?? linted, notes };
}

function withoutResponseFormats(input: Input): Input {
  const { responseFormats = [], ...toolSet } = input.toolSet;
  if (responseFormats.length === 0) return input;
  const { document, lists, diagnostics } = toolSet;
  const message = 'There are no tools to convert: a response format is only checked.';
  const none: Diagnostic[] = lists.length > 0 ? [] : [{ rule: 'no-tools', document, at: [0], message }];
  return { ...input, toolSet: { ...toolSet, diagnostics: [...diagnostics, ...none] } };
}

interface Run extends Pick<OutputResult, 'value' | 'status'> {
  linted: LintResult;
  notes: Notes;
}

const NO_NOTES: Notes = { notConverted: [], changes: [] };

/** After these errors, the values that were read are not the ones that the input means. */
const NOT_READ: readonly RuleId[] = ['file-encoding', 'limit-exceeded'];

function run(input: Input, request: ConvertRequest): Run {
  const { results, outputs } = runPipeline([input], [{ ...request, inputs: [input] }], {
    rules: new RuleSet(),
  });
  const linted = results.get(input) as LintResult;
  const { value, status } = outputs[0] as OutputResult;
  return { value, status, linted, notes: linted.notes.get(request.target.id) ?? NO_NOTES };
}

/** Errors in the input block a generated file. `convert` still shows every tool that it can read. */
function convertReadable(input: Input, request: ConvertRequest, whole: Run): Run | undefined {
  if (hasMaskedSecret(input.toolSet)) return undefined;
  const { diagnostics, errors } = whole.linted;
  const unknown = diagnostics.filter(({ rule }) => rule === 'unknown-part').map(({ at }) => at);
  const { toolSet, leftOut } = withoutUnreadableTools(input.toolSet, unknown);
  if (toolsOf(toolSet).length === 0 || [...errors].some(({ rule }) => NOT_READ.includes(rule)))
    return undefined;
  if (leftOut.length + unknown.length === 0) return whole;
  const rest = run({ ...input, toolSet }, { ...request, merged: true });
  return { ...rest, notes: { ...rest.notes, notConverted: [...leftOut, ...rest.notes.notConverted] } };
}

function rankOf(diagnostic: Diagnostic): number {
  return ['off', ...SEVERITIES].indexOf(severityOf(diagnostic));
}
