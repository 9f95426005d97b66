import { toJsonText } from '../../../model/json/text.js';
import { ExactNumber, own } from '../../../model/json/value.js';
import { itemsOf, joinAsText, newArray, newText } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import {
  argumentValues,
  isNothing,
  knownItems,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknownFrom,
  writtenMember,
  type Arguments,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { enumMemberOf } from './classes.js';

const MAX_RESULT_LENGTH = 1_000_000;

export function isFloat(value: Value): boolean {
  const held = value.kind === 'scalar' ? value.value : undefined;
  return held instanceof ExactNumber ? /[.e]/i.test(held.text) : typeof held === 'number' && held % 1 !== 0;
}

export function floatOf(node: Node, value: number): Value {
  return scalar(node, Number.isSafeInteger(value) ? new ExactNumber(`${value}.0`) : value);
}

/** `str(value)`. */
export function textOf(value: Value): string | undefined {
  const member = enumMemberOf(value);
  if (member && !member.printsValue) return undefined;
  return stringIn(value) ?? reprOf(member?.value ?? value);
}

/** `repr(value)`. */
export function reprOf(value: Value, depth = 0): string | undefined {
  if (depth > 4 || enumMemberOf(value)) return undefined;
  const all = (parts: (string | undefined)[], brackets: string): string | undefined =>
    parts.length > 1000 || parts.includes(undefined)
      ? undefined
      : brackets.replace(' ', () => parts.join(', '));
  if (value.kind === 'array') {
    const items = value.collection === 'set' ? undefined : knownItems(value);
    const brackets = !value.collection ? '[ ]' : items?.length === 1 ? '( ,)' : '( )';
    return (
      items &&
      all(
        items.map((item) => reprOf(item, depth + 1)),
        brackets,
      )
    );
  }
  if (value.kind === 'object' && !value.class && !value.type && !value.rest) {
    const pairs = [...value.members].map(([name, member]) => {
      const texts = [member.keyValue ?? scalar(member.key, name), member.value].map((one) =>
        reprOf(one, depth + 1),
      );
      return texts.includes(undefined) ? undefined : texts.join(': ');
    });
    return all(pairs, '{ }');
  }
  const held = value.kind === 'scalar' ? value.value : undefined;
  if (held === null) return 'None';
  if (typeof held === 'boolean') return held ? 'True' : 'False';
  if (typeof held === 'number' || held instanceof ExactNumber) {
    const text = toJsonText(held, '');
    if (!isFloat(value)) return text;
    const number = Number(text);
    // Python switches to an exponent earlier than JavaScript does.
    if (number !== 0 && (Math.abs(number) < 1e-4 || Math.abs(number) >= 1e16)) return undefined;
    return number % 1 === 0 ? `${number}.0` : String(number);
  }
  if (typeof held !== 'string' || held.length > 10_000 || /\p{C}/u.test(held.replaceAll('\n', '')))
    return undefined;
  const mark = held.includes("'") && !held.includes('"') ? '"' : "'";
  return mark + held.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`).replaceAll('\n', '\\n') + mark;
}

/** `format(value, spec)`, for the specifications that descriptions use. */
export function formatted(value: Value, spec: string): string | undefined {
  if (spec === '' || spec === 's') return textOf(value);
  const number = numberIn(value);
  const [matched, separator, decimals] = /^([,_])?(?:\.(\d)f|d)?$/.exec(spec) ?? [];
  if (number === undefined || !matched) return undefined;
  // Python rounds a half to the even digit.
  if (decimals && Math.abs((number * 10 ** Number(decimals)) % 1) === 0.5) return undefined;
  const text = decimals ? number.toFixed(Number(decimals)) : textOf(value);
  return separator ? text?.replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, separator)) : text;
}

/** Replaces each match with the result of `fill`, unless one of the results is unknown. */
function filled(
  template: string,
  pattern: RegExp,
  fill: (...groups: (string | undefined)[]) => string | undefined,
): string | undefined {
  let [isKnown, length] = [true, 0];
  const text = template.replace(pattern, (...groups: string[]) => {
    const part = isKnown ? fill(...groups) : undefined;
    isKnown = part !== undefined && (length += part.length) <= MAX_RESULT_LENGTH;
    return part ?? '';
  });
  return isKnown ? text : undefined;
}

/** `template % values`. */
export function withPercent(template: string, given: Value): string | undefined {
  const values = given.kind === 'array' && given.collection === 'tuple' ? knownItems(given) : [given];
  let next = 0;
  return filled(template, /%(?:\((\w+)\))?(.)/g, (_, key, kind) => {
    if (kind === '%') return '%';
    const value = key ? writtenMember(given, key) : values?.[next++];
    if (!value) return undefined;
    if (kind === 'r') return reprOf(value);
    return kind === 's' || (kind === 'd' && !isFloat(value)) ? textOf(value) : undefined;
  });
}

function format(template: string, { values, keywords }: Arguments): string | undefined {
  let next = 0;
  return filled(
    template,
    /\{\{|\}\}|\{([^{}!:]*)(![rs])?(?::([^{}]*))?\}|[{}]/g,
    (whole = '', key, conversion, spec) => {
      if (key === undefined) return whole[1];
      const value = /^\d*$/.test(key)
        ? values[key === '' ? next++ : Number(key)]
        : writtenMember(keywords, key);
      return value && (conversion === '!r' ? reprOf(value) : formatted(value, spec ?? ''));
    },
  );
}

function strip(text: string, characters: string | undefined, ends: string): string {
  const isStripped = (at: number): boolean =>
    characters === undefined ? /\s/.test(text.charAt(at)) : characters.includes(text.charAt(at));
  let [start, end] = [0, text.length];
  while (ends.includes('l') && start < end && isStripped(start)) start++;
  while (ends.includes('r') && start < end && isStripped(end - 1)) end--;
  return text.slice(start, end);
}

export function titleCase(text: string): string {
  return text.replace(/\p{L}+/gu, (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase());
}

function split(
  text: string,
  separator: string | undefined,
  most: number,
  fromEnd = false,
): string[] | undefined {
  if (separator === undefined) return most < 0 ? text.split(/\s+/).filter(Boolean) : undefined;
  const parts = text.split(separator);
  if (most < 0 || most >= parts.length - 1) return parts;
  const at = fromEnd ? parts.length - most : most;
  const [first, last] = [parts.slice(0, at), parts.slice(at)];
  return fromEnd ? [first.join(separator), ...last] : [...first, last.join(separator)];
}

function partition(text: string, separator: string, at: number, missing: string[]): string[] {
  return at < 0 ? missing : [text.slice(0, at), separator, text.slice(at + separator.length)];
}

type Plain = string | number | boolean | string[] | undefined;

/** Each gets the text, its string arguments and its one number. */
const METHODS: Record<string, (text: string, given: string[], count: number) => Plain> = {
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  title: titleCase,
  capitalize: (text) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase(),
  strip: (text, [characters]) => strip(text, characters, 'lr'),
  lstrip: (text, [characters]) => strip(text, characters, 'l'),
  rstrip: (text, [characters]) => strip(text, characters, 'r'),
  removeprefix: (text, [part = '']) => (text.startsWith(part) ? text.slice(part.length) : text),
  removesuffix: (text, [part = '']) =>
    text.endsWith(part) ? text.slice(0, text.length - part.length) : text,
  startswith: (text, parts, start) => (start < 0 ? parts.some((part) => text.startsWith(part)) : undefined),
  endswith: (text, parts, start) => (start < 0 ? parts.some((part) => text.endsWith(part)) : undefined),
  replace(text, [old, part = ''], most) {
    const pieces = old ? split(text, old, most) : undefined;
    return pieces && pieces.length * part.length <= MAX_RESULT_LENGTH ? pieces.join(part) : undefined;
  },
  split: (text, [separator], most) => split(text, separator, most),
  rsplit: (text, [separator], most) => split(text, separator, most, true),
  splitlines: (text) => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []),
  partition: (text, [part = '']) => partition(text, part, text.indexOf(part), [text, '', '']),
  rpartition: (text, [part = '']) => partition(text, part, text.lastIndexOf(part), ['', '', text]),
  find: (text, [part = ''], start) =>
    start < 0 && [...text].length === text.length ? text.indexOf(part) : undefined,
  isdigit: (text) => /^\d+$/.test(text),
  isalpha: (text) => /^\p{L}+$/u.test(text),
  isalnum: (text) => /^[\p{L}\p{N}]+$/u.test(text),
  isupper: (text) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text),
  islower: (text) => /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text),
};

export function stringMember(
  text: string,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  const call = (args: Arguments): Value | undefined => {
    const { values, keywords, node: place } = args;
    interpreter.step(text.length >> 7);
    if (key === 'join') {
      const list = values[0] && itemsOf(values[0], place, interpreter);
      const items = list?.collection === 'set' && list.items.length > 1 ? undefined : knownItems(list);
      const plain = items?.map((item) => enumMemberOf(item)?.value ?? item);
      return plain ? joinAsText(place, plain, interpreter, text) : unknownFrom(place, list);
    }
    if (key === 'format') {
      const result = format(text, args);
      const given = argumentValues({ values, keywords });
      return result === undefined ? unknownFrom(place, ...given) : newText(place, [result], interpreter);
    }
    const given = values.flatMap((value) => knownItems(value) ?? value).filter((value) => !isNothing(value));
    const [texts, numbers] = [
      given.flatMap((one) => stringIn(one) ?? []),
      given.flatMap((one) => numberIn(one) ?? []),
    ];
    if (keywords || args.rest || texts.length + numbers.length < given.length) return undefined;
    const result = own(METHODS, key)?.(text, texts, numbers[0] ?? -1);
    if (!Array.isArray(result)) return result === undefined ? undefined : scalar(place, result);
    return newArray(
      place,
      result.map((part) => scalar(place, part)),
      interpreter,
    );
  };
  return key === 'join' || key === 'format' || own(METHODS, key)
    ? nativeFunction(node, key, call)
    : undefined;
}

function marginOf(lines: readonly string[]): number {
  return lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
}

/** `textwrap.dedent`. */
export function dedent(text: string): string {
  const lines = text.split('\n');
  const margin = marginOf(lines);
  return lines.map((line) => (line.trim() ? line.slice(margin) : '')).join('\n');
}

/** A docstring without its indentation, as Python compiles it from 3.13 on. */
export function unindent(text: string): string {
  const [first = '', ...others] = text
    .split('\n')
    .map((line) =>
      line.includes('\t')
        ? line.split('\t').reduce((done, part) => done.padEnd(done.length + 8 - (done.length % 8)) + part)
        : line,
    );
  const margin = marginOf(others);
  return [first.trimStart(), ...others.map((line) => line.slice(margin))].join('\n');
}

/** `inspect.cleandoc`. */
export function cleanDocstring(text: string): string {
  return strip(unindent(text), '\n', 'lr');
}
