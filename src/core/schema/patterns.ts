import type { Path } from '../model/json/path.js';
import { isObject } from '../model/json/value.js';
import { pathOf, SchemaIndex } from './schema-index.js';

/** Every regular expression in a schema: the values of "pattern" and the keys of "patternProperties". */
export function patternsIn(index: SchemaIndex): { pattern: string; at: Path }[] {
  const found: { pattern: string; at: Path }[] = [];
  for (const node of index.with('pattern')) {
    const { pattern } = node.schema;
    if (typeof pattern === 'string') found.push({ pattern, at: pathOf(node, 'pattern') });
  }
  for (const node of index.with('patternProperties')) {
    const { patternProperties } = node.schema;
    for (const pattern of isObject(patternProperties) ? Object.keys(patternProperties) : []) {
      found.push({ pattern, at: pathOf(node, 'patternProperties', pattern) });
    }
  }
  return found;
}
