import { convertLists, type Conversion } from '../transform/convert/convert-list.js';
import { asOneRequest } from '../transform/convert/one-request.js';
import { withSelected } from '../transform/convert/select.js';
import { Linter, type ToolRequest } from '../lint/linter.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import type { ResponseFormat, ServerNameOf, Tool, ToolList } from '../model/tool.js';
import { ownerOf } from '../targets/registry.js';
import type { Target } from '../targets/target.js';
import { writeDocument } from '../write/write-document.js';
import { Collector } from './collector.js';
import { deliveriesOf, lintThroughFrameworks, withOnly } from './routes.js';
import { SharedPlaces } from './shared-places.js';
import type { Input, OutputRequest, PipelineOptions, WrittenOutput } from './types.js';
import { shownIn, unknownInOutput } from './unknown-in-output.js';

/** The stages behind every check and every output: lint as written, convert and adapt, lint as sent, write. */
export function runStages(
  inputs: readonly Input[],
  requests: readonly OutputRequest[],
  {
    rules,
    targets = [],
    serverTargets = [],
    adapt = false,
    withNotes = false,
    isSentAsWritten,
  }: PipelineOptions,
): { collector: Collector; written: WrittenOutput[] } {
  const serverNames = new Map(inputs.map(({ toolSet, serverName }) => [toolSet.document, serverName]));
  const serverNameOf: ServerNameOf = ({ origin }) => serverNames.get(origin.document);
  const linter = new Linter(rules, serverNameOf, toolNamesIn(inputs));
  const collector = new Collector(new SharedPlaces(inputs));

  for (const { toolSet } of inputs) collector.addDiagnostics(toolSet.diagnostics);
  for (const { list, toolSets, input } of requestsIn(inputs)) {
    const { toolSet, from, serverName } = input;
    const add = (found: Diagnostic[]): unknown =>
      collector.addDiagnostics(list.request?.hasConditionalTools ? found.map(capConditionalSeverity) : found);
    add(linter.lint(asWritten(list, from)));
    const wanted = targets.length === 0 && list.request?.isServer ? serverTargets : targets;
    for (const { target, providers } of deliveriesOf(list.tools, wanted)) {
      const isServed = list.request?.isServer === true && target.format.id === 'mcp';
      const isUnadaptable = isServed || (isSentAsWritten?.(toolSet.document, target) ?? false);
      const isAdapted = adapt && !isUnadaptable;
      const sent = providers ? toolSets.map((each) => withOnly(each, providers)) : toolSets;
      const conversion = convertLists(sent, target, { adapt: isAdapted, withNotes, serverName });
      const found =
        providers && !isAdapted
          ? lintThroughFrameworks(
              sent.flatMap(toolsOf),
              conversion.list.tools,
              { target, providers },
              (tools) => lintConversion(linter, { ...conversion, list: { ...conversion.list, tools } }),
            )
          : lintConversion(linter, conversion);
      const wouldAdapt = ({ rule }: Diagnostic): boolean => adapt && rules.ruleOf(rule)?.adaptable === true;
      add(isUnadaptable ? found.map((each) => sentAsWritten(each, wouldAdapt(each))) : found);
      collector.addNotes(toolSets, target, conversion);
    }
  }

  for (const { toolSet } of inputs)
    for (const format of toolSet.responseFormats ?? [])
      collector.addDiagnostics(lintResponseFormat(linter, format, targets));

  const written = requests.map((request) => {
    const { selects } = request;
    const whole = request.inputs.map(({ toolSet }) => asOneRequest(toolSet));
    const toolSets = selects ? whole.map((toolSet) => withSelected(toolSet, selects)) : whole;
    const serverName = longestServerName(request.inputs);
    const conversion = convertLists(toolSets, request.target, {
      adapt: request.adapt,
      renameParameters: request.renameParameters,
      withNotes: true,
      serverName,
    });
    const diagnostics = collector.addDiagnostics([
      ...whole.flatMap((toolSet) => unknownInOutput(toolSet, shownIn(request.target.format), selects)),
      ...lintConversion(linter, conversion),
    ]);
    // Selected tools are always a list, even if there is only one.
    const packaging = selects ? { ...request, merged: true } : request;
    const { value, leftovers } = writeDocument(toolSets, conversion, packaging);
    collector.addNotes(toolSets, request.target, {
      notConverted: [...conversion.notConverted, ...leftovers],
      changes: conversion.changes,
    });
    return { request, value, tools: conversion.list.tools, conversion, diagnostics };
  });

  return { collector, written };
}

