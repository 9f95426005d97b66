import type { Path } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import { words } from '../model/text.js';
import { TYPE_NAMES } from './keywords.js';
import { pathOf, type SchemaIndex, type SchemaNode } from './schema-index.js';
import { isTypeName } from './shapes.js';

const FOREIGN_NAMES = new Map(
  Object.entries({
    string: 'str text char',
    integer: 'int long short int32 int64 uint bigint',
    number: 'float double decimal float32 float64 numeric',
    boolean: 'bool',
    array: 'list tuple arraylist',
    object: 'dict dictionary map hashmap hashtable',
    null: 'none nonetype nil',
  }).flatMap(([type, names]) => words(`${type} ${names}`).map((name) => [name, type])),
);

/** The JSON Schema type that a name from a programming language represents, in any letter case. */
export function meantType(name: string): string | undefined {
  return FOREIGN_NAMES.get(name.toLowerCase());
}

export interface WrittenType {
  name: Json;
  node: SchemaNode;
  at: Path;
}

/** Every entry of a "type", alone or in a list, that is not one of the seven names as JSON Schema spells them. */
export function irregularTypesIn(index: SchemaIndex): WrittenType[] {
  const irregular: WrittenType[] = [];
  for (const node of index.withMalformed('type')) {
    const { type = null } = node.schema;
    if (!Array.isArray(type)) irregular.push({ name: type, node, at: pathOf(node, 'type') });
    else {
      for (const [i, name] of type.entries())
        if (!isTypeName(name)) irregular.push({ name, node, at: pathOf(node, 'type', i) });
    }
  }
  return irregular;
}

export function isMiscased(name: Json): name is string {
  return typeof name === 'string' && TYPE_NAMES.includes(name.toLowerCase());
}
