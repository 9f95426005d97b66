import { own } from '../model/json/value.js';
import type { NormalSchema } from './normal-schema.js';

/** The schemas that one schema holds a property of that name to. */
export function schemasForProperty(
  { properties = {}, patternProperties = {}, additionalProperties }: NormalSchema,
  name: string,
  matches: (pattern: string, name: string) => boolean,
): NormalSchema[] {
  const byPattern = Object.entries(patternProperties).filter(([pattern]) => matches(pattern, name));
  const named = [own(properties, name) ?? [], byPattern.map(([, inner]) => inner)].flat();
  return named.length === 0 && additionalProperties ? [additionalProperties] : named;
}

/** The schema that one schema holds the item at an index to. */
export function schemaForItem({ prefixItems, items }: NormalSchema, index: number): NormalSchema | undefined {
  return prefixItems?.[index] ?? items;
}
