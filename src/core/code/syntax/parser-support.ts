import { toJsonText } from '../../model/json/text.js';
import { ExactNumber, numberFromText } from '../../model/json/value.js';
import type { Span } from '../../model/source-file.js';
import { nestedTooDeeply, Unparseable } from '../../documents/faults.js';
import type { Node } from './tree.js';

/** A number keeps its spelling if that is valid JSON, so that `1.0` and long integers are preserved. */
export function numberFrom(written: string, value: number | bigint): number | ExactNumber {
  const digits = written.replaceAll('_', '');
  return numberFromText(/^(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(digits) ? digits : String(value));
}

/** The children of a parser's own node, which are the objects that have `tag`. */
export function nodesInside<T>(node: object, tag: string): T[] {
  const found: T[] = [];
  for (const field of Object.values(node) as unknown[]) {
    for (const value of Array.isArray(field) ? (field as unknown[]) : [field])
      if (typeof value === 'object' && value !== null && tag in value) found.push(value as T);
  }
  return found;
}

/** Converts a parser's error to a syntax error in the file. A `RangeError` is a stack overflow in the parser. */
export function syntaxFault(language: string, error: unknown, cause: string, offset: number): Unparseable {
  if (error instanceof RangeError) return nestedTooDeeply();
  const sentence = cause.charAt(0).toLowerCase() + cause.slice(1).replace(/\.$/, '');
  return new Unparseable('syntax-error', `Invalid ${language}: ${sentence}.`, offset);
}

/** Both languages write a negative number as an operator and a number. */
export function negationOf(span: Span, operand: Node): Node {
  const value = operand.kind === 'literal' ? operand.value : undefined;
  if (typeof value !== 'number' && !(value instanceof ExactNumber))
    return { kind: 'unary', ...span, operator: '-', operand };
  const text = toJsonText(value, '');
  return {
    kind: 'literal',
    ...span,
    value: numberFromText(text.startsWith('-') ? text.slice(1) : `-${text}`),
  };
}
