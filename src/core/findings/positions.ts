import { groupBy } from '../model/collections.js';
import { writtenPath, type Location } from '../model/document.js';
import { valueAt } from '../model/json/path.js';
import { Lines } from '../model/lines.js';
import {
  FILE_START,
  type Notation,
  type Position,
  type SourceFile,
  type SourceRange,
  type Span,
} from '../model/source-file.js';
import { spanInsideString } from './inside-string.js';

/** A range with its lines and columns. */
export interface Place {
  file: SourceFile;
  position: Position;
  lines: Lines;
  isApproximate: boolean;
  notation?: Notation | undefined;
  call?: string | undefined;
  usedAt?: Pick<Place, 'file' | 'position'> | undefined;
}

/** Finds where locations are written, asking each document once for all of its own. */
export function locateAll(
  locations: readonly (Location & { span?: Span | undefined })[],
): (location: Location) => Place {
  const ranges = new Map<Location, SourceRange | undefined>();
  for (const [document, group] of groupBy(locations, (location) => location.document)) {
    const byPath = group.filter(({ span }) => !span);
    const found =
      byPath.length > 0
        ? document.locate(
            byPath.map(writtenPath),
            byPath.map(({ at }) => at),
          )
        : [];
    byPath.forEach((location, i) => ranges.set(location, found[i] && narrowed(found[i], location)));
    for (const location of group)
      if (location.span) ranges.set(location, { file: document.file, span: location.span });
  }
  return (location) => {
    const range: SourceRange = ranges.get(location) ?? { file: location.document.file, span: FILE_START };
    const { file, span, isApproximate = false, notation, call, usedAt: use } = range;
    const lines = linesIn(file);
    const usedAt = use && { file: use.file, position: linesIn(use.file).position(use.span) };
    return { file, lines, position: lines.position(span), isApproximate, notation, call, usedAt };
  };
}

/** The range of the part of a string that a location means, where that can be found in the source. */
function narrowed(range: SourceRange, { document, at, inText }: Location): SourceRange {
  const value = inText && !range.isApproximate ? valueAt(document.values, at) : undefined;
  if (!inText || typeof value !== 'string') return range;
  return { ...range, span: spanInsideString(range.file.text, range.span.start, value, inText) ?? range.span };
}

const indexed = new WeakMap<SourceFile, Lines>();

export function linesIn(file: SourceFile): Lines {
  let lines = indexed.get(file);
  if (!lines) indexed.set(file, (lines = new Lines(file.text)));
  return lines;
}
