import type { Format } from '../model/format.js';
import { LIMITS } from '../model/input-limits.js';
import { decode } from '../documents/decode.js';
import { NO_TEXT } from '../documents/parse.js';
import type { Severity } from '../model/report.js';
import { readSource, sourcePastLimit, type ReadOptions, type ToolSet } from './read-tool-set.js';
import { showsToolMarkers } from './sniff.js';

/** Decodes, parses and reads a file, unless it is past the size limit. */
export function sourceFromBytes(
  file: string,
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<ToolSet | undefined> {
  const decoded = decode(bytes);
  if (bytes.length <= LIMITS.fileBytes) return readSource(file, decoded, options);
  if (options.foundBy === 'discovered' && !showsToolMarkers(decoded.text)) return Promise.resolve(undefined);
  const message = `Larger than ${LIMITS.fileBytes / 2 ** 20} MiB, which is tooldef's limit for one file. The file was not checked; split it.`;
  return Promise.resolve(sourcePastLimit(file, '', message, options.foundBy));
}

/** A file that the user wants converted, and that therefore always gives a source, if only one with problems. */
export async function readNamedSource(
  file: string,
  bytes: Uint8Array,
  from: Format | undefined,
): Promise<ToolSet> {
  return (await sourceFromBytes(file, bytes, { foundBy: 'named', from, exact: true })) as ToolSet;
}

/** A file that has no text to show, and one problem. */
export function unreadSource(file: string, severity: Severity, problem: string): ToolSet {
  return {
    file,
    parsed: NO_TEXT,
    lists: [],
    problems: [{ rule: 'unreadable-file', severity, file, at: [], problem }],
  };
}
