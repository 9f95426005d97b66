import { valueAt, type Path } from '../../model/json/path.js';
import { strings } from '../../schema/query.js';
import { isObject, withKeys, type Json } from '../../model/json/value.js';
import { likelyMeant } from '../../model/text.js';
import type { Extra, Origin, ToolList } from '../../model/tool.js';
import type { CandidateList } from '../containers.js';
import { FIELD_KEYS } from '../markers.js';

// Nested tools belong to a host, such as an agent platform or a test harness, which builds the request from them.

/** These say something about the tool wherever they stand, and rules tell where they belong. */
const MISPLACED_KEYS = ['required', 'strict', 'additionalProperties', 'properties'];

/** A value that the host fills in. */
const PLACEHOLDER = /^(file:\/\/|\S*\{\{.*\}\}\S*$|\S*\$\{.*\}\S*$)/;

/** Sets the host's own fields apart from the tools', and marks the tools that the host may well rewrite. */
export function separateHost(
  { format, tools }: ToolList,
  { isWrapped, path: listPath }: CandidateList,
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
  const hasHostFields = tools.some(({ origin }) =>
    unknownFields(origin).some((extra) => !FIELD_KEYS.includes(keyOf(extra))),
  );
  const isOwnDialect = format.hasWeakMarker === true && (hasHostFields || isWrapped === true) && !isDeclared;

  const providers = providersAround(tools[0]?.origin.document.values, listPath);
  const isOwner = (provider: string): boolean =>
    format.ownerNames?.some((name) => provider.startsWith(name)) ?? true;

  for (const { origin } of tools) {
    origin.mayGoElsewhere = !isDeclared && providers.length > 0 && !providers.some(isOwner);
    const fields = hasHostFields ? unknownFields(origin) : [];
    origin.extras = origin.extras.filter((extra) => !fields.includes(extra));
    origin.hostFields = fields.map(({ path }) => path);
    origin.entry = withKeys(
      origin.entry,
      Object.fromEntries(fields.map((extra) => [keyOf(extra), undefined])),
    );
    origin.mayBeRewritten = isOwnDialect || hasPlaceholder(origin.entry);
  }
}

/** The providers that the objects around a list name: `provider: groq`, `id: groq:llama` or `model: groq/llama`. */
function providersAround(values: Json[] | undefined, path: Path): string[] {
  return path.flatMap((_, length) => {
    const holder = valueAt(values, path.slice(0, length));
    if (!isObject(holder)) return [];
    const { provider, id, model } = holder;
    const ids = strings([id ?? null, model ?? null]).flatMap(
      (text) => /^[a-z-]{3,}(?=[:/]\w)/i.exec(text)?.[0] ?? [],
    );
    return [...strings([provider ?? null]), ...ids].map((name) => name.toLowerCase());
  });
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
