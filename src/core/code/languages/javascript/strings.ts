import { itemsOf, joinAsText, newArray, newText, valueFromData } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { isSafeToRun } from '../../interpret/patterns.js';
import {
  knownItems,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknownFrom,
  type Arguments,
  type Value,
} from '../../interpret/value.js';
import { words } from '../../../model/text.js';
import type { Node } from '../../syntax/tree.js';

/** Methods that only read their arguments, and whose result is no longer than these allow. */
const STRING_METHODS =
  words(`at charAt charCodeAt concat endsWith includes indexOf lastIndexOf localeCompare match
  normalize padEnd padStart repeat replace replaceAll search slice split startsWith substr substring toLowerCase
  toUpperCase toString trim trimEnd trimStart valueOf`);
const NUMBER_METHODS = words('toFixed toString valueOf');
const MAX_RESULT_LENGTH = 1_000_000;

type Method = (...args: unknown[]) => unknown;

export function stringMember(
  text: string,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (key === 'length') return scalar(node, text.length);
  if (/^\d+$/.test(key)) return scalar(node, text[Number(key)]);
  if (!STRING_METHODS.includes(key)) return undefined;
  return nativeFunction(node, key, (args) => {
    const given = args.values.map((value) => plainArgument(value, text, key, args, interpreter));
    if (args.rest || given.includes(UNUSABLE)) return undefined;
    const [first, second] = given;
    const growth = key === 'repeat' ? Number(first) * text.length : key.startsWith('pad') ? Number(first) : 0;
    const isLong =
      growth > MAX_RESULT_LENGTH ||
      (key.startsWith('replace') &&
        typeof second === 'string' &&
        text.length * second.length > 50 * MAX_RESULT_LENGTH);
    if (isLong) return undefined;
    interpreter.step(text.length >> 7);
    return attempt(() => (text[key as keyof string] as Method).apply(text, given), args.node, interpreter);
  });
}

export function numberMember(
  number: number,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (!NUMBER_METHODS.includes(key)) return undefined;
  return nativeFunction(node, key, ({ values, node: call }) => {
    const given = values.map(numberIn);
    return given.includes(undefined)
      ? undefined
      : attempt(() => (number[key as keyof number] as Method).apply(number, given), call, interpreter);
  });
}

export function regexMember(regex: RegExp, key: string, node: Node): Value | undefined {
  if (key === 'source' || key === 'flags') return scalar(node, regex[key]);
  if (key !== 'test') return undefined;
  return nativeFunction(node, key, ({ values: [value], node: call }) => {
    const text = stringIn(value);
    return text !== undefined && isSafeToRun(regex, text)
      ? scalar(call, new RegExp(regex).test(text))
      : undefined;
  });
}

const UNUSABLE = Symbol('unusable');

function plainArgument(
  value: Value,
  text: string,
  method: string,
  { node }: Arguments,
  interpreter: Interpreter,
): unknown {
  if (value.kind === 'function' && method.startsWith('replace')) {
    return (...matched: unknown[]) => {
      const result = interpreter.call(value, {
        node,
        values: matched.map((part) => valueFromData(part, node)),
      });
      return stringIn(joinAsText(node, [result], interpreter)) ?? raise();
    };
  }
  if (value.kind !== 'scalar') return UNUSABLE;
  // These methods would convert a string to a regular expression.
  if (typeof value.value === 'string' && ['match', 'search'].includes(method)) return UNUSABLE;
  if (value.value instanceof RegExp)
    return isSafeToRun(value.value, text) ? new RegExp(value.value) : UNUSABLE;
  return numberIn(value) ?? value.value;
}

function raise(): never {
  throw new TypeError('The replacement is unknown.');
}

/** If the method rejects its arguments, its result is unknown. */
function attempt(run: () => unknown, node: Node, interpreter: Interpreter): Value | undefined {
  try {
    const result = run();
    if (typeof result === 'string') return newText(node, [result], interpreter);
    return Array.isArray(result)
      ? newArray(
          node,
          result.map((item) => valueFromData(item, node)),
          interpreter,
        )
      : valueFromData(result, node);
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The parts of a tagged template, in order. */
export function templateParts(
  { values: [texts, ...expressions], node }: Arguments,
  interpreter: Interpreter,
  own = texts,
): Value[] {
  const parts = own && knownItems(itemsOf(own, node, interpreter));
  return parts
    ? parts.flatMap((part, i) => [part, ...expressions.slice(i, i + 1)])
    : [unknownFrom(node, own)];
}
