import type { Span } from '../../model/source-file.js';

/** A word, a string without its quotes, a line break or an operator. */
export interface Atom extends Span {
  kind: 'word' | 'string' | 'sign';
  text: string;
}

/** A pair of brackets, whose `text` is the opening one. */
export interface Group extends Span {
  kind: 'group';
  text: string;
  tokens: Token[];
}

export type Token = Atom | Group;

const TOKEN =
  /(\/\/[^\n]*|\/\*[^]*?(?:\*\/|$))|("(?:\\.|[^"\\\n])*"|`[^`]*`)|'(?:\\.[^'\n]{0,8}|[^'\\\n])'|([\w\u0080-\uffff]+)|:=|[=!<>]=|\.\.\.|\n|\S/g;

/** Tokenises any language with C-style brackets, strings and comments. It never fails. */
export function tokenise(text: string): { tokens: Token[]; comments: Span[] } {
  const tokens: Token[] = [];
  const comments: Span[] = [];
  const open: Group[] = [];
  for (let match; (match = TOKEN.exec(text));) {
    const { 0: whole, 1: comment, 2: quoted, 3: word, index: start } = match;
    const end = start + whole.length;
    const siblings = open.at(-1)?.tokens ?? tokens;
    if (comment) comments.push({ start, end });
    else if (quoted) siblings.push({ kind: 'string', start, end, text: quoted.slice(1, -1) });
    else if ('([{'.includes(whole)) {
      const group: Group = { kind: 'group', start, end: text.length, text: whole, tokens: [] };
      siblings.push(group);
      open.push(group);
    } else if (')]}'.includes(whole)) Object.assign(open.pop() ?? {}, { end });
    else siblings.push({ kind: word ? 'word' : 'sign', start, end, text: whole });
  }
  return { tokens, comments };
}

/** Whether a token is this word, operator or bracket, and not a string with the same text. */
export function isToken(token: Token | undefined, text: string): boolean {
  return token?.text === text && token.kind !== 'string';
}
