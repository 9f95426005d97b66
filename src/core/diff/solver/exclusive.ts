import { memoise } from '../../model/collections.js';
import { own, type Json } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { alwaysApplied } from './schemas.js';

/**
 * A quick test that no value matches two branches: each lists distinct values, directly or for one required property.
 * Such a `oneOf` is equivalent to an `anyOf`, which is much cheaper to solve.
 */
export const areExclusive = memoise((branches: NormalSchema[]): boolean => {
  const parts = branches.map((branch) => alwaysApplied([branch]));
  const names = parts[0]?.flatMap(({ required = [] }) => required) ?? [];
  return (
    listOwnValues(parts) || names.some((name) => listOwnValues(parts.map((all) => requiredIn(all, name))))
  );
});

function listOwnValues(branches: NormalSchema[][]): boolean {
  const lists = branches.map((parts) => parts.find((part) => part.enum)?.enum);
  if (!lists.every((list) => list !== undefined)) return false;
  const values = lists.flat();
  return values.every(isScalar) && new Set(values).size === values.length;
}

/** The schemas of a property that every valid value must have. */
function requiredIn(parts: NormalSchema[], name: string): NormalSchema[] {
  const isCertain =
    parts.some(({ type }) => type?.join() === 'object') &&
    parts.some(({ required }) => required?.includes(name));
  return isCertain ? alwaysApplied(parts.flatMap(({ properties = {} }) => own(properties, name) ?? [])) : [];
}

function isScalar(value: Json): boolean {
  return value === null || typeof value !== 'object';
}
