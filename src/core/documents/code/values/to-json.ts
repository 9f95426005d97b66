import type { Span } from '../../../model/source-file.js';
import { LIMITS } from '../../../model/input-limits.js';
import type { Path } from '../../../model/json/path.js';
import { objectFrom, type Json } from '../../../model/json/value.js';
import type { UnknownPart } from '../../../model/unknown-part.js';
import { SUBSCHEMA_KEYWORDS } from '../../../schema/keywords.js';
import { tooDeep, tooIntricate } from '../../faults.js';
import type { Value } from './value.js';

/** Constants that use one another can stand for far more than their file's size. */
const MOST_VALUES = 2_000_000;

/** Values as JSON. What is unknown is left out and listed, but a parameter keeps its name, with an empty schema. */
export function toJson(
  roots: readonly Value[],
  file: UnknownPart['file'],
): { values: Json[]; unknownParts: UnknownPart[] } {
  const unknownParts: UnknownPart[] = [];
  const path: (string | number)[] = [];
  let count = 0;
  const note = (kind: UnknownPart['kind'], { start, end }: Span, ...steps: Path): void => {
    unknownParts.push({
      kind,
      path: [...path, ...steps],
      span: { start, end },
      file,
      reason: 'only running could tell',
    });
  };

  function convert(value: Value, step: string | number, holdsSchemas = false): Json {
    if (++count > MOST_VALUES) throw tooIntricate(value.node.start);
    if (value.kind === 'unknown') return {};
    if (value.kind === 'scalar') return value.value ?? null;
    if (path.push(step) > LIMITS.nesting) throw tooDeep(value.node.start);
    const rest = value.rest ?? (value.kind === 'array' ? value.items.find(isUnknown)?.node : undefined);
    if (rest) note('members', rest);
    const json =
      value.kind === 'array'
        ? knownItems(value.items).map((item, i) => convert(item, i))
        : objectFrom(
            [...value.members].map(([key, { value: held, replacedBy }]) => {
              if (replacedBy ?? isUnknown(held)) note('value', replacedBy ?? held.node, key);
              const isMap = !holdsSchemas && SUBSCHEMA_KEYWORDS.openapi.get(key) === 'named';
              return [key, isUnknown(held) && !holdsSchemas ? undefined : convert(held, key, isMap)];
            }),
          );
    path.pop();
    return json;
  }

  return { values: roots.map((root, i) => convert(root, i)), unknownParts };
}

/** Where a path into the JSON is written: the key of a member, or an item itself. */
export function spanAt(roots: readonly Value[], [index, ...steps]: Path): Span {
  let value = roots[Number(index)];
  let span: Span = value?.node ?? { start: 0, end: 1 };
  for (const step of steps) {
    const member = value?.kind === 'object' ? value.members.get(String(step)) : undefined;
    value = value?.kind === 'array' ? knownItems(value.items)[Number(step)] : member?.value;
    span = member?.key ?? value?.node ?? span;
  }
  return { start: span.start, end: span.end };
}

function isUnknown({ kind }: Value): boolean {
  return kind === 'unknown';
}

function knownItems(items: Value[]): Value[] {
  return items.some(isUnknown) ? items.filter((item) => !isUnknown(item)) : items;
}
