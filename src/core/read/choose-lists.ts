import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import type { Json } from '../model/json/value.js';
import type { CandidateList } from './containers.js';
import { findAt } from './nested/at.js';
import { isRecording } from './nested/evidence.js';
import { findNested } from './nested/search.js';
import { mayBeTools, certainlyHasTools } from './recognise.js';

/**
 * Why a document is being read. A `discovered` one must prove that it contains tools. A `claimed` one is in a place where the
 * config says that tools are, so a problem in its text is reported. A `named` one must contain tools.
 */
export type FoundBy = 'discovered' | 'claimed' | 'named';

export interface ReadOptions {
  foundBy: FoundBy;
  from?: Format | undefined;
  /** JSON Pointers to the tools, in which `*` matches any key or index. */
  at?: readonly string[] | undefined;
}

/** The lists of a document that are read as tools: those that the user points at, or else those that are recognised. */
export function chooseLists(
  document: Document,
  values: Json[],
  atTop: readonly CandidateList[],
  { foundBy, from, at }: ReadOptions,
): CandidateList[] {
  const pointedAt = at ? findAt(values, at) : [];
  // A glob may also match ordinary tool files, but in a named file other tools must not replace the requested ones.
  if (pointedAt.length > 0 || (at && foundBy === 'named')) return pointedAt;

  const sure = atTop.filter(certainlyHasTools);
  // The reader of code has searched it already, and knows what each unknown part may change.
  const isSearched =
    !document.unknownParts?.length && !(foundBy === 'discovered' && isRecording(document.name));
  const found = isSearched ? [...sure, ...findNested(values, sure)] : sure;
  return found.length > 0 || foundBy !== 'named' ? found : atTop.filter((list) => mayBeTools(list, from));
}
