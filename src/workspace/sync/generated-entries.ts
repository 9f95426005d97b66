import { isNewName } from '../../core/transform/adapt/names.js';
import { isObject, type Json, type JsonObject } from '../../core/model/json/value.js';
import { toolsInOutput } from '../../core/read/read-output.js';

/** What a document contains, by name, if it is of a kind that tooldef writes: tools, or a map of renamed tools. */
export function entriesByName(document: Json): Map<string, Json> {
  if (isNamesMap(document)) return new Map(Object.entries(document));
  const origins = toolsInOutput(document).map(({ origin }) => origin);
  return new Map(origins.flatMap(({ name, entry }) => (name === undefined ? [] : [[name, entry] as const])));
}

export function isOfGeneratedKind(document: Json | undefined): boolean {
  return document !== undefined && (isNamesMap(document) || entriesByName(document).size > 0);
}

function isNamesMap(document: Json): document is JsonObject {
  return (
    isObject(document) &&
    Object.entries(document).every(([name, old]) => typeof old === 'string' && isNewName(name))
  );
}
