import { isNewName } from '../../core/adapt/names.js';
import { openaiFunctions } from '../../core/formats/openai-functions.js';
import { emptyDocument } from '../../core/model/document.js';
import { isObject, type Json, type JsonObject } from '../../core/model/json/value.js';
import type { ToolList } from '../../core/model/tool.js';
import { findCandidates, type CandidateList } from '../../core/read/containers.js';
import { readList } from '../../core/read/read-list.js';

/** What a document holds, by name, if it is of a kind that tooldef writes: tools, or a map of renamed tools. */
export function entriesByName(document: Json): Map<string, Json> {
  if (isNamesMap(document)) return new Map(Object.entries(document));
  const lists = findCandidates([document]).flatMap(
    (found) => readList(emptyDocument(''), found, undefined, []) ?? readBare(found) ?? [],
  );
  const origins = lists.flatMap(({ tools }) => tools.map(({ origin }) => origin));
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

/** Functions without parameters carry no marker, and are known by standing in a list with nothing else to them. */
function readBare(found: CandidateList): ToolList | undefined {
  const list =
    found.container === 'single' ? undefined : readList(emptyDocument(''), found, openaiFunctions, []);
  return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : undefined;
}
