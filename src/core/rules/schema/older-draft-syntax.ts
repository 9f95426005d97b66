import type { Edit } from '../../model/edit.js';
import { observed } from '../../model/fact.js';
import { asNumber } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { BOUNDS } from '../../schema/keywords.js';
import { listAt, olderDraft } from '../../schema/query.js';
import { referencesOf } from '../../schema/references.js';
import { pathOf, SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { keywordLimit, type Limits } from '../../targets/limits.js';
import { limitAt } from '../../targets/matching.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

export const olderDraftSyntax = defineRule({
  id: 'older-draft-syntax',
  scope: 'source',
  summary: 'Tuples and exclusive bounds must be written as JSON Schema 2020-12 writes them.',
  why: 'A list under "items" and a boolean "exclusiveMinimum" are invalid in 2020-12, which is the default. They are valid under a "$schema" that names a draft that has them, but the APIs do not look at "$schema".',
  severity: 'error',
  limits: ['olderSyntax'],
  evidence: [META_SCHEMA, observed('Dokploy/mcp#74', '2026-08-16')],
  fixable: true,
  adaptable: true,
  outranks: ['invalid-keyword'],
  example: () =>
    inParameter(
      'price',
      { type: 'number', minimum: 0, exclusiveMinimum: true },
      { type: 'number', exclusiveMinimum: 0 },
    ),

  schema({ index, root, role, dialect, limits, allLimits, report }) {
    if (index.departures.malformed.size === 0) return;
    for (const { lastDraft, node, ...diagnostic } of olderSyntaxIn(index, allLimits)) {
      if ((olderDraft(root) ?? Infinity) <= lastDraft) {
        // Its "$schema" allows it, so only a target that ignores "$schema" minds.
        const fact = limitAt(limits.olderSyntax, node, index);
        const minds = fact && (fact.keywords?.includes(String(diagnostic.at.at(-1))) ?? true);
        if (minds && role === 'input') report({ ...diagnostic, fact, fix: undefined });
      } else if (dialect === 'openapi') {
        // That dialect lacks the newer form as well.
        const help = 'Use a plain "items" or bound, or move to "parametersJsonSchema".';
        report({ ...diagnostic, help, fix: undefined });
      } else report(diagnostic);
    }
  },
});

type OlderSyntax = RuleDiagnostic & { lastDraft: number; node: SchemaNode };

function olderSyntaxIn(index: SchemaIndex, limits: Limits): OlderSyntax[] {
  const found: OlderSyntax[] = [];
  for (const node of index.withMalformed('items')) {
    if (listAt(node.schema, 'items').length > 0) found.push(forTarget(tuple(node, index), limits));
  }
  for (const { exclusive: flag, inclusive: bound } of BOUNDS) {
    for (const node of index.withMalformed(flag)) {
      if (typeof node.schema[flag] === 'boolean') found.push(exclusiveBound(node, flag, bound));
    }
  }
  return found;
}

function tuple(node: SchemaNode, index: SchemaIndex): OlderSyntax {
  const { prefixItems, additionalItems, minItems, maxItems } = node.schema;
  const [at, rest] = [pathOf(node, 'items'), pathOf(node, 'additionalItems')];
  // A lone schema in brackets is as often a mistake for "every item" as it is a tuple.
  const mayMeanEveryItem =
    listAt(node.schema, 'items').length === 1 && (additionalItems ?? minItems ?? maxItems) === undefined;
  const isReferenced = referencesOf(index).some(({ ref }) => /\/(items\/\d|additionalItems)/.test(ref));
  const fix: Edit[] = [{ op: 'rename', path: at, key: 'prefixItems' }];
  if (additionalItems !== undefined) fix.push({ op: 'rename', path: rest, key: 'items' });
  return {
    lastDraft: 2019,
    node,
    at,
    message: '"items" is a list, as in drafts before 2020-12.',
    help: `${mayMeanEveryItem ? 'If every item has this schema, remove the brackets. For a tuple, write' : 'Write'} "prefixItems".`,
    supersedes: [at, rest],
    fix: mayMeanEveryItem || isReferenced || prefixItems !== undefined ? undefined : fix,
  };
}

/** The newer form of a tuple is of no use to a target that lacks it, and too little for one that needs "items". */
function forTarget(found: OlderSyntax, limits: Limits): OlderSyntax {
  if (keywordLimit(limits.keywords, 'prefixItems'))
    return { ...found, help: 'Give "items" one schema that fits every position.', fix: undefined };
  const { additionalItems } = found.node.schema;
  if (
    additionalItems === false &&
    (limits.booleanSchema?.severity === 'error' ||
      limits.arrayWithoutItems?.some(({ literally }) => literally))
  )
    return { ...found, help: `${found.help} Replace "additionalItems" with "maxItems".`, fix: undefined };
  if (!limits.arrayWithoutItems || additionalItems !== undefined) return found;
  return {
    ...found,
    help: `${found.help} Add "items": {} beside it.`,
    fix: found.fix && [...found.fix, { op: 'set', path: found.at, value: {} }],
  };
}

function exclusiveBound(node: SchemaNode, flag: string, bound: string): OlderSyntax {
  const [at, value, isExclusive] = [pathOf(node, flag), node.schema[bound], node.schema[flag] === true];
  const common = {
    lastDraft: 4,
    node,
    at,
    supersedes: [at],
    message: `${quote(flag)} is a boolean, as in draft 4.`,
  };
  if (!isExclusive) return { ...common, help: 'Remove it.', fix: [{ op: 'remove', path: at }] };
  if (value === undefined || asNumber(value) === undefined) return { ...common, help: 'Give it a number.' };
  return {
    ...common,
    help: `Write ${quote(flag)}: ${quote(value)}, and remove ${quote(bound)}.`,
    fix: [
      { op: 'set', path: at, value },
      { op: 'remove', path: pathOf(node, bound) },
    ],
  };
}
