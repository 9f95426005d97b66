import type { ParsedDocument } from '../documents/parse.js';
import type { ToolSet } from '../model/tool-set.js';
import { chooseLists, type ReadOptions } from './choose-lists.js';
import { findCandidates } from './containers.js';
import { markOtherProvider } from './named-provider.js';
import { separateHost } from './nested/host.js';
import { nothingAt } from './no-tools.js';
import { readLists } from './read-lists.js';

export type { FoundBy, ReadOptions } from './choose-lists.js';

/** Reads the tools of a document. Undefined if it has none and need not have any. */
export function readToolSet(parsed: ParsedDocument, options: ReadOptions & { foundBy: 'named' }): ToolSet;
export function readToolSet(parsed: ParsedDocument, options: ReadOptions): ToolSet | undefined;
export function readToolSet(parsed: ParsedDocument, options: ReadOptions): ToolSet | undefined {
  const { foundBy, from, at } = options;
  const { document, diagnostics } = parsed;
  if (!document.values) return { document, lists: [], diagnostics };

  const candidates = findCandidates(document.values);
  const chosen = chooseLists(document, document.values, candidates, options);
  if (chosen.length === 0 && at) {
    const atMost = foundBy === 'named' ? undefined : 'warning';
    return { document, lists: [], diagnostics: [{ ...nothingAt(document, at), atMost }] };
  }
  if (chosen.length === 0 && foundBy !== 'named') return undefined;
  return readLists(document, chosen, {
    from,
    candidates: at ? chosen : candidates,
    diagnostics: [...diagnostics],
    afterReading(list, found) {
      const isDeclared = (at ?? from) !== undefined;
      if (!isDeclared) markOtherProvider(list, found);
      if (found.container === 'nested') separateHost(list, found, isDeclared);
    },
  });
}