/** Each list of tools that is sent at once, with the part of it that each file has and the first of those inputs. */
function requestsIn(
  inputs: readonly Input[],
): Iterable<{ list: ToolList; toolSets: ToolSet[]; input: Input }> {
  const requests = new Map<object, { list: ToolList; toolSets: ToolSet[]; input: Input }>();
  for (const input of inputs) {
    const { toolSet } = input;
    for (const list of toolSet.lists) {
      const part = toolSet.lists.length === 1 ? toolSet : { ...toolSet, lists: [list] };
      const request = requests.get(list.request ?? list);
      if (request) {
        const { tools, others } = request.list;
        request.list = {
          ...request.list,
          tools: [...tools, ...list.tools],
          others: [...others, ...list.others],
        };
        request.toolSets.push(part);
      } else requests.set(list.request ?? list, { list, toolSets: [part], input });
    }
  }
  return requests.values();
}

/** It is never converted, so without a framework only a target of its own format can get it. */
function lintResponseFormat(
  linter: Linter,
  subject: ResponseFormat,
  targets: readonly Target[],
): Diagnostic[] {
  const { format, route } = subject.origin;
  const possible = targets.filter((target) => route?.framework ?? target.format === format);
  const lint =
    (target: Target, form: ToolRequest['form']) =>
    (sent: Tool[]): Diagnostic[] =>
      sent.flatMap((each) => linter.lintResponseFormat(each, { target, form }));
  const sent = deliveriesOf([subject], possible).flatMap(({ target, providers }) =>
    providers
      ? lintThroughFrameworks([subject], [subject], { target, providers }, lint(target, 'converted'))
      : lint(target, 'converted')([target.strict ? { ...subject, strict: true } : subject]),
  );
  return [...lint(ownerOf(format), 'written')([subject]), ...sent.map((each) => sentAsWritten(each, false))];
}

/** Tools that depend on conditions may never all be sent together. */
function capConditionalSeverity(diagnostic: Diagnostic): Diagnostic {
  return diagnostic.isAboutList ? { ...diagnostic, atMost: diagnostic.atMost ?? 'warning' } : diagnostic;
}

/** If adapting was requested, explain why it did not help. */
function sentAsWritten(diagnostic: Diagnostic, wouldAdapt: boolean): Diagnostic {
  const marked = { ...diagnostic, isSentAsWritten: true };
  if (!wouldAdapt) return marked;
  const note = 'It was not adapted: tooldef does not change what a server or your code sends.';
  return { ...marked, notes: [...(diagnostic.notes ?? []), note] };
}

/** Tells whether any input has a tool of a name. Few runs ask, so the names are collected on first use. */
function toolNamesIn(inputs: readonly Input[]): (name: string) => boolean {
  let names: Set<string | undefined> | undefined;
  const entriesOf = ({ toolSet: { lists, unread = [] } }: Input): { name: string | undefined }[] => [
    ...lists.flatMap(({ tools, others }) => [...tools, ...others]),
    ...unread,
  ];
  return (name) => (names ??= new Set(inputs.flatMap(entriesOf).map((entry) => entry.name))).has(name);
}

/** A tool name that fits after this server name also fits after those of the other inputs. */
function longestServerName(inputs: readonly Input[]): string | undefined {
  return inputs.flatMap(({ serverName }) => serverName ?? []).sort((a, b) => b.length - a.length)[0];
}

function asWritten(list: ToolList, from: Target = ownerOf(list.format)): ToolRequest {
  const tools = from.strict ? list.tools.map((tool) => ({ ...tool, strict: true })) : list.tools;
  return {
    list: {
      format: list.format,
      tools,
      others: list.others,
      isComplete: list.isComplete,
      request: list.request,
    },
    target: from,
    form: 'written',
  };
}

function lintConversion(linter: Linter, { list, target, adapted, diagnostics }: Conversion): Diagnostic[] {
  const found = linter.lint({ list, target, form: adapted ? 'adapted' : 'converted' });
  return [...diagnostics, ...found.map((each) => ({ ...each, sentWith: list.tools }))];
}
