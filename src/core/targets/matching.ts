import { asNumber, isObject, type JsonObject } from '../model/json/value.js';
import { propertiesOf, typesOf } from '../schema/query.js';
import type { SchemaIndex, SchemaNode } from '../schema/schema-index.js';
import type { BoundLimit, Limits, Reach, RootKeywordLimit } from './limits.js';

// Whether a limit holds for a place in a schema. Rules and rewrites both ask here, so that they cannot disagree.

export function reaches({ within }: Reach, node: SchemaNode<unknown>): boolean {
  if (!within) return true;
  for (let at: SchemaNode<unknown> | undefined = node; at?.keyword !== undefined; at = at.parent)
    if (!within.includes(at.keyword)) return false;
  return true;
}

/** Here true and false are switches, which other rules check. */
const SWITCHES = ['additionalProperties', 'additionalItems', 'unevaluatedProperties', 'unevaluatedItems'];

export function refusedBooleans(index: SchemaIndex, limit: Limits['booleanSchema']): SchemaNode<boolean>[] {
  if (!limit) return [];
  return index.booleans.filter(
    (node) =>
      !SWITCHES.includes(node.keyword ?? '') &&
      reaches(limit, node) &&
      (!limit.only || node.keyword === 'properties') &&
      (limit.only !== 'parameters' || node.parent === index.root),
  );
}

export function rootLimit(
  limits: readonly RootKeywordLimit[] | undefined,
  root: JsonObject,
  keyword: string,
): RootKeywordLimit | undefined {
  const holds = (test: (branch: JsonObject) => boolean): boolean =>
    [root[keyword]].flat().some((branch) => isObject(branch) && test(branch));
  const addsParameters = (branch: JsonObject): boolean =>
    branch.$ref !== undefined ||
    Object.keys(propertiesOf(branch)).some((name) => !Object.hasOwn(propertiesOf(root), name));
  return limits?.find(
    ({ keywords, holding }) =>
      keywords.includes(keyword) &&
      (!holding || holds(holding === 'parameters' ? addsParameters : (branch) => 'if' in branch)),
  );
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

export function isRefusedReference(limit: Limits['refForms'], ref: string): boolean {
  return limit !== undefined && (ref === '#' ? !limit.orRoot : !ref.startsWith(limit.start));
}
