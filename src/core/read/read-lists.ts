import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import { FILE_START } from '../model/source-file.js';
import { failedToolSet, type ToolSet, type WrittenList } from '../model/tool-set.js';
import type { ToolList } from '../model/tool.js';
import type { CandidateList } from './containers.js';
import { whyNoTools } from './no-tools.js';
import { readList } from './read-list.js';
import { exceededLimit } from './size.js';

interface ListOptions {
  from: Format | undefined;
  /** All the lists that were considered, which explain it if there are no tools. */
  candidates: readonly CandidateList[];
  /** The problems of the text. */
  diagnostics?: Diagnostic[];
  afterReading?: (list: ToolList, found: CandidateList) => void;
}

/** Reads the chosen lists of a document. */
export function readLists(
  document: Document,
  chosen: CandidateList[],
  { from, candidates, diagnostics = [], afterReading }: ListOptions,
): ToolSet {
  const exceeded = exceededLimit(chosen, document.mostValues);
  if (exceeded) return failedToolSet(document, { rule: 'limit-exceeded', ...exceeded, span: FILE_START });

  const lists: WrittenList[] = [];
  for (const found of chosen) {
    const list = readList(document, found, from, diagnostics);
    if (!list) continue;
    afterReading?.(list, found);
    lists.push({ container: found.container, path: found.path, ...list });
  }
  const holdsTools =
    lists.some(({ tools }) => tools.length > 0) || diagnostics.some(({ rule }) => rule === 'mixed-formats');
  if (holdsTools) return { document, lists, diagnostics };
  return { document, lists: [], diagnostics: [whyNoTools(document, candidates)] };
}
