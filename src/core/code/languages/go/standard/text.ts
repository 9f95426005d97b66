import { itemsOf, joinAsText, newText, valueFromData } from '../../../interpret/collections.js';
import type { Interpreter } from '../../../interpret/interpreter.js';
import {
  knownItems,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Arguments,
  type ObjectValue,
  type Value,
} from '../../../interpret/value.js';
import type { Node } from '../../../syntax/tree.js';
import type { GoFunction } from '../built-ins.js';
import { sliceType, STRING, type GoType } from '../types.js';
import { fieldOf, fieldPlace, newSlice, nil, mapThroughPointer, tuple, typeOf } from '../values.js';

type Result = string | number | boolean | string[] | undefined;

/** A function of strings and numbers, all of which must be known. */
function pure(run: (...given: string[]) => Result | { results: Result[] }): GoFunction {
  return ({ values, node, rest }, interpreter) => {
    const given = values.flatMap((value) => stringIn(value) ?? numberIn(value)?.toString() ?? []);
    if (rest || given.length < values.length || given.length < run.length) return undefined;
    interpreter.step((given[0]?.length ?? 0) >> 7);
    const valueOf = (result: Result): Value => {
      if (result === undefined) return unknown(node);
      if (Array.isArray(result)) return newSlice(sliceType(STRING), node, result.map(valueOf), interpreter);
      // An unchanged string keeps its location.
      if (result === stringIn(values[0])) return values[0] as Value;
      return typeof result === 'string'
        ? newText(values[0]?.node ?? node, [result], interpreter)
        : valueFromData(result, node);
    };
    const result = run(...given);
    return typeof result === 'object' && 'results' in result
      ? tuple(node, ...result.results.map(valueOf))
      : valueOf(result);
  };
}

const LONGEST = 1_000_000;
const trimLeft = (text: string, set: string): string =>
  text.slice([...text.split(''), ''].findIndex((one) => !one || !set.includes(one)));
const trimRight = (text: string, set: string): string =>
  text.slice(0, text.split('').findLastIndex((one) => !set.includes(one)) + 1);
const withoutPrefix = (text: string, prefix: string): string =>
  text.startsWith(prefix) ? text.slice(prefix.length) : text;
const withoutSuffix = (text: string, suffix: string): string =>
  suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text;

function splitAtMost(text: string, separator: string, most: number): string[] {
  const parts = separator ? text.split(separator) : [...text];
  return most < 0 || parts.length <= most
    ? parts
    : [...parts.slice(0, most - 1), parts.slice(most - 1).join(separator)];
}

function replace(text: string, old: string, replacement: string, count = '-1'): string | undefined {
  const parts = splitAtMost(text, old, Number(count) < 0 ? -1 : Number(count) + 1);
  return old && parts.length * replacement.length < LONGEST ? parts.join(replacement) : undefined;
}

export const STRINGS: Record<string, GoFunction> = {
  Join({ values: [list, separator], node }, interpreter) {
    const array = list && itemsOf(list, node, interpreter);
    const [items, between] = [knownItems(array), stringIn(separator)];
    return items && between !== undefined
      ? joinAsText(node, items, interpreter, between)
      : unknownFrom(node, array, separator);
  },
  ToLower: pure((text) => text.toLowerCase()),
  ToUpper: pure((text) => text.toUpperCase()),
  Title: pure((text) => text.replace(/(?<![\p{L}\p{N}_])\p{Ll}/gu, (letter) => letter.toUpperCase())),
  TrimSpace: pure((text) => text.trim()),
  Trim: pure((text, set) => trimLeft(trimRight(text, set), set)),
  TrimLeft: pure(trimLeft),
  TrimRight: pure(trimRight),
  TrimPrefix: pure(withoutPrefix),
  TrimSuffix: pure(withoutSuffix),
  CutPrefix: pure((text, prefix) => ({ results: [withoutPrefix(text, prefix), text.startsWith(prefix)] })),
  CutSuffix: pure((text, suffix) => ({ results: [withoutSuffix(text, suffix), text.endsWith(suffix)] })),
  Cut: pure((text, separator) => {
    const [before, after] = splitAtMost(text, separator, 2);
    return { results: [before, after ?? '', after !== undefined] };
  }),
  HasPrefix: pure((text, prefix) => text.startsWith(prefix)),
  HasSuffix: pure((text, suffix) => text.endsWith(suffix)),
  Contains: pure((text, part) => text.includes(part)),
  EqualFold: pure((a, b) => a.toLowerCase() === b.toLowerCase()),
  Compare: pure((a, b) => Number(a > b) - Number(a < b)),
  Split: pure((text, separator) => splitAtMost(text, separator, -1)),
  SplitN: pure((text, separator, most) => (most === '0' ? [] : splitAtMost(text, separator, Number(most)))),
  Fields: pure((text) => text.split(/\s+/).filter(Boolean)),
  Replace: pure(replace),
  ReplaceAll: pure(replace),
  Repeat: pure((text, count) =>
    Number(count) >= 0 && text.length * Number(count) < LONGEST ? text.repeat(Number(count)) : undefined,
  ),
};

