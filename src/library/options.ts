import { UserError } from '../core/model/errors.js';
import { isObject } from '../core/model/json/value.js';
import { quote, quoteAll } from '../core/model/text.js';
import { unknownName } from '../core/model/unknown-name.js';
import { targetNamed, targetsNamed } from '../core/targets/registry.js';
import type { Target } from '../core/targets/target.js';

/**
 * Validates one argument, because the caller may not use TypeScript, and converts it to the form that the core needs.
 */
export type Reader<T> = (value: unknown, name: string) => T;

/** Reads an options object. Each key has a reader, and any other key is an error. */
export function readOptions<T>(
  options: unknown = {},
  readers: { [Key in keyof T]: Reader<T[Key]> },
  noun = 'option',
): T {
  if (!isObject(options)) throw misuse(`The ${noun}s`, 'an object', options);
  const known = Object.keys(readers);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new UserError(unknownName(noun, unknown, known));
  const entries = Object.entries<Reader<unknown>>(readers);
  return Object.fromEntries(entries.map(([key, read]) => [key, read(options[key], quote(key))])) as T;
}

export function misuse(name: string, expected: string, value: unknown): UserError {
  return new UserError(`${name} must be ${expected}, not ${described(value)}.`);
}

function described(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if ('then' in value && typeof value.then === 'function') return 'a promise';
  return Array.isArray(value) ? 'a list' : 'an object';
}

export const optional =
  <T>(read: Reader<T>): Reader<T | undefined> =>
  (value, name) =>
    value === undefined ? undefined : read(value, name);

const listOf =
  <T>(read: Reader<T>): Reader<T[]> =>
  (value, name) => {
    if (!Array.isArray(value)) throw misuse(name, 'a list', value);
    return value.map((item) => read(item, `Each of ${name}`));
  };

export const oneOf =
  <T extends string>(choices: readonly T[]): Reader<T> =>
  (value, name) => {
    const choice = choices.find((each) => each === value);
    if (choice === undefined) throw misuse(name, quoteAll(choices, 'or'), value);
    return choice;
  };

export const flag: Reader<boolean> = (value = false, name) => {
  if (typeof value !== 'boolean') throw misuse(name, 'true or false', value);
  return value;
};

export const text: Reader<string> = (value, name) => {
  if (typeof value !== 'string') throw misuse(name, 'a string', value);
  return value;
};

export const target: Reader<Target> = (value, name) => {
  if (typeof value !== 'string') throw misuse(name, 'the name of a target, such as "anthropic"', value);
  return targetNamed(value);
};

/** Takes groups too, such as "mcp-clients". */
export const targets: Reader<Target[]> = (value = [], name) => targetsNamed(listOf(text)(value, name));
