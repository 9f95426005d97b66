import { parseArgs, type ParseArgsConfig } from 'node:util';
import { unique } from '../core/model/collections.js';
import { messageOf, UserError } from '../core/model/errors.js';
import { listOf, quote, quoteAll } from '../core/model/text.js';
import { unknownName } from '../core/model/unknown-name.js';
import { targetNamed } from '../core/targets/registry.js';
import type { Target } from '../core/targets/target.js';

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<
  typeof parseArgs<{ args: string[]; options: T; allowPositionals: true }>
>;

export const VALUE = { type: 'string' } as const;
export const VALUES = { type: 'string', multiple: true } as const;
export const FLAG = { type: 'boolean' } as const;

export function parseArguments<T extends Options>(command: string, args: string[], options: T): Parsed<T> {
  try {
    refuseMisusedOptions(args, options);
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const fault = messageOf(error).split('\n')[0] ?? '';
    throw new UserError(`${fault.replace(/(?<![.?])$/, '.')} See "tooldef ${command} --help".`);
  }
}

/**
 * `parseArgs` makes no suggestion for an unknown option, accepts an empty value, and silently keeps the last of two
 * values.
 */
function refuseMisusedOptions(args: string[], options: Options): void {
  const given = parseArgs({ args, options, strict: false, tokens: true }).tokens.filter(
    (token) => token.kind === 'option',
  );
  for (const { name, rawName, index, value } of given) {
    if (!Object.hasOwn(options, name)) {
      const known = Object.keys(options).map((each) => `--${each}`);
      throw new UserError(unknownName('option', args[index]?.split('=')[0] ?? rawName, known));
    }
    if (value === '') throw new UserError(`${rawName} has an empty value.`);
    if (options[name]?.multiple) continue;
    const values = unique(given.flatMap((other) => (other.name === name ? (other.value ?? []) : [])));
    if (values.length > 1) throw new UserError(`${rawName} takes one value, but got ${quoteAll(values)}.`);
  }
}

export function oneOf<const T extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  const choice = choices.find((each) => each === value);
  if (value === undefined || choice) return choice;
  throw new UserError(`--${flag} must be ${listOf(choices, 'or')}, not ${quote(value)}.`);
}

export function optionalTarget(id: string | undefined): Target | undefined {
  return id === undefined ? undefined : targetNamed(id);
}
