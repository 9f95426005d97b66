import { languageOf } from '../core/code/syntax/language.js';
import type { LanguageId } from '../core/code/syntax/tree.js';
import type { CodeOptions } from '../core/read/code/read-project.js';
import { decode, type DecodedText } from '../core/documents/decode.js';
import { parseJson } from '../core/documents/json/parse-json.js';
import { parseDocument, syntaxOf, type ParsedDocument } from '../core/documents/parse-document.js';
import type { ParseOptions, Parser, Syntax } from '../core/documents/parser.js';
import type { ToolSet } from '../core/model/tool-set.js';
import { readText } from '../core/read/read-text.js';
import type { ReadOptions } from '../core/read/read-tool-set.js';
import { chooseReader } from '../core/read/choose-reader.js';
import { isSearchedByText, findToolsByText } from '../core/read/code/other-languages.js';
import { loadLanguage } from './code/load-language.js';

/** The core is synchronous and takes its parser as an argument, so that a run loads only those that it needs. */
const PARSER_LOADERS: Record<Syntax, () => Promise<Parser>> = {
  json: () => Promise.resolve(parseJson),
  yaml: async () => (await import('../core/documents/yaml/parse-yaml.js')).parseYaml,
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
  if (languageOf(name) === 'go') return (await codeReaderFor(name, 'go', options))(decoded);
  const unread = isSearchedByText(name) ? findToolsByText(name, decoded.text) : undefined;
  if (unread) return unread;
  const reader = chooseReader(name, decoded.text, options.foundBy);
  if (!reader) return undefined;
  switch (reader.kind) {
    case 'data':
      return readText(name, decoded, await PARSER_LOADERS[reader.language](), options);
    case 'code':
      return (await codeReaderFor(name, reader.language, options))(decoded);
    case 'snippet': {
      const { readSnippet } = await import('../core/read/paste/read-snippet.js');
      return readSnippet(
        decoded,
        reader,
        await codeReaderFor(name, reader.language, { ...options, isPasted: true }),
      );
    }
  }
}

/** For a text of code that has no project around it. */
async function codeReaderFor(
  name: string,
  language: LanguageId,
  options: CodeOptions,
): Promise<(decoded: DecodedText) => ToolSet | undefined> {
  const [{ readAlone }, support] = await Promise.all([
    import('../core/read/code/read-alone.js'),
    loadLanguage(language),
  ]);
  return (decoded) => readAlone(name, decoded, support, options);
}
