import { groupBy } from '../model/collections.js';
import { writtenPath, type Location } from '../model/document.js';
import { Lines } from '../model/lines.js';
import {
  FILE_START,
  type Notation,
  type Position,
  type SourceFile,
  type SourceRange,
  type Span,
} from '../model/source-file.js';

/** A range with its lines and columns. */
export interface Place {
  file: SourceFile;
  position: Position;
  lines: Lines;
  isApproximate: boolean;
  notation?: Notation | undefined;
}

/** Finds where locations are written, asking each document once for all of its own. */
export function locateAll(
  locations: readonly (Location & { span?: Span | undefined })[],
): (location: Location) => Place {
  const ranges = new Map<Location, SourceRange | undefined>();
  for (const [document, group] of groupBy(locations, (location) => location.document)) {
    const byPath = group.filter(({ span }) => !span);
    const found = byPath.length > 0 ? document.locate(byPath.map(writtenPath)) : [];
    byPath.forEach((location, i) => ranges.set(location, found[i]));
    for (const location of group)
      if (location.span) ranges.set(location, { file: document.file, span: location.span });
  }
  return (location) => {
    const {
      file,
      span,
      isApproximate = false,
      notation,
    } = ranges.get(location) ?? { file: location.document.file, span: FILE_START };
    const lines = linesIn(file);
    return { file, lines, position: lines.position(span), isApproximate, notation };
  };
}

const indexed = new WeakMap<SourceFile, Lines>();

export function linesIn(file: SourceFile): Lines {
  let lines = indexed.get(file);
  if (!lines) indexed.set(file, (lines = new Lines(file.text)));
  return lines;
}
