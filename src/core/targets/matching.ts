import type { Fact } from '../model/fact.js';
import { asNumber, isObject, type JsonObject } from '../model/json/value.js';
import { listAt, propertiesOf, typesOf } from '../schema/query.js';
import { isUsed } from '../schema/recursion.js';
import { hasEscapes, type Reference } from '../schema/references.js';
import type { SchemaIndex, SchemaNode } from '../schema/schema-index.js';
import {
  keywordLimit,
  type BoundLimit,
  type KeywordLimit,
  type Limits,
  type Reach,
  type RootKeywordLimit,
} from './limits.js';

// Whether a limit applies to a place in a schema. Rules and rewrites both use this, so that they cannot disagree.

const KEYWORD_ABOVE = {
  parameters: 'properties',
  properties: 'properties',
  branches: 'anyOf',
  items: 'items',
};

export function reaches(
  { within, only, ifUsed }: Reach,
  node: SchemaNode<unknown>,
  index: SchemaIndex,
): boolean {
  if (ifUsed && !isUsed(node, index)) return false;
  if (only && node.keyword !== KEYWORD_ABOVE[only]) return false;
  if (only === 'parameters' && node.parent?.parent) return false;
  if (!within) return true;
  for (let at: SchemaNode<unknown> | undefined = node; at?.keyword !== undefined; at = at.parent)
    if (!within.includes(at.keyword)) return false;
  return true;
}

/** The limit, unless its receiver never looks at the node. */
export function limitAt<T extends Reach>(
  limit: T | undefined,
  node: SchemaNode<unknown>,
  index: SchemaIndex,
): T | undefined {
  return limit && reaches(limit, node, index) ? limit : undefined;
}

/** Here true and false are switches, which other rules check. */
const SWITCHES = ['additionalProperties', 'additionalItems', 'unevaluatedProperties', 'unevaluatedItems'];

export function refusedBooleans(
  index: SchemaIndex,
  limits: Limits['booleanSchema'] = [],
): { node: SchemaNode<boolean>; fact: Fact }[] {
  return index.booleans.flatMap((node) => {
    const fact = limits.find((limit) => !(limit.onlyFalse && node.schema) && reaches(limit, node, index));
    return fact && !SWITCHES.includes(node.keyword ?? '') ? { node, fact } : [];
  });
}

export function rootLimit(
  limits: readonly RootKeywordLimit[] | undefined,
  root: JsonObject,
  keyword: string,
): RootKeywordLimit | undefined {
  return limits?.find((limit) => limit.keywords.includes(keyword) && appliesAtRoot(limit, root, keyword));
}

function appliesAtRoot({ holding }: RootKeywordLimit, root: JsonObject, keyword: string): boolean {
  if (!holding) return true;
  const branches = [root[keyword]].flat().filter(isObject);
  const addsParameters = (branch: JsonObject): boolean =>
    branch.$ref !== undefined ||
    Object.keys(propertiesOf(branch)).some((name) => !Object.hasOwn(propertiesOf(root), name));
  return branches.some(holding === 'parameters' ? addsParameters : (branch) => 'if' in branch);
}

/** The limit that a keyword breaks by being next to a node's `anyOf`. */
export function siblingLimit(
  { anyOfSiblings, anyOfClashes }: Pick<Limits, 'anyOfSiblings' | 'anyOfClashes'>,
  schema: JsonObject,
  keyword: string,
): KeywordLimit | undefined {
  const clashes =
    anyOfClashes?.keywords.includes(keyword) &&
    listAt(schema, 'anyOf').some((branch) => isObject(branch) && keyword in branch);
  return keywordLimit(anyOfSiblings, keyword) ?? (clashes ? anyOfClashes : undefined);
}

export function boundLimit(
  limits: readonly BoundLimit[] | undefined,
  schema: JsonObject,
  keyword: string,
): BoundLimit | undefined {
  const bound = asNumber(schema[keyword]) ?? 0;
  return limits?.find(({ keywords, max }) => bound > max && keywords.includes(keyword));
}

export function isRefusedUnion(limit: Limits['typeUnions'], schema: JsonObject): boolean {
  if (!limit || !Array.isArray(schema.type)) return false;
  return limit.types ? typesOf(schema).some((type) => limit.types?.includes(type)) : schema.type.length > 1;
}

/** The limit that a local reference breaks by the way in which it is written. */
export function referenceLimit(
  { refForms, escapedRef }: Pick<Limits, 'refForms' | 'escapedRef'>,
  { ref, node }: Reference,
  index: SchemaIndex,
): Fact | undefined {
  const starts = refForms && [refForms.start, ...(refForms.orStarts ?? [])];
  const isMisplaced =
    starts && (ref === '#' ? !refForms.orRoot : !starts.some((start) => ref.startsWith(start)));
  if (isMisplaced) return limitAt(refForms, node, index);
  return hasEscapes(ref) ? limitAt(escapedRef, node, index) : undefined;
}
