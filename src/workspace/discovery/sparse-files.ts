import { dirname } from 'node:path';
import { decode } from '../../core/documents/decode.js';
import { groupBy } from '../../core/model/collections.js';
import type { Wording } from '../../core/model/diagnostic.js';
import { count } from '../../core/model/text.js';
import { isSearchedByText, findToolsByText } from '../../core/read/code/other-languages.js';
import { isCodeFile, mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { showsToolMarkers } from '../../core/read/sniff.js';
import { Blobs } from '../files/blobs.js';
import { indexEntries } from '../files/git-list.js';
import { repositoryRoot } from '../files/paths.js';

const HELP = 'Run "git sparse-checkout add", or limit the check with "include" or "exclude".';

/**
 * Findings for the files that a sparse checkout excludes, by path: a warning for each that appears to define tools, and
 * one for all whose content a partial clone lacks. A check never fetches anything.
 */
export function sparseWarnings(paths: readonly string[]): Map<string, Wording> {
  const [withTools, absent]: [string[], string[]] = [[], []];
  for (const [root, own] of groupBy(paths.toSorted(), (path) => repositoryRoot(dirname(path)) ?? '')) {
    const index = indexEntries(root);
    const idOf = (path: string): string => index?.get(path)?.id ?? '';
    const blobs = new Blobs(root, ['HEAD']);
    blobs.load(own.map(idOf).filter((id) => blobs.isLocal(id)));
    for (const path of own) {
      const content = blobs.isLocal(idOf(path)) ? blobs.get(idOf(path)) : undefined;
      if (!content) absent.push(path);
      else if (showsTools(path, decode(content).text)) withTools.push(path);
    }
  }
  const warning = ([first, ...others]: string[], what: string): [string, Wording][] => {
    const more = others.length > 0 ? ` This also applies to ${count(others.length, 'other file')}.` : '';
    const message = `This file ${what} but was not checked, because it is outside the sparse checkout.${more}`;
    return first === undefined ? [] : [[first, { message, help: HELP }]];
  };
  return new Map([
    ...withTools.flatMap((path) => warning([path], 'shows tools')),
    ...warning(absent, 'may contain tools'),
  ]);
}

function showsTools(path: string, text: string): boolean {
  if (isSearchedByText(path)) return findToolsByText(path, text) !== undefined;
  return isCodeFile(path) ? mayHoldToolsInCode(text, path) : showsToolMarkers(text);
}
