import { UserError } from '../model/errors.js';
import { existingPart, type Path } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import { Lines } from '../model/lines.js';
import { FILE_START, type Span } from '../model/source-file.js';
import type { ParsedDocument } from './parse-document.js';

export interface OwnFile {
  value: Json | undefined;
  /** The location of a value, as `file:line:column`. */
  placeOf: (path: Path) => string;
}

/** Opens one of tooldef's own files. An error in it stops the run, and does not become a finding. */
export function openOwnFile({ document, diagnostics }: ParsedDocument): OwnFile {
  const { name, file, values = [] } = document;
  const placeAt = (span: Span = FILE_START): string => {
    const { line, column } = new Lines(file.text).position(span);
    return `${name}:${line}:${column}`;
  };
  const fault = diagnostics.find(({ rule }) => rule !== 'non-standard-json');
  if (fault)
    throw new UserError([`${placeAt(fault.span)}:`, fault.message, fault.help ?? ''].join(' ').trimEnd());

  const placeOf = (path: Path, index = 0): string =>
    placeAt(document.locate([existingPart(values, [index, ...path])])[0]?.span);
  const extra = values.findIndex((value, i) => i > 0 && value !== null);
  if (extra > 0) throw new UserError(`${placeOf([], extra)}: Only one document is allowed here.`);
  return { value: values[0], placeOf };
}
