import { languageOf } from '../../core/documents/code/syntax/language.js';
import type { Language } from '../../core/documents/code/syntax/tree.js';
import { isDataName } from '../../core/documents/other-languages.js';
import { syntaxOf } from '../../core/documents/parse.js';
import type { Syntax } from '../../core/documents/parser.js';
import type { Source } from './settings.js';

export type InputSyntax = Syntax | Language;

/** How much of a text's start is enough to tell. */
export const TELLING_LENGTH = 4000;

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|^\s*#.*/gm;
const DECLARATION = /^\s*(?:export|const|let|var) /m;
const ASSIGNMENT = /^\s*[\w.]+ *(?:: *[\w.]+\[.*)?= *[[{(\w]/m;

/** A guess, for colours and for a file's extension. What the text is read as does not depend on it. */
export function guessSyntax({ name = '', text }: Source): InputSyntax {
  const start = text.slice(0, TELLING_LENGTH);
  const named = languageOf(name) ?? (isDataName(name) ? syntaxOf(name, start) : undefined);
  if (named) return named;
  const bare = start.replace(STRING_OR_COMMENT, '').trimStart();
  if (/^(?:-|[\w$]+:\s*(?![\s[{]))/.test(bare) && !ASSIGNMENT.test(bare.split('\n', 1)[0] ?? ''))
    return 'yaml';
  if (DECLARATION.test(bare)) return 'javascript';
  if (ASSIGNMENT.test(bare)) return 'python';
  if (!/^[[{]/.test(bare)) return 'yaml';
  if (/[{,]\s*[A-Za-z_$][\w$]*\s*:/.test(bare)) return 'javascript';
  if (/\b(?:True|False|None)\b/.test(bare)) return 'python';
  if (!bare.includes("'")) return 'json';
  return /\b(?:true|false|null)\b/.test(bare) ? 'javascript' : 'python';
}
