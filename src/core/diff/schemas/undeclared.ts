import { groupBy } from '../../model/collections.js';
import { isObject, objectFrom, sameJson, withKeys, type JsonObject } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { normalise } from '../../schema/normalise.js';
import { propertiesOf } from '../../schema/query.js';
import { mapSubschemas } from '../../schema/walk.js';
import type { Difference } from './comparison.js';
import type { Place } from './place.js';
import { propertiesIn, type Variant } from './variants.js';

/**
 * The old schema, with the names that only the new one declares forbidden. A model sends only declared parameters, so a
 * new optional parameter breaks no call, although the old schema allowed that name with any value.
 */
export function declaredOnly(root: JsonObject, differences: Difference[]): NormalSchema | undefined {
  const added = groupBy(
    differences.flatMap(({ undeclared }) => undeclared ?? []),
    ({ holder }) => holder,
  );
  const amend = (node: JsonObject): JsonObject => {
    const amended = mapSubschemas(node, 'json-schema', (inner) => (isObject(inner) ? amend(inner) : inner));
    const forbidden = added.get(node)?.map(({ name }) => [name, false] as const);
    if (!forbidden) return amended;
    return withKeys(amended, {
      properties: objectFrom(new Map([...forbidden, ...Object.entries(propertiesOf(amended))])),
    });
  };
  return added.size > 0 ? normalise(amend(root)) : undefined;
}

/** Where to forbid a name: in an old object that lists its parameters and does not constrain others. */
export function undeclaredIn(
  place: Place,
  { parts }: Variant,
  siblings: Variant[],
  name: string,
): Difference['undeclared'] {
  const speaksOfIt = (part: NormalSchema): unknown =>
    part.required?.includes(name) ||
    (part.additionalProperties !== undefined && !saysNothingOfOthers(part)) ||
    (part.patternProperties ?? part.unevaluatedProperties ?? part.propertyNames);
  if (parts.some(speaksOfIt)) return undefined;
  const sharedWithDeclarers = siblings.flatMap((other) =>
    propertiesIn(other.parts).has(name) ? other.parts : [],
  );
  // A tool without parameters lists none, whereas an inner object without any is free-form.
  const holder = parts.find(
    (part) => (part.properties ?? !place.within) && !sharedWithDeclarers.includes(part),
  );
  return isObject(holder?.written) ? { holder: holder.written, name } : undefined;
}

/** Libraries write out the default, that other properties are allowed, next to the parameters that they list. */
function saysNothingOfOthers({ written }: NormalSchema): boolean {
  if (!isObject(written) || Object.keys(propertiesOf(written)).length === 0) return false;
  return written.additionalProperties === true || sameJson(written.additionalProperties, {});
}
