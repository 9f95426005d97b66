import {
  arrayOf,
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import type { SignatureParameter } from '../../code/languages/python/functions.js';
import { formOf, unionMembers } from '../../code/languages/python/types.js';
import type { Node } from '../../code/syntax/tree.js';
import { own } from '../../model/json/value.js';
import { schemaAt, withMembers } from './schemas.js';

const TYPES: Readonly<Record<string, string>> = {
  str: 'STRING',
  int: 'INTEGER',
  float: 'NUMBER',
  bool: 'BOOLEAN',
  list: 'ARRAY',
  List: 'ARRAY',
};

/**
 * The parameters that Google's SDK and its Agent Development Kit generate for a function, without Pydantic. Only simple
 * types are the same in all releases. `rest` is what a release may add to each schema.
 */
export function declaredParameters(
  parameters: readonly SignatureParameter[],
  node: Node,
  rest?: Unknown,
): Value {
  const schemaOf = (given: Value | undefined, place: Node): Value => {
    const members = given ? unionMembers(given) : [];
    const [type, another] = members.filter((one) => !isNothing(one));
    const { name = '', args = [] } = formOf(type) ?? {};
    const isEnum = name === 'Literal' && args.every((one) => stringIn(one) !== undefined);
    const written = isEnum ? 'STRING' : own(TYPES, name);
    const isNullable = members.length > 1;
    if (!written || another || (rest && isNullable))
      return unknown(place, "tooldef does not know how Google's library converts this type");
    return {
      ...schemaAt(place, {
        type: written,
        enum: isEnum ? arrayOf(place, [...args]) : undefined,
        items: !isEnum && args[0] ? schemaOf(args[0], place) : undefined,
        nullable: isNullable || undefined,
      }),
      rest,
    };
  };
  const properties = objectOf(node);
  const required = arrayOf(node, []);
  for (const { name, key, place, takes, type, default: fallback } of parameters) {
    if (takes === 'arguments' || takes === 'keywords') continue;
    const schema = schemaOf(type, place);
    const hasDefault = fallback !== undefined && !isNothing(fallback);
    const value = withMembers(schema, {
      default: hasDefault ? unknown(place, 'only some versions of the library send it') : undefined,
    });
    properties.members.set(name, { key, value });
    if (hasDefault) continue;
    const isNeverNone = type && unionMembers(type).every((one) => one.kind === 'class' || formOf(one));
    if (isNeverNone && !fallback) required.items.push(scalar(key, name));
    else if (schema.kind !== 'object' || isNeverNone) required.rest ??= unknownFrom(place, schema);
  }
  return properties.members.size > 0
    ? { ...schemaAt(node, { type: 'OBJECT', properties, required }), rest }
    : scalar(node, null);
}
