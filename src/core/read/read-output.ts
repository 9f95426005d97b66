import { openaiFunctions } from '../formats/openai-functions.js';
import { emptyDocument } from '../model/document.js';
import type { Json } from '../model/json/value.js';
import type { Tool, ToolList } from '../model/tool.js';
import { findCandidates, type CandidateList } from './containers.js';
import { readList } from './read-list.js';

/** The tools of a document that tooldef has written, or may have. Their faults are not wanted. */
export function toolsInOutput(document: Json): Tool[] {
  return findCandidates([document]).flatMap(
    (found) => (readList(emptyDocument(''), found, undefined, []) ?? readBare(found))?.tools ?? [],
  );
}

/** Functions without parameters carry no marker, and are known by standing in a list with nothing else to them. */
function readBare(found: CandidateList): ToolList | undefined {
  const list =
    found.container === 'single' ? undefined : readList(emptyDocument(''), found, openaiFunctions, []);
  return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : undefined;
}
