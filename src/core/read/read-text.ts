import type { DecodedText } from '../documents/decode.js';
import { parseDocument } from '../documents/parse.js';
import type { ParseOptions, Parser } from '../documents/parser.js';
import type { ToolSet } from '../model/tool-set.js';
import { readToolSet, type ReadOptions } from './read-tool-set.js';
import { showsToolMarkers, TOOL_MARKER } from './sniff.js';

/** Parses a text and reads its tools. Undefined for a file that has nothing to do with tools. */
export function readText(
  name: string,
  decoded: DecodedText,
  parser: Parser,
  options: ReadOptions & ParseOptions,
): ToolSet | undefined {
  const parsed = parseDocument(name, decoded, parser, { exact: options.exact, toolMarker: TOOL_MARKER });
  const isUnrelated =
    !parsed.document.values && options.foundBy === 'discovered' && !showsToolMarkers(decoded.text);
  return isUnrelated ? undefined : readToolSet(parsed, options);
}
