import { parseJavaScript } from '../documents/code/syntax/javascript/parse.js';
import { languageOf } from '../documents/code/syntax/language.js';
import { parsePython } from '../documents/code/syntax/python/parse.js';
import type { DecodedText } from '../documents/decode.js';
import { syntaxOf } from '../documents/parse.js';
import { PARSERS } from '../documents/parsers.js';
import type { ToolSet } from '../model/tool-set.js';
import { readCode, type CodeOptions } from './code/read-code.js';
import { readPasted } from './code/read-pasted.js';
import { mayBePastedCode } from './code/sniff.js';
import { readText } from './read-text.js';

const PROGRAM_PARSERS = { javascript: parseJavaScript, python: parsePython };

/** The tools of a text in any syntax: JSON, YAML, code, or a pasted literal. It brings every parser with it. */
export function readAnyText(
  name: string,
  decoded: DecodedText,
  options: CodeOptions & { foundBy: 'named' },
): ToolSet;
export function readAnyText(name: string, decoded: DecodedText, options: CodeOptions): ToolSet | undefined;
export function readAnyText(name: string, decoded: DecodedText, options: CodeOptions): ToolSet | undefined {
  const language = languageOf(name);
  if (language) return readCode(name, decoded, PROGRAM_PARSERS[language], options);
  const asData = readText(name, decoded, PARSERS[syntaxOf(name, decoded.text)], options);
  if (!mayBePastedCode(name, decoded.text, asData)) return asData;
  return readPasted(name, decoded, PROGRAM_PARSERS, options) ?? asData;
}
