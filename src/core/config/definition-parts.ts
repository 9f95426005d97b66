import * as v from 'valibot';
import type { Json } from '../model/json/value.js';
import { quote } from '../model/text.js';
import { listOfChoices, unknownName } from '../model/unknown-name.js';

// The building blocks of the config's definition, with their error messages.

const shown = ({ input }: v.BaseIssue<unknown>): string => quote(input as Json);
export const mustBe =
  (what: string) =>
  (issue: v.BaseIssue<unknown>): string =>
    `Expected ${what}, not ${shown(issue)}.`;

export function section<Entries extends v.ObjectEntries>(
  entries: Entries,
  noun = 'key',
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  return v.strictObject(entries, (issue) => {
    const { key, input } = issue.path?.at(-1) ?? {};
    if (Array.isArray(input)) return 'Expected a mapping, not a list.';
    if (typeof key !== 'string') return mustBe('a mapping')(issue);
    if (Object.hasOwn(entries, key)) return `${quote(key)} is missing.`;
    return unknownName(noun, key, Object.keys(entries));
  });
}

export function choice<const Options extends readonly string[]>(
  options: Options,
  noun: string,
): v.GenericSchema<Options[number]> {
  return v.picklist(options, (issue) => {
    const fault =
      typeof issue.input === 'string'
        ? unknownName(noun, issue.input, options)
        : `Unknown ${noun} ${shown(issue)}.`;
    return `${fault} The choices are ${listOfChoices(options)}.`;
  });
}

export function described<Input, Output>(
  description: string,
  schema: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.description(description));
}

/** A key with nothing after it, as when its lines are commented out, counts as absent. */
export function optional<Input, Output>(
  description: string,
  schema: v.GenericSchema<Input, Output>,
): v.OptionalSchema<v.GenericSchema<Input | null, Output | undefined>, undefined> {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.description(description),
      v.transform((value) => value ?? undefined),
    ),
  );
}

export const list = <Input, Output>(
  item: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input[], Output[]> => v.array(item, mustBe('a list'));
export const text = v.pipe(v.string(mustBe('text')), v.nonEmpty('This must not be empty.'));
export const texts = v.pipe(
  v.union([text, v.array(text)], mustBe('a string or a list of strings')),
  v.transform((value) => [value].flat()),
);
export const flag = v.boolean(mustBe('true or false'));
