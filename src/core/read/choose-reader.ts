import { languageOf } from '../code/syntax/language.js';
import type { SnippetLanguage } from '../code/syntax/tree.js';
import { isDataName, isOtherLanguageName } from '../documents/other-languages.js';
import { syntaxOf } from '../documents/parse-document.js';
import type { Syntax } from '../documents/parser.js';
import type { FoundBy } from './choose-lists.js';
import { isSearchedByText } from './code/other-languages.js';
import { detectLanguage, type Certainty } from './paste/detect-language.js';
import { mayHoldTools } from './sniff.js';

export type Reader =
  | { kind: 'data'; language: Syntax }
  | { kind: 'code'; language: SnippetLanguage }
  /** Code without a file extension, which may be only a part of a program. */
  | { kind: 'snippet'; language: SnippetLanguage; certainty: Certainty };

/**
 * How a text is read: by its file extension, or else by its content. Undefined for a discovered file without tools.
 * It imports no parser, so that the command line can load only the one that is chosen.
 */
export function chooseReader(name: string, text: string, foundBy: 'named'): Reader;
export function chooseReader(name: string, text: string, foundBy: FoundBy): Reader | undefined;
export function chooseReader(name: string, text: string, foundBy: FoundBy): Reader | undefined {
  const language = languageOf(name);
  if (language && language !== 'go') return { kind: 'code', language };
  if (foundBy !== 'named' && isSearchedByText(name)) return undefined;
  if (foundBy === 'discovered' && !mayHoldTools(text)) return undefined;
  if (isDataName(name) || isOtherLanguageName(name)) return { kind: 'data', language: syntaxOf(name, text) };
  const detected = detectLanguage(text);
  return detected.certainty
    ? { kind: 'snippet', ...detected }
    : { kind: 'data', language: detected.language };
}
