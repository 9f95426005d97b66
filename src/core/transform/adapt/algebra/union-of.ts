import { unique } from '../../../model/collections.js';
import { compact, isObject, type Json, type JsonObject } from '../../../model/json/value.js';
import { fitsType, listAt, strings } from '../../../schema/query.js';
import { allowsAnything, distinct, typesOfValues, typeValue, valuesOf } from './constraints.js';
import type { SchemaEditor } from '../schema-editor.js';

/** One schema for a value that any of the versions allows. Listed values become one `enum`. */
export function unionOf(versions: readonly Json[], editor: SchemaEditor): JsonObject {
  const all = distinct(versions.map((version) => (isObject(version) ? version : {})));
  const [first = {}] = all;
  if (all.length < 2) return first;
  const description =
    unique(strings(all.map((version) => version.description ?? null))).join('\n\n') || undefined;
  const shapes = distinct(all.map((version) => editor.without(version, ['description', 'title'])));
  const widest = shapes.length === 1 ? first : all.find(allowsAnything);
  if (widest) return editor.edit(widest, { description });

  if (all.every(isListOfValues)) {
    const values = distinct(all.flatMap((version) => valuesOf(version) ?? []));
    return editor.derive(
      first,
      compact({ type: typeValue(typesOfValues(values)), description, enum: values }),
    );
  }
  const isBareUnion = (version: JsonObject): boolean => Object.keys(version).join() === 'anyOf';
  const branches = all.flatMap((version) => (isBareUnion(version) ? listAt(version, 'anyOf') : [version]));
  return editor.derive(first, { anyOf: distinct(branches) });
}

function isListOfValues(schema: JsonObject): boolean {
  const says = (keyword: string): boolean =>
    ['type', 'enum', 'const', 'title', 'description'].includes(keyword);
  return (
    Object.keys(schema).every(says) && (valuesOf(schema)?.every((value) => fitsType(value, schema)) ?? false)
  );
}
