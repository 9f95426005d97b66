import type { Path } from '../model/json/path.js';
import type { Span } from '../model/source-file.js';
import type { Tool } from '../model/tool.js';
import { textsOf } from './tool-text.js';

/** A word of a text that may be the name of a tool. The span is inside that text. */
export interface Mention extends Span {
  name: string;
}

/** Letters and digits, joined by the separators that tool names use. A path, address or variable is one word. */
const WORD = /[$@/]?\w+(?:(?:[-./@]|:\/\/|::?)\w+)*/g;

/** Has a separator or a capital letter inside, as no word of prose does. */
const COMPOUND = /[a-z\d][_.-]+[a-z\d]/i;
const CAMEL_CASE = /[a-z\d][A-Z]/;

export function isCompound(name: string): boolean {
  return COMPOUND.test(name) || CAMEL_CASE.test(name);
}

/** The words of a text. In "list_tags/get_tag", each name is a word of its own. */
export function wordsIn(text: string): Mention[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const parts = word.split('/');
    let start = index;
    return (parts.every(isCompound) ? parts : [word]).map((name) => {
      const mention = { name, start, end: start + name.length };
      start = mention.end + 1;
      return mention;
    });
  });
}

/** Where the descriptions of a tool, and of its parameters, name one of the given tools. */
export function mentionsOf(names: ReadonlySet<string>, tool: Tool): (Mention & { at: Path })[] {
  const ownWords = ownWordsOf(tool);
  return textsOf(tool)
    .filter(({ kind }) => kind === 'description')
    .flatMap(({ text, at }) => mentionsInText(text, names, ownWords).map((mention) => ({ ...mention, at })));
}

/** A tool's parameter names and values. Its descriptions more likely mean those than a tool of the same name. */
export function ownWordsOf(tool: Tool): Set<string> {
  return new Set(
    textsOf(tool).flatMap(({ kind, text }) => (kind === 'name' || kind === 'value' ? text : [])),
  );
}

export function mentionsInText(
  text: string,
  names: Pick<ReadonlySet<string>, 'has'>,
  ownWords: ReadonlySet<string>,
): Mention[] {
  return wordsIn(text)
    .filter(({ name }) => names.has(name) && !ownWords.has(name))
    .filter((word) => isCompound(word.name) || isMarkedAsName(text, word));
}

/** An ordinary word, such as "search", is a name only in quotes, before "(" or before "tool". */
function isMarkedAsName(text: string, { start, end }: Span): boolean {
  const after = text.slice(end, end + 8);
  return /^(\(| tool\b)/.test(after) || (/^[`'"]/.test(after) && text[start - 1] === after[0]);
}
