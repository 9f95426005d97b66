import { Lexer, parse, TokenType } from 'py-ast';
import { messageOf } from '../../../../model/errors.js';
import type { Span } from '../../../../model/source-file.js';
import { syntaxFault } from '../parser-support.js';
import { toProgram } from '../program.js';
import type { Program } from '../tree.js';
import { Positions, type Located } from './positions.js';
import { Translator } from './translate.js';

/** Parses Python, or throws `Unparseable`. */
export function parsePython(text: string): Program {
  const positions = new Positions(text);
  const comments = (): Span[] =>
    new Lexer(text)
      .tokenize()
      .filter(({ type }) => type === TokenType.COMMENT)
      .map((token) => positions.spanOf(token));
  try {
    const body = new Translator(positions).statements(parse(text).body);
    return toProgram('python', text, { kind: 'block', start: 0, end: text.length, body }, comments);
  } catch (error) {
    // The parser's errors carry their place; the tokenizer's only name it.
    const [, cause = '', line = 1] = /^(.*?)(?: at line (\d+).*)?$/s.exec(messageOf(error)) ?? [];
    const { lineno = Number(line), col_offset = 0 } = error as Located;
    const offset = Math.min(positions.offsetOf(lineno, col_offset), text.trimEnd().length - 1);
    throw syntaxFault('Python', error, cause, Math.max(offset, 0));
  }
}
