import { UserError } from '../model/errors.js';
import { existingPart, type Path } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import type { DecodedText } from './decode.js';
import { Lines } from '../model/lines.js';
import { parseText } from './parse.js';
import { FILE_START, type Span } from '../model/document.js';

export interface OwnFile {
  value: Json | undefined;
  placeOf: (path: Path) => Promise<string>;
}

/** Parses one of tooldef's own files, where a fault stops the run rather than become a finding. */
export async function parseOwnFile(file: string, { text, problem }: DecodedText): Promise<OwnFile> {
  const parsed = await parseText(file, text);
  const placeAt = (span: Span = FILE_START): string => {
    const { line, column } = new Lines(text).position(span);
    return `${file}:${line}:${column}`;
  };
  const fault = problem ?? parsed.problems.find(({ rule }) => rule !== 'non-standard-json');
  if (fault) throw new UserError(`${placeAt(fault.span)}: ${fault.message}`);
  const documents = parsed.documents ?? [];
  const placeOf = async (path: Path, document = 0): Promise<string> =>
    placeAt((await parsed.locate([existingPart(documents, [document, ...path])]))[0]);
  const extra = documents.findIndex((document, i) => i > 0 && document !== null);
  if (extra > 0) throw new UserError(`${await placeOf([], extra)}: Only one document is allowed here.`);
  return { value: documents[0], placeOf };
}
