import { toFindings } from '../findings/to-findings.js';
import type { Findings } from '../findings/types.js';
import { keepCertainDiagnostics } from '../findings/unknown-parts.js';
import { append } from '../model/collections.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Target } from '../targets/target.js';
import { alongRoutes, whenConverted } from './as-written.js';
import { brokenFieldsFor } from './broken-fields.js';
import type { Collector } from './collector.js';
import { statusOf } from './output-status.js';
import { owningDocumentOf, withoutRedundantFallbacks } from './shared-places.js';
import { runStages } from './stages.js';
import type { Input, LintResult, OutputRequest, OutputResult, PipelineOptions } from './types.js';
import { VerdictTable } from './verdicts.js';

/** Runs the stages, turns their diagnostics into findings, and decides which outputs may be written. */
export function runPipeline(
  inputs: readonly Input[],
  requests: readonly OutputRequest[],
  options: PipelineOptions,
): { results: Map<Input, LintResult>; outputs: OutputResult[] } {
  const { collector, written } = runStages(inputs, requests, options);
  const { targets = [] } = options;
  const sentTo = new Map<Input, Target[]>();
  for (const request of requests)
    for (const input of request.inputs)
      for (const target of [request.target, ...targets]) append(sentTo, input, target);

  const diagnosticsOf = new Map(
    inputs.map((input) => [input, reportable(input, collector, targets, sentTo.get(input) ?? [])]),
  );
  const verdicts = new VerdictTable();
  const results = new Map<Input, LintResult>();
  for (const [input, { own, shared, errors, warnings }] of findingsByInput(diagnosticsOf)) {
    const { toolSet } = input;
    const { notes } = collector.of(toolSet.document);
    const diagnostics = diagnosticsOf.get(input) ?? [];
    results.set(input, { toolSet, diagnostics, notes, shared, verdicts, ...own, errors, warnings });
  }
  verdicts.addAll(results.values());
  const outputs = written.map((output) => {
    const sources = output.request.inputs.flatMap((input) => results.get(input) ?? []);
    return { ...output, status: statusOf(sources, output.diagnostics) };
  });
  return { results, outputs };
}

/** The pipeline for one input, with nothing to write. */
export function lintInput(input: Input, options: PipelineOptions): LintResult {
  return runPipeline([input], [], options).results.get(input) as LintResult;
}

function reportable(
  input: Input,
  collector: Collector,
  targets: readonly Target[],
  sentTo: readonly Target[],
): Diagnostic[] {
  const { document } = input.toolSet;
  const found = collector.of(document).diagnostics;
  if (found.length === 0) return found;
  const diagnostics = [
    ...alongRoutes(found, input, targets),
    ...brokenFieldsFor(targets, found, input.toolSet),
  ];
  const certain = keepCertainDiagnostics(diagnostics, document.unknownParts ?? []);
  return withAvailableFixes(whenConverted(withoutRedundantFallbacks(certain), sentTo), input);
}

interface InputFindings extends Pick<Findings, 'errors' | 'warnings'> {
  own: Findings;
  /** The findings in the shared files that this input is the first to refer to. */
  shared: Findings[];
}

/** The errors and warnings of an input are those about its tools, in whichever file they are shown. */
function findingsByInput(diagnostics: ReadonlyMap<Input, readonly Diagnostic[]>): Map<Input, InputFindings> {
  const inputOf = new Map<Document, Input>();
  const byDocument = new Map<Document, Diagnostic[]>();
  for (const input of diagnostics.keys()) {
    inputOf.set(input.toolSet.document, input);
    byDocument.set(input.toolSet.document, []);
  }
  for (const [{ toolSet, settingOf }, own] of diagnostics) {
    for (const each of own) {
      const isOffForSource =
        each.document !== toolSet.document && settingOf?.(each.rule, each.tool?.name) === 'off';
      if (isOffForSource) continue;
      append(byDocument, each.document, each);
      if (!inputOf.has(each.document)) inputOf.set(each.document, inputOf.get(toolSet.document) as Input);
    }
  }

  const results = new Map<Input, InputFindings>();
  const all: Findings[] = [];
  for (const [document, found] of byDocument) {
    const input = inputOf.get(document) as Input;
    const first = results.get(input);
    const findings = toFindings(document, found, first ? input.optionsOf?.(document.name) : input);
    if (first) first.shared.push(findings);
    else results.set(input, { own: findings, shared: [], errors: new Set(), warnings: new Set() });
    if (findings.errors.size + findings.warnings.size > 0) all.push(findings);
  }
  for (const findings of all)
    for (const kind of ['errors', 'warnings'] as const)
      for (const each of findings[kind])
        results.get(inputOf.get(owningDocumentOf(each)) as Input)?.[kind].add(each);
  return results;
}

/** Removes the fixes that cannot be applied, and reports why if one was tried. */
function withAvailableFixes(
  diagnostics: readonly Diagnostic[],
  { toolSet, isReadOnly, skippedFixes }: Input,
): Diagnostic[] {
  const isEditable = toolSet.document.isEditable && !isReadOnly;
  return diagnostics.flatMap((diagnostic): Diagnostic | Diagnostic[] => {
    if (!diagnostic.fix) return diagnostic;
    if (diagnostic.tool?.route?.doubt === 'everything') return { ...diagnostic, fix: undefined };
    const reason = skippedFixes?.get(identityOf(diagnostic));
    if (reason === undefined) return isEditable ? diagnostic : { ...diagnostic, fix: undefined };
    const { rule, document, at, tool } = diagnostic;
    const message = `This ${rule} finding was not fixed, because ${reason}.`;
    return [
      { ...diagnostic, fix: undefined },
      { rule: 'fix-skipped', document, at, tool, key: rule, message, help: 'Correct it by hand.' },
    ];
  });
}
