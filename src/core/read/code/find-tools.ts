import type { Node } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { stringIn } from '../../documents/code/values/value.js';
import { groupBy, unique } from '../../model/collections.js';
import type { UnreadTool } from '../../model/unknown-part.js';
import { candidatesIn, type Candidate } from './candidates.js';
import { isBuiltTool, isLiteralTool } from './classify.js';
import { entryOf, type CodeEntry } from './entry.js';
import { arraysIn, listsOf, type CodeList } from './lists.js';
import { labelOf, outlineOf, type Outline } from './outline.js';
import {
  decoratedTool,
  listedFunctions,
  madeByFunction,
  registeredTool,
  toolClass,
} from './registrations.js';
import { usageIn, type Usage } from './usage.js';

export interface ToolsInCode {
  lists: CodeList[];
  unread: UnreadTool[];
}

/** Finds the tools of a file: those written as literals, in their lists, and those that a library builds. */
export function findTools(evaluator: Evaluator, fileName: string, options: { exact: boolean }): ToolsInCode {
  const { nodes, text } = evaluator.program;
  const candidates = candidatesIn(evaluator);
  // Most files have no candidate with a schema, and are spared this.
  let usages: ReturnType<typeof usageIn> | undefined;
  const usageOf = (candidate: Candidate): Usage =>
    (usages ??= usageIn(evaluator, candidates, fileName))(candidate);

  const entries = new Map<Candidate, CodeEntry>();
  const found = new Map<Candidate, Outline>();
  for (const candidate of unique(candidates.values())) {
    const outline = outlineOf(candidate, candidates, evaluator);
    if (!outline.schema && !(outline.description && (outline.envelope ?? outline.owner))) continue;
    const usage = usageOf(candidate);
    const entry = entryOf(outline, usage, options, text);
    if (isLiteralTool(outline, entry.isWrapped, usage.isSent)) entries.set(candidate, entry);
    if (entries.has(candidate) || isBuiltTool(outline)) found.set(candidate, outline);
  }

  const parts = partsOfOthers(found);
  const unread: UnreadTool[] = [];
  // Those that a spread copies share the place where their name or schema is written.
  const places = new Set<unknown>();
  for (const [candidate, { name, owner, fields, body, schemaKey = '' }] of found) {
    const place = name?.key ?? body.members.get(schemaKey)?.key ?? candidate;
    if (entries.has(candidate) || parts.has(candidate) || places.has(place)) continue;
    places.add(place);
    const node = owner ?? fields.node;
    unread.push({ name: name ? stringIn(name.value) : labelOf(node), span: name?.key ?? node });
  }
  const isFound = (node: Node): boolean => found.has(candidates.get(node) as Candidate);
  for (const node of nodes) {
    if (isFound(node) || ('decorators' in node && node.decorators.some(isFound))) continue;
    const tool = toolRegisteredBy(node, evaluator) ?? (node.kind === 'call' && madeByFunction(node, isFound));
    if (tool) unread.push(tool);
  }
  for (const tool of listedFunctions(evaluator.program)) unread.push(tool);
  return {
    lists: entries.size > 0 ? listsOf(entries, parts, candidates, usageOf, arraysIn(evaluator, options)) : [],
    unread: unread.sort((a, b) => a.span.start - b.span.start),
  };
}

function toolRegisteredBy(node: Node, evaluator: Evaluator): UnreadTool | undefined {
  if (node.kind === 'function') return decoratedTool(node, evaluator);
  if (node.kind === 'class') return toolClass(node, evaluator);
  return node.kind === 'call' ? registeredTool(node, evaluator) : undefined;
}

/** The tools that another is made of, in its envelope or by a spread. They share the place where the name is written. */
function partsOfOthers(found: ReadonlyMap<Candidate, Outline>): Set<Candidate> {
  const parts = new Set<Candidate>();
  for (const [key, sharing] of groupBy(found, ([, { name }]) => name?.key)) {
    if (!key || sharing.length < 2) continue;
    const first = sharing.find(
      ([{ fields }, { envelope }]) =>
        !envelope && fields.node.start <= key.start && key.end <= fields.node.end,
    );
    if (first) parts.add(first[0]);
  }
  return parts;
}
