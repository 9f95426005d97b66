import type { LanguageId } from '../code/syntax/tree.js';
import { parsePython } from '../documents/code/syntax/python/parse.js';
import type { DecodedText } from '../documents/decode.js';
import { PARSERS } from '../documents/parsers.js';
import { JAVASCRIPT } from '../libraries/javascript/registry.js';
import type { ToolSet } from '../model/tool-set.js';
import { chooseReader } from './choose-reader.js';
import { readAlone } from './code/read-alone.js';
import { readCode, type CodeOptions } from './code/read-code.js';
import { readSnippet } from './paste/read-snippet.js';
import { readText } from './read-text.js';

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
      return readCodeText(name, decoded, reader.language, options);
    case 'snippet':
      return readSnippet(decoded, reader, (program) =>
        readCodeText(name, program, reader.language, { ...options, isPasted: true }),
      );
  }
}

function readCodeText(
  name: string,
  decoded: DecodedText,
  language: LanguageId,
  options: CodeOptions,
): ToolSet | undefined {
  return language === 'python'
    ? readCode(name, decoded, parsePython, options)
    : readAlone(name, decoded, JAVASCRIPT, options);
}
