import { unicodeEscape } from './json/text.js';

const NOT_PLAIN_ASCII = /[^ -~\t\n\r]/;

/** Whether a text has more than printable ASCII. Most texts do not, and need no slower test. */
export function mayHaveHiddenCharacters(text: string): boolean {
  return NOT_PLAIN_ASCII.test(text);
}

/** The characters of a text that are not displayed, other than white space and those that its script needs. */
export function hiddenCharactersIn(text: string): RegExpExecArray[] {
  if (!mayHaveHiddenCharacters(text)) return [];
  const hidden = /(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
  if (text.search(hidden) < 0) return [];
  // Blanks of the same length keep the offsets.
  const rest = text.replace(regularUses(), (used) => ' '.repeat(used.length));
  const isRightToLeft = /[\u05d0-\u05ea\u0620-\u064a\u066e-\u07ea]/.test(text);
  return [...rest.matchAll(hidden)].filter(([each]) => !(isRightToLeft && DIRECTION_MARK.test(each)));
}

/** The text with its hidden characters written as escapes. */
export function withVisibleEscapes(text: string): string {
  let [shown, end] = ['', 0];
  for (const { 0: character, index } of hiddenCharactersIn(text)) {
    shown += text.slice(end, index) + unicodeEscape(character);
    end = index + character.length;
  }
  return shown + text.slice(end);
}

/** Marks that bidirectional text needs. The two override characters are not included. */
const DIRECTION_MARK = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/;

/** Where such characters are part of correct text. These are strings, so that only a run that needs them parses them. */
const REGULAR_USES = [
  // The flags of England, Scotland and Wales.
  String.raw`\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}`,
  // An emoji, with its selector and the joiner to the next.
  String.raw`[\p{ExtPict}\p{EMod}][\ufe0e\ufe0f]?(?:\u200d(?=\p{ExtPict}))?`,
  // One selector picks a form of the symbol before it, or remains from an emoji. Only a series can hide a message.
  String.raw`(?<!\p{VS})[\ufe0e\ufe0f](?!\p{VS})`,
  String.raw`[\p{sc=Han}\p{sc=Mongolian}\p{Sm}]\p{VS}`,
  // Joiners shape the letters of many scripts, such as Arabic and Devanagari.
  String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}\p{VS}])[\p{L}\p{M}][\u200c\u200d]`,
  // These scripts have no visible space between words.
  String.raw`[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]\u200b`,
];

let compiled: RegExp | undefined;

function regularUses(): RegExp {
  return (compiled ??= new RegExp(REGULAR_USES.join('|'), 'gu'));
}
