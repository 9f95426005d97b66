import { parseJavaScript } from '../documents/code/syntax/javascript/parse.js';
import { parsePython } from '../documents/code/syntax/python/parse.js';
import type { DecodedText } from '../documents/decode.js';
import { PARSERS } from '../documents/parsers.js';
import type { ToolSet } from '../model/tool-set.js';
import { chooseReader } from './choose-reader.js';
import { readCode, type CodeOptions } from './code/read-code.js';
import { readSnippet } from './paste/read-snippet.js';
import { readText } from './read-text.js';

const PROGRAM_PARSERS = { javascript: parseJavaScript, python: parsePython };

/** The tools of a text that the user passed, in any language. It imports every parser. */
export function readAnyText(
  name: string,
  decoded: DecodedText,
  options: CodeOptions & { foundBy: 'named' },
): ToolSet;
export function readAnyText(name: string, decoded: DecodedText, options: CodeOptions): ToolSet | undefined {
  const reader = chooseReader(name, decoded.text, 'named');
  switch (reader.kind) {
    case 'data':
      return readText(name, decoded, PARSERS[reader.language], options);
    case 'code':
      return readCode(name, decoded, PROGRAM_PARSERS[reader.language], options);
    case 'snippet':
      return readSnippet(name, decoded, { ...reader, parse: PROGRAM_PARSERS[reader.language] }, options);
  }
}
