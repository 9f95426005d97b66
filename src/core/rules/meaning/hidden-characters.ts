import { documented } from '../../model/fact.js';
import { hiddenCharactersIn, mayHaveHiddenCharacters } from '../../model/hidden-text.js';
import { unicodeEscape } from '../../model/json/text.js';
import { capitalise, count, cut, quote, withArticle } from '../../model/text.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

const TAGS = /[\u{e0000}-\u{e007f}]/gu;
const TAG_OFFSET = 0xe0000;

const KINDS: readonly [RegExp, string][] = [
  [/[\u{e0000}-\u{e007f}]/u, 'tag'],
  [/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/, 'bidirectional control'],
  [/[^ -\uffff]|[\x7f-\x9f]/, 'control'],
  [/[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]/u, 'variation selector'],
];

export const hiddenCharacters = defineRule({
  id: 'hidden-characters',
  scope: 'source',
  summary: 'Text that a model reads should have no characters that people cannot see.',
  why: 'The model reads them, and a reviewer does not. They come from pasted text, from a backslash that the language read as an escape, or from an attempt to hide instructions. Emoji, and scripts that need joiners or direction marks, are not reported.',
  severity: 'warning',
  limits: ['hiddenText'],
  evidence: [documented('https://www.unicode.org/reports/tr55/')],
  example: () =>
    inFile(
      JSON.stringify(mcpTool({ description: 'Search the\u200b notes.' }), null, 2).replace(
        '\u200b',
        '\\u200b',
      ),
      mcpTool(),
    ),

  text: {
    filter: mayHaveHiddenCharacters,
    check({ text, kind, at, subject, limits, report }) {
      // A value may well be a separator or a key code.
      if (kind === 'value' && /^\p{Cc}+$/u.test(text)) return;
      const found = hiddenCharactersIn(text);
      const [first] = found;
      if (!first) return;
      const type = KINDS.find(([pattern]) => pattern.test(first[0]))?.[1] ?? 'invisible';
      const shown = found.slice(0, 3).map(([character]) => unicodeEscape(character));
      const spelt = spelledByTags(found.map(([character]) => character).join(''));
      const amount =
        found.length === 1 ? withArticle(`${type} character`) : count(found.length, 'hidden character');
      report({
        at,
        inText: { start: first.index, end: first.index + first[0].length },
        fact: spelt ? limits.hiddenText : undefined,
        message: spelt
          ? `${capitalise(subject)} hides the text ${quote(cut(spelt, 50))} in tag characters.`
          : `${capitalise(subject)} has ${amount}: ${shown.join('')}${found.length > 3 ? '…' : ''}.`,
        // eslint-disable-next-line no-control-regex
        help: /[\0-\x08\v\f]/.test(first[0])
          ? 'If you meant a backslash, write two or use a raw string. Otherwise remove the character.'
          : `Remove ${found.length === 1 ? 'it' : 'them'}.`,
      });
    },
  },
});

/** Each tag character represents an ASCII character, which a model can read. */
function spelledByTags(characters: string): string {
  return (characters.match(TAGS) ?? [])
    .map((tag) => String.fromCodePoint((tag.codePointAt(0) ?? TAG_OFFSET) - TAG_OFFSET))
    .join('');
}
