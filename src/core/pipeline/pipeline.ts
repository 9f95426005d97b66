import { convertLists, type Conversion } from '../convert/convert-list.js';
import { asOneRequest } from '../convert/one-request.js';
import { withSelected } from '../convert/select.js';
import { Linter, type ToolRequest } from '../lint/linter.js';
import { append } from '../model/collections.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { ServerNameOf, ToolList } from '../model/tool.js';
import { ownerOf } from '../targets/registry.js';
import type { Target } from '../targets/target.js';
import { writeDocument } from '../write/write-document.js';
import { withAvailableFixes } from './available-fixes.js';
import { Collector } from './collector.js';
import { forOtherReceivers } from './other-receivers.js';
import { statusOf } from './output-status.js';
import { findingsByInput, SharedPlaces, withoutNeedlessFallbacks } from './shared-files.js';
import type { Input, LintResult, OutputRequest, OutputResult, PipelineOptions } from './types.js';
import { despiteUnknownParts } from '../findings/unknown-parts.js';

/** The one way through, for every command: lint as written, convert and adapt, lint as sent, write. */
export function runPipeline(
  inputs: readonly Input[],
  requests: readonly OutputRequest[],
  { rules, targets = [], adapt = false, withNotes = false }: PipelineOptions,
): { results: Map<Input, LintResult>; outputs: OutputResult[] } {
  const serverNames = new Map(inputs.map(({ toolSet, serverName }) => [toolSet.document, serverName]));
  const serverNameOf: ServerNameOf = ({ origin }) => serverNames.get(origin.document);
  const linter = new Linter(rules, serverNameOf);
  const collector = new Collector(new SharedPlaces(inputs));

  for (const { toolSet, from, serverName } of inputs) {
    collector.addDiagnostics(toolSet.diagnostics);
    for (const list of toolSet.lists) collector.addDiagnostics(linter.lint(asWritten(list, from)));
    for (const target of targets) {
      for (const list of toolSet.lists) {
        const conversion = convertLists([{ document: toolSet.document, lists: [list] }], target, {
          adapt,
          withNotes,
          serverName,
        });
        collector.addDiagnostics(lintConversion(linter, conversion));
        collector.addNotes([toolSet], target, conversion);
      }
    }
  }

  const written = requests.map((request) => {
    const { selects } = request;
    const whole = request.inputs.map(({ toolSet }) => asOneRequest(toolSet));
    const toolSets = selects ? whole.map((toolSet) => withSelected(toolSet, selects)) : whole;
    const serverName = longestServerName(request.inputs);
    const conversion = convertLists(toolSets, request.target, {
      adapt: request.adapt,
      withNotes: true,
      serverName,
    });
    const diagnostics = collector.addDiagnostics(lintConversion(linter, conversion));
    // A choice of tools is a list, however few there are.
    const packaging = selects ? { ...request, merged: true } : request;
    const { value, leftovers } = writeDocument(toolSets, conversion, packaging);
    collector.addNotes(toolSets, request.target, {
      notConverted: [...conversion.notConverted, ...leftovers],
      changes: conversion.changes,
    });
    return { request, value, tools: conversion.list.tools, diagnostics };
  });

  const sentTo = new Map<Input, Target[]>();
  for (const request of requests)
    for (const input of request.inputs)
      for (const target of [request.target, ...targets]) append(sentTo, input, target);

  const diagnosticsOf = new Map(
    inputs.map((input) => [input, reportable(input, collector, sentTo.get(input) ?? [])]),
  );
  const results = new Map<Input, LintResult>();
  for (const [input, { own, shared, errors, warnings }] of findingsByInput(diagnosticsOf)) {
    const { toolSet } = input;
    const { notes } = collector.of(toolSet.document);
    const diagnostics = diagnosticsOf.get(input) ?? [];
    results.set(input, { toolSet, diagnostics, notes, shared, ...own, errors, warnings });
  }
  const outputs = written.map(({ diagnostics, ...output }) => {
    const sources = output.request.inputs.flatMap((input) => results.get(input) ?? []);
    return { ...output, status: statusOf(sources, diagnostics) };
  });
  return { results, outputs };
}

/** The pipeline for one input, with nothing to write. */
export function lintInput(input: Input, options: PipelineOptions): LintResult {
  return runPipeline([input], [], options).results.get(input) as LintResult;
}

function reportable(input: Input, collector: Collector, sentTo: readonly Target[]): Diagnostic[] {
  const { document } = input.toolSet;
  const { diagnostics } = collector.of(document);
  const certain = despiteUnknownParts(diagnostics, document.unknownParts ?? [], input.from !== undefined);
  return withAvailableFixes(forOtherReceivers(withoutNeedlessFallbacks(certain), sentTo), input);
}

/** A name that fits beside this one fits beside those of the other inputs too. */
function longestServerName(inputs: readonly Input[]): string | undefined {
  return inputs.flatMap(({ serverName }) => serverName ?? []).sort((a, b) => b.length - a.length)[0];
}

function asWritten(list: ToolList, from: Target = ownerOf(list.format)): ToolRequest {
  const tools = from.strict ? list.tools.map((tool) => ({ ...tool, strict: true })) : list.tools;
  return { list: { format: list.format, tools, others: list.others }, target: from, form: 'written' };
}

function lintConversion(linter: Linter, { list, target, adapted, diagnostics }: Conversion): Diagnostic[] {
  return [...diagnostics, ...linter.lint({ list, target, form: adapted ? 'adapted' : 'converted' })];
}