const parseNumber =
  (form: RegExp): GoFunction =>
  ({ values: [text], node }) =>
    form.test(stringIn(text) ?? '')
      ? tuple(node, scalar(text?.node ?? node, Number(stringIn(text))), nil(node))
      : undefined;

export const STRCONV: Record<string, GoFunction> = {
  Itoa: pure((number) => number),
  FormatInt: pure((number, base) => (base === '10' ? number : undefined)),
  Quote: pure(quote),
  Atoi: parseNumber(/^-?\d{1,15}$/),
  ParseFloat: parseNumber(/^-?\d{1,15}(\.\d+)?$/),
};

/** Go's escapes differ from JSON's only for non-printable characters. */
function quote(text: string): string | undefined {
  return /[^\P{C}\n\t]/u.test(text) ? undefined : JSON.stringify(text);
}

/** Formats one value with one verb. Undefined if the result is unknown. */
function formatted(
  value: Value,
  verb: string,
  precision: string | undefined,
  interpreter: Interpreter,
): string | undefined {
  const one = interpreter.conditions.narrow(value);
  if (one.kind === 'choice' || one.kind === 'unknown') return undefined;
  const method = verb === 'd' ? undefined : typeOf(one)?.methodNamed?.('String');
  if (method?.kind === 'function')
    return formatted(
      interpreter.call({ ...method, self: one }, { node: one.node, values: [] }),
      verb,
      precision,
      interpreter,
    );
  const items = knownItems(one)?.map((item) => formatted(item, verb, precision, interpreter));
  if (items) return items.includes(undefined) ? undefined : `[${items.join(' ')}]`;
  const [text, number] = [stringIn(one), numberIn(one)];
  if (number !== undefined && verb === 'f') return number.toFixed(Math.min(Number(precision ?? 6), 100));
  if (precision !== undefined) return undefined;
  if (text !== undefined) return verb === 'q' ? quote(text) : 'sv'.includes(verb) ? text : undefined;
  if (number !== undefined)
    return 'dvg'.includes(verb) && !String(number).includes('e') ? String(number) : undefined;
  return one.kind === 'scalar' && typeof one.value === 'boolean' && 'tv'.includes(verb)
    ? String(one.value)
    : undefined;
}

function sprintf([format, ...values]: readonly Value[], node: Node, interpreter: Interpreter): Value {
  let [isKnown, next, isIndexed] = [true, 0, false];
  const text = stringIn(format)?.replace(
    /%(?:\.(\d+))?(?:\[(\d+)\])?([^]?)/g,
    (_, precision?: string, position?: string, verb: string = '') => {
      if (verb === '%') return verb;
      if (position) [next, isIndexed] = [Number(position) - 1, true];
      const value = values[next++];
      const part = value && verb ? formatted(value, verb, precision, interpreter) : undefined;
      isKnown &&= part !== undefined;
      return part ?? '';
    },
  );
  if (text === undefined || !isKnown || (next < values.length && !isIndexed))
    return unknownFrom(node, format, ...values);
  return newText(node, [text], interpreter);
}

function write(
  builder: ObjectValue,
  text: Value | undefined,
  { node }: Arguments,
  interpreter: Interpreter,
): undefined {
  const whole = joinAsText(
    node,
    [fieldOf(builder, 'text', node, interpreter), text ?? unknown(node)],
    interpreter,
  );
  fieldPlace(builder, 'text', node, interpreter).write(whole);
  return undefined;
}

function writeCharacter(self: ObjectValue, args: Arguments, interpreter: Interpreter): undefined {
  const code = numberIn(args.values[0]);
  return write(
    self,
    code === undefined ? undefined : scalar(args.node, String.fromCodePoint(code)),
    args,
    interpreter,
  );
}

export const BUILDER: GoType = {
  kind: 'struct',
  name: 'Builder',
  package: 'strings',
  fields: [{ name: 'text', tag: '', type: () => STRING }],
  behaviour: {
    methods: {
      WriteString: (self, args, interpreter) => write(self, args.values[0], args, interpreter),
      WriteByte: writeCharacter,
      WriteRune: writeCharacter,
      Write: (self, args, interpreter) => write(self, args.values[0], args, interpreter),
      Reset: (self, { node }, interpreter) =>
        void fieldPlace(self, 'text', node, interpreter).write(scalar(node, '')),
      Grow: () => undefined,
      Len: () => undefined,
      String: (self, { node }, interpreter) => fieldOf(self, 'text', node, interpreter),
    },
  },
};

/** An error is never nil, and its message is not needed here. */
export const newError: GoFunction = ({ node }) => ({ kind: 'native', node, name: 'an error' });

export const FMT: Record<string, GoFunction> = {
  Sprintf: ({ values, node, rest }, interpreter) =>
    rest ? unknownFrom(node, rest) : sprintf(values, node, interpreter),
  Sprint: ({ values, node }, interpreter) =>
    values.length === 1 ? sprintf([scalar(node, '%v'), ...values], node, interpreter) : undefined,
  Fprintf: (args, interpreter) =>
    args.values[0] &&
    mapThroughPointer(args.values[0], interpreter, (target) => {
      if (target.kind === 'object' && typeOf(target) === BUILDER)
        write(target, sprintf(args.values.slice(1), args.node, interpreter), args, interpreter);
      return unknown(args.node);
    }),
  Errorf: newError,
};
