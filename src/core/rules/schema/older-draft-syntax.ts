import type { Edit } from '../../model/edit.js';
import { observed } from '../../model/fact.js';
import { asNumber } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { BOUNDS } from '../../schema/keywords.js';
import { listAt, olderDraft } from '../../schema/query.js';
import { referencesOf } from '../../schema/references.js';
import { IRREGULAR, pathOf, SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { keywordLimit, type Limits } from '../../targets/limits.js';
import { limitAt } from '../../targets/matching.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

export const olderDraftSyntax = defineRule({
  id: 'older-draft-syntax',
  scope: 'source',
  summary: 'Tuples and exclusive bounds must use JSON Schema 2020-12 syntax.',
  why: 'A list under "items" and a boolean "exclusiveMinimum" are invalid in 2020-12, which is the default. They are valid under a "$schema" that names a draft that has them, but the APIs do not look at "$schema".',
  severity: 'error',
  limits: ['olderSyntax'],
  evidence: [META_SCHEMA, observed('Dokploy/mcp#74', '2026-08-16')],
  fixable: true,
  triggers: [IRREGULAR],
  adaptable: true,
  outranks: ['invalid-keyword'],
  example: () =>
    inParameter(
      'price',
      { type: 'number', minimum: 0, exclusiveMinimum: true },
      { type: 'number', exclusiveMinimum: 0 },
    ),

  schema({ index, root, role, dialect, limits, allLimits, report }) {
    if (index.deviations.malformed.size === 0) return;
    for (const found of olderSyntaxIn(index)) {
      const { lastDraft, node, at, message, help, supersedes, fix } = forTarget(found, allLimits);
      const diagnostic = { at, message, help, supersedes, fix };
      if ((olderDraft(root) ?? Infinity) <= lastDraft) {
        // Its "$schema" allows it, so only a target that ignores "$schema" refuses it.
        const fact = limitAt(limits.olderSyntax, node, index);
        const minds = fact && (fact.keywords?.includes(String(diagnostic.at.at(-1))) ?? true);
        if (minds && role === 'input') report({ ...diagnostic, fact, fix: undefined });
      } else if (dialect === 'openapi') {
        // That dialect lacks the newer form as well.
        const inDialect = 'Use a plain "items" or bound, or move to "parametersJsonSchema".';
        report({ ...diagnostic, help: inDialect, fix: undefined });
      } else report(diagnostic);
    }
  },
});

interface OlderSyntax extends RuleDiagnostic {
  lastDraft: number;
  node: SchemaNode;
  /** The edits that express the older syntax in 2020-12. They are the `fix` if that is safe. */
  upgrade?: Edit[] | undefined;
  mayMeanEveryItem?: boolean;
}

export function olderSyntaxIn(index: SchemaIndex): OlderSyntax[] {
  const found: OlderSyntax[] = [];
  for (const node of index.withMalformed('items')) {
    if (listAt(node.schema, 'items').length > 0) found.push(tuple(node, index));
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
  const renames: Edit[] = [{ op: 'rename', path: at, key: 'prefixItems' }];
  if (additionalItems !== undefined) renames.push({ op: 'rename', path: rest, key: 'items' });
  const upgrade = prefixItems === undefined ? renames : undefined;
  return {
    lastDraft: 2019,
    node,
    at,
    message: '"items" is a list, as in drafts before 2020-12.',
    help: `${mayMeanEveryItem ? 'If every item has this schema, remove the brackets. For a tuple, write' : 'Write'} "prefixItems".`,
    supersedes: [at, rest],
    upgrade,
    mayMeanEveryItem,
    fix: mayMeanEveryItem || isReferenced ? undefined : upgrade,
  };
}

/** The newer tuple syntax does not help a target that lacks it, and is not enough for one that needs "items". */
function forTarget(found: OlderSyntax, limits: Limits): OlderSyntax {
  if (found.at.at(-1) !== 'items') return found;
  if (keywordLimit(limits.keywords, 'prefixItems'))
    return { ...found, help: 'Give "items" one schema that matches every position.', fix: undefined };
  const { additionalItems } = found.node.schema;
  if (
    additionalItems === false &&
    (limits.booleanSchema?.some(({ severity }) => severity === 'error') ||
      limits.arrayWithoutItems?.some(({ literally }) => literally))
  )
    return { ...found, help: `${found.help} Replace "additionalItems" with "maxItems".`, fix: undefined };
  if (!limits.arrayWithoutItems || additionalItems !== undefined) return found;
  return {
    ...found,
    help: `${found.help} Add "items": {} next to it.`,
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
  const corrected = (help: string, fix: Edit[]): OlderSyntax => ({ ...common, help, fix, upgrade: fix });
  if (!isExclusive) return corrected('Remove it.', [{ op: 'remove', path: at }]);
  if (value === undefined || asNumber(value) === undefined) return { ...common, help: 'Give it a number.' };
  return corrected(`Write ${quote(flag)}: ${quote(value)}, and remove ${quote(bound)}.`, [
    { op: 'set', path: at, value },
    { op: 'remove', path: pathOf(node, bound) },
  ]);
}
