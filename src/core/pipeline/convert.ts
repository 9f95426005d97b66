import { severityOf } from '../findings/severity.js';
import { toFindings } from '../findings/to-findings.js';
import { RuleSet } from '../lint/rule-set.js';
import { groupBy } from '../model/collections.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { byPosition, type Finding } from '../model/finding.js';
import type { Json } from '../model/json/value.js';
import { publishNote, type Notes } from '../model/note.js';
import type { ConversionNote } from '../model/report.js';
import { SEVERITIES } from '../model/severity.js';
import { runPipeline } from './pipeline.js';
import type { Input, LintResult, OutputRequest } from './types.js';

export type ConvertRequest = Omit<OutputRequest, 'inputs'>;

/** What `tooldef convert` reports. */
export interface ConvertResult {
  from: string | null;
  to: string;
  /** Null when the input has errors that leave nothing sound to show. */
  output: Json;
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  inputProblems: Finding[];
  outputProblems: Finding[];
}

/** Runs the pipeline for one input and one output, and tells the problems of the two apart. */
export function convertInput(input: Input, request: ConvertRequest): ConvertResult {
  return convertAndLint(input, request).converted;
}

/** The same, with the diagnostics and notes behind the result, which know their places. */
export function convertAndLint(
  input: Input,
  request: ConvertRequest,
): { converted: ConvertResult; linted: LintResult } {
  const { results, outputs } = runPipeline([input], [{ ...request, inputs: [input] }], {
    rules: new RuleSet(),
  });
  const linted = results.get(input) as LintResult;
  const { diagnostics, notes } = linted;
  const output = outputs.find(({ status }) => status !== 'invalid');
  const { document, lists } = input.toolSet;
  const { id } = request.target;

  const asWritten = diagnostics.filter(({ target }) => target === undefined);
  // A mistake in the input is not listed again for the output, unless it is graver there.
  const keyOf = (diagnostic: Diagnostic): string => `${diagnostic.document.name} ${identityOf(diagnostic)}`;
  const known = groupBy(asWritten, keyOf);
  const isKnown = (diagnostic: Diagnostic): boolean =>
    known.get(keyOf(diagnostic))?.some((twin) => rankOf(twin) >= rankOf(diagnostic)) ?? false;
  const findingsOf = (some: Diagnostic[]): Finding[] =>
    [...groupBy(some, (each) => each.document)]
      .flatMap(([holder, own]) => toFindings(holder, own, holder === document ? input : {}).findings)
      .sort(byPosition);
  const published = (kind: keyof Notes): ConversionNote[] =>
    output ? (notes.get(id)?.[kind] ?? []).map((note) => publishNote(note, id)) : [];

  const converted = {
    from: lists[0]?.format.id ?? null,
    to: id,
    output: output?.value ?? null,
    notConverted: published('notConverted'),
    changes: published('changes'),
    inputProblems: findingsOf(asWritten),
    outputProblems: output ? findingsOf(diagnostics.filter((each) => !isKnown(each))) : [],
  };
  return { converted, linted };
}

function rankOf(diagnostic: Diagnostic): number {
  return ['off', ...SEVERITIES].indexOf(severityOf(diagnostic));
}
