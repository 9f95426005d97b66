import { Lexer, parse, TokenType } from 'py-ast';
import { Unparseable } from '../../../documents/faults.js';
import { messageOf } from '../../../model/errors.js';
import type { Span } from '../../../model/source-file.js';
import { syntaxFault } from '../../syntax/parser-support.js';
import type { ParsedText } from '../../syntax/tree.js';
import { Positions, type Located } from './positions.js';
import { Translator } from './translate.js';

/** Each retry parses the whole text again, so the total is limited. */
const MAX_CHARACTERS = 4_000_000;

/** Parses Python, or throws `Unparseable`. */
export function parsePython(text: string): ParsedText {
  // The tokenizer rejects a form feed.
  return parseAs(text, text.replace(/^\f$/gm, ' '), 1);
}

/** `source` is the parser's input: a variant of the text with the same offsets. */
function parseAs(text: string, source: string, attempt: number): ParsedText {
  const positions = new Positions(text);
  const comments = (): Span[] =>
    new Lexer(source)
      .tokenize()
      .filter(({ type }) => type === TokenType.COMMENT)
      .map((token) => positions.spanOf(token));
  try {
    const body = new Translator(positions).statements(parse(source).body);
    return { body, comments };
  } catch (error) {
    if (error instanceof Unparseable) throw error;
    // The parser's errors have a position. The tokenizer's only mention it in the message.
    const [, cause = '', line = 1] = /^(.*?)(?: at line (\d+).*)?$/s.exec(messageOf(error)) ?? [];
    const { lineno = Number(line), col_offset = 0 } = error as Located;
    const reworded = source
      .split('\n')
      .map((written, i) => (i + 1 === lineno ? replaceUnsupportedSyntax(written) : written))
      .join('\n');
    if (reworded !== source && attempt * text.length < MAX_CHARACTERS)
      return parseAs(text, reworded, attempt + 1);
    const offset = Math.min(positions.offsetOf(lineno, col_offset), text.trimEnd().length - 1);
    throw syntaxFault('Python', error, cause, Math.max(offset, 0));
  }
}

/**
 * The parser rejects some patterns, a tuple without parentheses after `match` and `except`, and `f(x async for x in
 * y)`. Each pattern or tuple is replaced with text of the same length whose result is also undecided.
 */
function replaceUnsupportedSyntax(line: string): string {
  const [, start, keyword, rest = ''] = /^(\s*(match|case|except\*?) )(.*)$/s.exec(line) ?? [];
  const end = start === undefined ? -1 : endOfHead(rest, keyword === 'case');
  if (end >= 2) return start + (keyword === 'case' ? '[]' : '_').padEnd(end) + rest.slice(end);
  return line.replace(/\basync(?= +for\b)/g, '     ');
}

/** The position of the colon that ends a statement's header, if that is a pattern or has a comma outside brackets. */
function endOfHead(text: string, isPattern: boolean): number {
  let [depth, isRefused] = [0, isPattern];
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|:=|[()[\]{}:,]/g)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (depth === 0 && token === ':') return isRefused ? index : -1;
    else isRefused ||= depth === 0 && token === ',';
  }
  return -1;
}
