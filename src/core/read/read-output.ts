import { openaiFunctions } from '../formats/openai-functions.js';
import { emptyDocument } from '../model/document.js';
import type { Json } from '../model/json/value.js';
import type { Tool, ToolList } from '../model/tool.js';
import { findCandidateLists, type CandidateList } from './containers.js';
import { readList } from './read-list.js';

/** The tools of a document that tooldef wrote, or may have written. Diagnostics are ignored. */
export function toolsInOutput(document: Json): Tool[] {
  return findCandidateLists([document]).flatMap(
    (found) => (readList(emptyDocument(''), found, undefined, []) ?? readBare(found))?.tools ?? [],
  );
}

/** Functions without parameters have no marker. They are recognised as list items that have no other fields. */
function readBare(found: CandidateList): ToolList | undefined {
  const list =
    found.container === 'single' ? undefined : readList(emptyDocument(''), found, openaiFunctions, []);
  return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : undefined;
}
