import { languageOf } from '../../core/documents/code/syntax/language.js';
import type { Language } from '../../core/documents/code/syntax/tree.js';
import { isDataName } from '../../core/documents/other-languages.js';
import { syntaxOf } from '../../core/documents/parse.js';
import type { Syntax } from '../../core/documents/parser.js';
import type { Source } from './settings.js';

export type InputSyntax = Syntax | Language;

/** How much of a text's start is enough to tell. */
export const TELLING_LENGTH = 4000;

const UP_TO_FENCE = /^[^]*?^```.*$/m;
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|^\s*#.*/gm;

/** The first that fits decides. They see the text without its comments and double-quoted strings. */
const SIGNS: readonly [RegExp, InputSyntax][] = [
  [/^(?:-|[\w$]*:(?![^\n]*=))/, 'yaml'],
  [/^\s*(?:export|const|let|var) |^import .* from/m, 'javascript'],
  [/^\s*(?:def |@|[\w.]+ *(?:: *[\w.]+\[.*)?= *[[{(\w])/m, 'python'],
  [/^(?![[{]|(?:await )?[\w.]+\()/, 'yaml'],
  [/[{,]\s*[A-Za-z_$][\w$]*\s*:/, 'javascript'],
  [/\b(?:True|False|None)\b/, 'python'],
  [/^[[{][^']*$/, 'json'],
  [/\b(?:true|false|null)\b/, 'javascript'],
];

/** A guess, for colours and for a file's extension. What the text is read as does not depend on it. */
export function guessSyntax({ name = '', text }: Source): InputSyntax {
  const start = text.slice(0, TELLING_LENGTH);
  const named = languageOf(name) ?? (isDataName(name) ? syntaxOf(name, start) : undefined);
  if (named) return named;
  const bare = start.replace(UP_TO_FENCE, '').replace(STRING_OR_COMMENT, '').trimStart();
  return SIGNS.find(([sign]) => sign.test(bare))?.[1] ?? (/^\s*\/\//m.test(start) ? 'javascript' : 'python');
}
