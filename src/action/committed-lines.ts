// An earlier step may have changed a file, but GitHub shows the lines of a commit.
import { decode } from '../core/documents/decode.js';
import { readBytes } from '../workspace/files/read-file.js';
import type { Place } from './checkouts.js';
import { mapLines, type LineMap } from './line-map.js';

const maps = new WeakMap<Place, LineMap | undefined>();

/** Maps the lines of a file as it was read to the lines of another version. */
export function lineMapTo(version: Uint8Array, { absolute }: Place): LineMap | undefined {
  try {
    return mapLines(decode(readBytes(absolute)).text, decode(version).text);
  } catch {
    // A finding can be about a file that cannot be read.
    return undefined;
  }
}

/** The number that a line has in the commit that is checked out. Undefined if that commit lacks the line. */
export function committedLine(place: Place, line: number): number | undefined {
  const { checkout, path } = place;
  const state = checkout.stateOf(path);
  if (state !== 'changed') return state === 'committed' ? line : undefined;
  if (!maps.has(place)) {
    const committed = checkout.fileAt('HEAD', path);
    maps.set(place, committed && lineMapTo(committed, place));
  }
  const mapped = maps.get(place)?.[line - 1];
  return mapped?.exact ? mapped.line : undefined;
}
