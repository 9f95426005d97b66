import type { Parser, TreeCursor } from 'web-tree-sitter';
import type { Span } from '../../../model/source-file.js';
import { syntaxFault } from '../../syntax/parser-support.js';

/** A node of tree-sitter's Go grammar, copied out of the WebAssembly heap. */
export interface Syntax extends Span {
  type: string;
  /** Its role in its parent, such as `name` or `body`. */
  field: string | null;
  children: Syntax[];
}

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|\x60[^\x60]*\x60|'(?:[^'\\\n]|\\.)*'`;
const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;
const tokens = (others: string): RegExp => new RegExp(`${STRING}|${COMMENT}|${others}`, 'g');

const BRACES = tokens('[{}]');
/** After `]`, `func` is the element type of a slice or a map, and a brace opens its elements. */
const FUNCTIONS = tokens(String.raw`(?<![\w\]])func\b|\bnew\((?!\[|(?:map|struct|chan|func|interface)\b)`);
const SIGNATURE = tokens(String.raw`(?:struct|interface)\s*\{|[()[\]{}\n,;:=]`);

export function commentsIn(text: string): Span[] {
  return [...text.matchAll(tokens('$^'))]
    .filter(([token]) => token.startsWith('/'))
    .map(({ 0: token, index }) => ({ start: index, end: index + token.length }));
}

/**
 * Parses a file, or a function body in it, and throws `Unparseable` on an error. Nested function bodies become empty
 * blocks. Most of a server's code is in handlers that are never run here, so a body is parsed only when its function is
 * called.
 */
export function parseRange(parser: Parser, text: string, range: Span): Syntax {
  const { source, offsetOf } = shorten(text, range);
  const tree = parser.parse(`${source}\n`);
  if (!tree) throw new Error('The Go grammar is not loaded.');
  const cursor = tree.walk();
  try {
    if (!tree.rootNode.hasError) return copy(cursor, offsetOf);
    let node = tree.rootNode;
    for (let inner; (inner = node.children.find(({ hasError }) => hasError));) node = inner;
    // The parser puts what it had read before the error into the same node.
    const at = node.isMissing ? node.startIndex : (node.lastChild ?? node).startIndex;
    const cause = node.isMissing
      ? `Expected ${node.isNamed ? node.type : `"${node.type}"`}`
      : 'Unexpected token';
    throw syntaxFault('Go', undefined, cause, Math.max(Math.min(offsetOf(at), text.trimEnd().length - 1), 0));
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, offsetOf: (index: number) => number): Syntax {
  const syntax: Syntax = {
    type: cursor.nodeType,
    field: cursor.currentFieldName,
    start: offsetOf(cursor.startIndex),
    end: offsetOf(cursor.endIndex - 1) + 1,
    children: [],
  };
  if (syntax.type.endsWith('string_literal') || !cursor.gotoFirstChild()) return syntax;
  do {
    const isNeeded = cursor.nodeIsNamed
      ? cursor.nodeType !== 'comment'
      : cursor.currentFieldName === 'operator';
    if (isNeeded) syntax.children.push(copy(cursor, offsetOf));
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return syntax;
}

/** The text without its line comments, and without the insides of its strings and function bodies. */
function shorten(
  text: string,
  { start, end }: Span,
): { source: string; offsetOf: (index: number) => number } {
  let source = '';
  /** Where each piece starts in `source`, and in the text. */
  const [starts, origins] = [[0], [start]];
  const cut = (from: number, to: number, replacement = ''): void => {
    source += text.slice(origins.at(-1), from) + replacement;
    starts.push(source.length);
    origins.push(to);
  };
  let body: Span | undefined;
  for (let position = start; ;) {
    const match = next(FUNCTIONS, text, position);
    if (body && (!match || match.index > body.start)) {
      cut(body.start + 1, body.end - 1);
      [position, body] = [body.end, undefined];
      continue;
    }
    if (!match || match.index >= end) break;
    const { 0: token, index } = match;
    position = index + token.length;
    if (token === 'func') body ??= bodyAfter(text, position);
    // The grammar allows only a type in `new`, but Go 1.26 also allows a value. After renaming, it is a plain call.
    else if (token === 'new(') cut(index, position, 'New(');
    else if (token.startsWith('//')) cut(index, position);
    else if (/^["`]/.test(token)) cut(index + 1, position - 1);
  }
  source += text.slice(origins.at(-1), end);

  const offsetOf = (index: number): number => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= index) low = middle;
      else high = middle - 1;
    }
    return (origins[low] as number) + index - (starts[low] as number);
  };
  return { source, offsetOf };
}

function next(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** The body that follows the keyword `func`, with its braces. A function type has none. */
function bodyAfter(text: string, position: number): Span | undefined {
  let depth = 0;
  for (let match; (match = next(SIGNATURE, text, position));) {
    const { 0: token, index } = match;
    position = index + token.length;
    if (token === '{' && depth === 0) return blockAt(text, index);
    if (/^[([{si]/.test(token)) depth++;
    else if (')]}'.includes(token) ? --depth < 0 : depth === 0 && token.length === 1) break;
  }
  return undefined;
}

function blockAt(text: string, start: number): Span | undefined {
  let depth = 0;
  for (let match, position = start; (match = next(BRACES, text, position));) {
    position = BRACES.lastIndex;
    if (match[0] === '{') depth++;
    else if (match[0] === '}' && --depth === 0) return { start, end: position };
  }
  return undefined;
}

export function childIn({ children }: Syntax, field: string): Syntax | undefined {
  return children.find((child) => child.field === field);
}

export function childrenIn({ children }: Syntax, field: string): Syntax[] {
  return children.filter((child) => child.field === field);
}
