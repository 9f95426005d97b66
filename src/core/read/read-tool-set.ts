import type { ParsedDocument } from '../documents/parse.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Format } from '../model/format.js';
import { FILE_START } from '../model/source-file.js';
import { failedToolSet, type ToolSet } from '../model/tool-set.js';
import { findCandidates } from './containers.js';
import { whyNoTools } from './no-tools.js';
import { readList } from './read-list.js';
import { isSurelyTool, mayBeTools } from './recognise.js';
import { exceededLimit } from './size.js';

/**
 * Why a document is being read. A `discovered` one must prove that it holds tools. A `claimed` one lies where the
 * config says that tools are, so a fault in its text is reported. A `named` one must hold tools.
 */
export type FoundBy = 'discovered' | 'claimed' | 'named';

export interface ReadOptions {
  foundBy: FoundBy;
  from?: Format | undefined;
}

/** Reads the tools of a document. Undefined if it has none and need not have any. */
export function readToolSet(parsed: ParsedDocument, options: ReadOptions & { foundBy: 'named' }): ToolSet;
export function readToolSet(parsed: ParsedDocument, options: ReadOptions): ToolSet | undefined;
export function readToolSet(parsed: ParsedDocument, { foundBy, from }: ReadOptions): ToolSet | undefined {
  const { document } = parsed;
  // Nobody asked for a file that was only found, so its size must not fail the run.
  const atMost = foundBy === 'named' ? undefined : 'warning';
  const diagnostics = parsed.diagnostics.map((each): Diagnostic =>
    each.rule === 'limit-exceeded' ? { ...each, atMost } : each,
  );
  if (!document.values) return { document, lists: [], diagnostics };

  const candidates = findCandidates(document.values);
  const sure = candidates.filter(({ entries, container }) =>
    entries.some((entry) => isSurelyTool(entry, container)),
  );
  const chosen =
    sure.length > 0 || foundBy !== 'named' ? sure : candidates.filter((list) => mayBeTools(list, from));
  if (chosen.length === 0 && foundBy !== 'named') return undefined;
  const exceeded = exceededLimit(chosen);
  if (exceeded)
    return failedToolSet(document, { rule: 'limit-exceeded', ...exceeded, span: FILE_START, atMost });

  const lists = chosen.flatMap((found) => {
    const list = readList(document, found, from, diagnostics);
    return list ? [{ ...list, container: found.container, path: found.path }] : [];
  });
  const holdsTools =
    lists.some(({ tools }) => tools.length > 0) || diagnostics.some(({ rule }) => rule === 'mixed-formats');
  if (holdsTools) return { document, lists, diagnostics };
  return { document, lists: [], diagnostics: [whyNoTools(document, candidates)] };
}
