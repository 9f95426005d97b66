import type { ParsedDocument } from '../documents/parse-document.js';
import type { Document } from '../model/document.js';
import type { ToolSet } from '../model/tool-set.js';
import type { ResponseFormat } from '../model/tool.js';
import { chooseLists, type FoundBy, type ReadOptions } from './choose-lists.js';
import { findCandidateLists } from './containers.js';
import { markOtherProvider } from './named-provider.js';
import { separateHost } from './nested/host.js';
import { isRecording } from './nested/evidence.js';
import { nothingAt } from './no-tools.js';
import { readLists } from './read-lists.js';
import { findResponseFormats } from './response-formats.js';
import { mayHoldResponseFormats } from './sniff.js';

export type { FoundBy, ReadOptions } from './choose-lists.js';

/** Reads the tools of a document. Undefined if it has none and need not have any. */
export function readToolSet(parsed: ParsedDocument, options: ReadOptions & { foundBy: 'named' }): ToolSet;
export function readToolSet(parsed: ParsedDocument, options: ReadOptions): ToolSet | undefined;
export function readToolSet(parsed: ParsedDocument, options: ReadOptions): ToolSet | undefined {
  const { foundBy, from, at } = options;
  const { document, diagnostics } = parsed;
  if (!document.values) return { document, lists: [], diagnostics };

  const candidates = findCandidateLists(document.values);
  const chosen = chooseLists(document, document.values, candidates, options);
  if (chosen.length === 0 && at) {
    const atMost = foundBy === 'named' ? undefined : 'warning';
    return { document, lists: [], diagnostics: [{ ...nothingAt(document, at), atMost }] };
  }
  const responseFormats = responseFormatsIn(document, foundBy);
  if (chosen.length === 0 && responseFormats.length > 0)
    return { document, lists: [], responseFormats, diagnostics };
  if (chosen.length === 0 && foundBy !== 'named') return undefined;
  const toolSet = readLists(document, chosen, {
    from,
    candidates: at ? chosen : candidates,
    diagnostics: [...diagnostics],
    afterReading(list, found) {
      const isDeclared = (at ?? from) !== undefined;
      if (!isDeclared) markOtherProvider(list, found);
      if (found.container === 'nested') separateHost(list, found, isDeclared);
    },
  });
  if (responseFormats.length === 0) return toolSet;
  return {
    ...toolSet,
    responseFormats,
    diagnostics: toolSet.diagnostics.filter(({ rule }) => rule !== 'no-tools'),
  };
}

function responseFormatsIn(document: Document, foundBy: FoundBy): ResponseFormat[] {
  const { text } = document.file;
  const isSearched =
    (text === '' || mayHoldResponseFormats(text)) &&
    !(foundBy === 'discovered' && isRecording(document.name));
  return isSearched ? findResponseFormats(document) : [];
}
