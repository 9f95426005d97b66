import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, UserError } from '../core/model/errors.js';
import type { Format } from '../core/model/format.js';
import { formatNamed } from '../core/formats/registry.js';
import { didYouMean, listOf, quote } from '../core/model/text.js';

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<
  typeof parseArgs<{ args: string[]; options: T; allowPositionals: true }>
>;

export const VALUE = { type: 'string' } as const;
export const VALUES = { type: 'string', multiple: true } as const;
export const FLAG = { type: 'boolean' } as const;

export function parseArguments<T extends Options>(command: string, args: string[], options: T): Parsed<T> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '(.*?)'/.exec(messageOf(error))?.[1];
    const known = Object.keys(options).map((name) => `--${name}`);
    const fault =
      unknown === undefined
        ? `${messageOf(error).split('\n')[0]?.replace(/\.$/, '')}.`
        : `Unknown option ${quote(unknown)}.${known.length > 0 ? ` ${didYouMean(unknown, known)}` : ''}`;
    throw new UserError(`${fault} See "tooldef ${command} --help".`);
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

export function optionalFormat(id: string | undefined): Format | undefined {
  return id === undefined ? undefined : formatNamed(id);
}
