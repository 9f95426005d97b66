import { own } from '../model/json/value.js';
import type { NormalSchema } from './normal-schema.js';

/** The subschemas that apply to a property of that name. */
export function schemasForProperty(
  { properties, patternProperties, additionalProperties }: NormalSchema,
  name: string,
  matches: (pattern: string, name: string) => boolean,
): NormalSchema[] {
  const declared = properties && own(properties, name);
  const schemas = declared ? [declared] : [];
  for (const [pattern, inner] of patternProperties ? Object.entries(patternProperties) : [])
    if (matches(pattern, name)) schemas.push(inner);
  return schemas.length === 0 && additionalProperties ? [additionalProperties] : schemas;
}

/** The subschema that applies to the item at an index. */
export function schemaForItem({ prefixItems, items }: NormalSchema, index: number): NormalSchema | undefined {
  return prefixItems?.[index] ?? items;
}
