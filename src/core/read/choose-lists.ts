import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import type { Json } from '../model/json/value.js';
import type { CandidateList } from './containers.js';
import { findAt } from './nested/at.js';
import { isRecording } from './nested/recognise.js';
import { findNested } from './nested/search.js';
import { mayBeTools, surelyHoldsTools } from './recognise.js';

/**
 * Why a document is being read. A `discovered` one must prove that it holds tools. A `claimed` one lies where the
 * config says that tools are, so a fault in its text is reported. A `named` one must hold tools.
 */
export type FoundBy = 'discovered' | 'claimed' | 'named';

export interface ReadOptions {
  foundBy: FoundBy;
  from?: Format | undefined;
  /** JSON Pointers to the tools, in which `*` stands for any key or index. */
  at?: readonly string[] | undefined;
}

/** The lists of a document that are read as tools: those that the user points at, or else those that show it. */
export function chooseLists(
  document: Document,
  values: Json[],
  atTop: readonly CandidateList[],
  { foundBy, from, at }: ReadOptions,
): CandidateList[] {
  const pointedAt = at ? findAt(values, at) : [];
  // A glob may also cover files of the usual kind, but other tools must not stand in for those of a named file.
  if (pointedAt.length > 0 || (at && foundBy === 'named')) return pointedAt;

  const sure = atTop.filter(surelyHoldsTools);
  // The reader of code has searched it already, and knows what each unknown part may change.
  const isSearched =
    !document.unknownParts?.length && !(foundBy === 'discovered' && isRecording(document.name));
  const found = isSearched ? [...sure, ...findNested(values, sure)] : sure;
  return found.length > 0 || foundBy !== 'named' ? found : atTop.filter((list) => mayBeTools(list, from));
}
