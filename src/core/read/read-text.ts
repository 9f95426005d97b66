import type { DecodedText } from '../documents/decode.js';
import { parseDocument, type ParsedDocument } from '../documents/parse-document.js';
import type { ParseOptions, Parser } from '../documents/parser.js';
import { failedToolSet, type ToolSet } from '../model/tool-set.js';
import { isTestOrExternal } from './file-roles.js';
import { isRecording } from './nested/evidence.js';
import { readToolSet, type ReadOptions } from './read-tool-set.js';
import { isTemplate, showsToolMarkers, TOOL_MARKER } from './sniff.js';

/** Parses a text and reads its tools. Undefined for a file that has nothing to do with tools. */
export function readText(
  name: string,
  decoded: DecodedText,
  parser: Parser,
  options: ReadOptions & ParseOptions,
): ToolSet | undefined {
  const parsed = parseDocument(name, decoded, parser, { exact: options.exact, toolMarker: TOOL_MARKER });
  if (parsed.document.values || options.foundBy === 'named') return readToolSet(parsed, options);
  return unparsedFile(parsed, decoded.text, options);
}

/** The diagnostic for a discovered file that does not parse or exceeds a limit. */
function unparsedFile(
  { document, diagnostics }: ParsedDocument,
  text: string,
  { foundBy }: ReadOptions,
): ToolSet | undefined {
  const showsTools = showsToolMarkers(text);
  if (foundBy === 'discovered' && !showsTools) return undefined;
  const isTestData =
    foundBy === 'discovered' && (isTestOrExternal(document.name) || isRecording(document.name));
  const [fault] = diagnostics;
  if (fault?.rule === 'limit-exceeded')
    return failedToolSet(document, { ...fault, atMost: showsTools && !isTestData ? undefined : 'warning' });
  if (foundBy === 'claimed' || !isTemplate(text)) return { document, lists: [], diagnostics };
  if (isTestData) return undefined;
  return failedToolSet(document, {
    rule: 'not-checked',
    span: fault?.span,
    message:
      'This file appears to define tools but was not checked, because it is a template or uses custom YAML tags.',
    help: 'Check the rendered file instead, and add this one to "exclude".',
  });
}
