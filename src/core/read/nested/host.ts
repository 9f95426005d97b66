import { groupBy } from '../../model/collections.js';
import { isObject, withKeys, type Json } from '../../model/json/value.js';
import { likelyMeant } from '../../model/text.js';
import type { Extra, Origin, ToolList } from '../../model/tool.js';
import type { CandidateList } from '../containers.js';
import { FIELD_KEYS } from '../markers.js';

// Nested tools belong to a host, such as an agent platform or a test harness, which builds the request from them.

/** These describe the tool wherever they are, and rules report where they belong. */
const MISPLACED_KEYS = ['required', 'strict', 'additionalProperties', 'properties'];

/** A value that the host fills in. */
const PLACEHOLDER = /^(file:\/\/|\S*\{\{.*\}\}\S*$|\S*\$\{.*\}\S*$)/;

/** Separates the host's own fields from the tools' fields, and marks the tools that the host may rewrite. */
export function separateHost(
  { format, tools }: ToolList,
  { isWrapped }: CandidateList,
  isDeclared: boolean,
): void {
  const keyOf = ({ path }: Extra): string => String(path.at(-1));
  const unknownFields = ({ extras, path }: Origin): Extra[] =>
    extras.filter(
      (extra) =>
        extra.expected &&
        extra.path.length === path.length + 1 &&
        !MISPLACED_KEYS.includes(keyOf(extra)) &&
        !likelyMeant(keyOf(extra), extra.expected),
    );
  // A field of another format is a mistake, unless fields of no format show that the host has some of its own.
  const isOfNoFormat = (key: string, { entry }: Origin): boolean =>
    key === 'type' ? format.hasWeakMarker === true && entry.type !== 'function' : !FIELD_KEYS.includes(key);
  const hasHostFields = tools.some(({ origin }) =>
    unknownFields(origin).some((extra) => isOfNoFormat(keyOf(extra), origin)),
  );
  const isOwnDialect = format.hasWeakMarker === true && (hasHostFields || isWrapped === true) && !isDeclared;

  const named = groupBy(tools, ({ name }) => name);

  for (const { name, origin } of tools) {
    const fields = hasHostFields ? unknownFields(origin) : [];
    origin.extras = origin.extras.filter((extra) => !fields.includes(extra));
    origin.hostFields = fields.map(({ path }) => path);
    origin.entry = withKeys(
      origin.entry,
      Object.fromEntries(fields.map((extra) => [keyOf(extra), undefined])),
    );
    // A host may distinguish tools of the same name by its own field, such as `server`.
    const mayBeRenamed = fields.length > 0 && !isDeclared && named.get(name)?.length !== 1;
    if (isOwnDialect || mayBeRenamed || hasPlaceholder(origin.entry)) origin.route = { doubt: 'everything' };
  }
}

function hasPlaceholder(value: Json): boolean {
  if (typeof value === 'string') return value.length < 200 && PLACEHOLDER.test(value);
  if (Array.isArray(value)) return value.some(hasPlaceholder);
  return (
    isObject(value) &&
    Object.entries(value).some(
      ([key, held]) => (key !== 'description' || isObject(held)) && hasPlaceholder(held),
    )
  );
}
