import type { SnippetLanguage } from '../code/syntax/tree.js';
import type { DecodedText } from '../documents/decode.js';
import { PARSERS } from '../documents/parsers.js';
import { JAVASCRIPT } from '../libraries/javascript/registry.js';
import { PYTHON } from '../libraries/python/registry.js';
import type { ToolSet } from '../model/tool-set.js';
import { chooseReader } from './choose-reader.js';
import { readAlone } from './code/read-alone.js';
import type { CodeOptions } from './code/read-project.js';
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
  language: SnippetLanguage,
  options: CodeOptions,
): ToolSet | undefined {
  return readAlone(name, decoded, language === 'python' ? PYTHON : JAVASCRIPT, options);
}
