import { decode, type DecodedText } from '../core/documents/decode.js';
import { parseJson } from '../core/documents/json/parse.js';
import { parseDocument, syntaxOf, type ParsedDocument } from '../core/documents/parse.js';
import type { ParseOptions, Syntax } from '../core/documents/parser.js';
import type { ToolSet } from '../core/model/tool-set.js';
import { readText } from '../core/read/read-text.js';
import type { ReadOptions } from '../core/read/read-tool-set.js';
import { mayHoldTools } from '../core/read/sniff.js';
import type { Parser } from '../core/documents/parser.js';
import { languageOf } from '../core/documents/code/syntax/language.js';
import { isSearchedByText, pointOutByText } from '../core/read/code/by-text.js';
import { mayBePastedCode } from '../core/read/code/sniff.js';
import { loadCode } from './code/load-code.js';
import { loadParser as loadCodeParser } from './code/load-parser.js';

/** The core is synchronous and takes its parser as an argument, so that a run loads only those that it needs. */
const PARSER_LOADERS: Record<Syntax, () => Promise<Parser>> = {
  json: () => Promise.resolve(parseJson),
  yaml: async () => (await import('../core/documents/yaml/parse.js')).parseYaml,
};

export function loadParser(name: string, { text }: DecodedText): Promise<Parser> {
  return PARSER_LOADERS[syntaxOf(name, text)]();
}

export async function loadDocument(
  name: string,
  decoded: DecodedText,
  options: ParseOptions = {},
): Promise<ParsedDocument> {
  return parseDocument(name, decoded, await loadParser(name, decoded), options);
}

/** The tools of a file's bytes. Undefined for a file that has nothing to do with tools. */
export function loadToolSet(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions & ParseOptions & { foundBy: 'named' },
): Promise<ToolSet>;
export function loadToolSet(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions & ParseOptions,
): Promise<ToolSet | undefined>;
export async function loadToolSet(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions & ParseOptions,
): Promise<ToolSet | undefined> {
  const decoded = decode(bytes);
  const language = languageOf(name);
  if (language) return loadCode(name, decoded, language, options);
  if (options.foundBy !== 'named' && isSearchedByText(name)) return pointOutByText(name, decoded.text);
  if (options.foundBy === 'discovered' && !mayHoldTools(decoded.text)) return undefined;
  const asData = readText(name, decoded, await loadParser(name, decoded), options);
  if (!mayBePastedCode(name, decoded.text, asData)) return asData;
  const { readPasted } = await import('../core/read/code/read-pasted.js');
  const parsers = { javascript: await loadCodeParser('javascript'), python: await loadCodeParser('python') };
  return readPasted(name, decoded, parsers, options) ?? asData;
}
