import { unique } from '../model/collections.js';
import type { Path } from '../model/json/path.js';
import { isObject, jsonType, own, type Json } from '../model/json/value.js';
import { count, listOf, quote, quoteAll, withArticle } from '../model/text.js';
import { schemaForItem, schemasForProperty } from './members.js';
import type { NormalSchema } from './normal-schema.js';
import type { Validator } from './validator.js';
import type { WorkLimit } from './work-limit.js';

export interface ValidationError {
  /** Leads to the part of the value that is refused. */
  path: Path;
  /** Such as `"tags.0" must be a string`. */
  reason: string;
}

/** The names of these formats do not show that a time needs a zone, or that a URI needs a scheme and escapes. */
const FORMAT_EXAMPLES = {
  'date-time': '2025-01-31T09:30:00Z',
  date: '2025-01-31',
  time: '09:30:00Z',
  duration: 'P1DT2H',
  uri: 'https://example.com/a%20b',
};

/**
 * The message for each keyword, in the order in which keywords are checked. The library's own messages do not name the
 * values.
 */
const DEMANDS: { [K in keyof NormalSchema]?: (limit: NonNullable<NormalSchema[K]>, value: Json) => string } =
  {
    type: (types) =>
      types.length > 0 ? `must be ${listOf(types.map(withArticle), 'or')}` : 'is not allowed',
    enum: (members) => (members.length > 0 ? `must be ${quoteAll(members, 'or')}` : 'is not allowed'),
    required: (names, value) =>
      `must have ${quoteAll(names.filter((name) => isObject(value) && !Object.hasOwn(value, name)))}`,
    minimum: (limit) => `must be at least ${limit}`,
    maximum: (limit) => `must be at most ${limit}`,
    exclusiveMinimum: (limit) => `must be more than ${limit}`,
    exclusiveMaximum: (limit) => `must be less than ${limit}`,
    multipleOf: (step) => `must be a multiple of ${step}`,
    minLength: (limit) => `must have at least ${count(limit, 'character')}`,
    maxLength: (limit) => `must have at most ${count(limit, 'character')}`,
    pattern: (pattern) => `must match ${quote(pattern)}`,
    format: (format) => {
      const example = own(FORMAT_EXAMPLES, format);
      return `must have the format ${quote(format)}${example ? `, such as "${example}"` : ''}`;
    },
    minItems: (limit) => `must have at least ${count(limit, 'item')}`,
    maxItems: (limit) => `must have at most ${count(limit, 'item')}`,
    uniqueItems: () => 'must not have an item twice',
    contains: ({ written }) => `must have an item that matches ${quote(written)}`,
    minProperties: (limit) => `must have at least ${count(limit, 'property', 'properties')}`,
    maxProperties: (limit) => `must have at most ${count(limit, 'property', 'properties')}`,
    dependentRequired: (needs, value) => {
      const has = (name: string): boolean => isObject(value) && Object.hasOwn(value, name);
      const [name = '', others = []] =
        Object.entries(needs).find(([key, all]) => has(key) && !all.every(has)) ?? [];
      return `must have ${quoteAll(others)} next to ${quote(name)}`;
    },
    propertyNames: () => 'has a property whose name is not allowed',
    anyOf: () => 'must match one of the schemas in "anyOf"',
    oneOf: (branches) =>
      branches.every(({ required, properties }) => required?.length === 1 && !properties)
        ? `must have exactly one of ${quoteAll(branches.flatMap(({ required = [] }) => required))}`
        : 'must match exactly one of the schemas in "oneOf"',
    not: ({ written }) => `must not match ${quote(written)}`,
    unevaluatedProperties: () => 'has a property that is not allowed',
  };

const MAX_ALTERNATIVES = 6;

/** On its own, each of these refuses values that the whole schema accepts. It is blamed only if nothing else is. */
const FALLBACK_KEYWORDS: readonly string[] = ['contains', 'unevaluatedProperties'];

/** The innermost reasons why a schema rejects a value. They are computed lazily. */
export function* errorsIn(
  root: Json,
  rootSchema: NormalSchema,
  validator: Validator,
  work: WorkLimit,
): Generator<ValidationError> {
  const refuses = (value: Json, schema: NormalSchema): boolean => !validator.accepts(value, schema, work);

  /** Yields at least one error, so the schema must refuse the value. */
  function* explain(value: Json, schema: NormalSchema, path: Path): Generator<ValidationError, undefined> {
    const keyword = (Object.keys(DEMANDS) as (keyof NormalSchema)[]).find(
      (key) => schema[key] !== undefined && refuses(value, { written: true, path: [], [key]: schema[key] }),
    );
    let isExplained = false;
    for (const [part, inner, steps] of keyword === 'type' ? [] : partsOf(value, schema)) {
      if (!refuses(part, inner)) continue;
      isExplained = true;
      yield* explain(part, inner, [...path, ...steps]);
    }
    if (!isExplained || (keyword && !FALLBACK_KEYWORDS.includes(keyword)))
      yield* explainKeyword(value, schema, keyword, path);
  }

  function* explainKeyword(
    value: Json,
    schema: NormalSchema,
    keyword: keyof NormalSchema | undefined,
    path: Path,
  ): Generator<ValidationError, undefined> {
    if (keyword === 'anyOf' || keyword === 'oneOf') {
      const branches = schema[keyword] ?? [];
      const likely = branches.filter((branch) => couldMean(value, branch));
      const meant = likely.length > 0 ? likely : branches;
      if (meant.length <= MAX_ALTERNATIVES && meant.every((branch) => refuses(value, branch))) {
        if (meant.length === 1) return yield* explain(value, meant[0] as NormalSchema, path);
        const errors = meant.flatMap((branch) => explain(value, branch, path).next().value ?? []);
        const reasons = unique(errors.map(({ reason }) => reason));
        yield reasons.length === 1 && errors[0] ? errors[0] : { path, reason: reasons.join(', or ') };
        return;
      }
    }
    const demand = keyword && (DEMANDS[keyword] as (limit: unknown, value: Json) => string);
    const subject = path.length === 0 ? 'it' : quote(path.join('.'));
    yield {
      path,
      reason: `${subject} ${demand?.(schema[keyword ?? 'type'], value) ?? 'does not match its schema'}`,
    };
  }

  /** Each part of a value, or the whole value, with its path and a schema that it must match. */
  function partsOf(value: Json, schema: NormalSchema): [Json, NormalSchema, Path][] {
    const branch = schema.if && (refuses(value, schema.if) ? schema.else : schema.then);
    const dependent = Object.entries(schema.dependentSchemas ?? {}).flatMap(([name, inner]) =>
      isObject(value) && Object.hasOwn(value, name) ? inner : [],
    );
    const whole = [schema.referenced ?? [], schema.allOf ?? [], branch ?? [], dependent].flat();
    const parts = whole.map((inner): [Json, NormalSchema, Path] => [value, inner, []]);
    for (const [index, item] of Array.isArray(value) ? value.entries() : []) {
      const inner = schemaForItem(schema, index);
      if (inner) parts.push([item, inner, [index]]);
    }
    for (const [name, item] of isObject(value) ? Object.entries(value) : []) {
      for (const inner of schemasForProperty(schema, name, (pattern) =>
        validator.matches(pattern, name, work),
      ))
        parts.push([item, inner, [name]]);
    }
    return parts;
  }

  /** Whether a branch of a union is of the value's type, and its constant properties are as the value has them. */
  function couldMean(value: Json, { type, properties = {}, referenced = [] }: NormalSchema): boolean {
    return (
      (type?.some((name) => name.replace('integer', 'number') === jsonType(value)) ?? true) &&
      referenced.every((target) => couldMean(value, target)) &&
      Object.entries(isObject(value) ? value : {}).every(([name, item]) => {
        const inner = Object.hasOwn(properties, name) ? properties[name] : undefined;
        return inner?.enum?.length !== 1 || !refuses(item, inner);
      })
    );
  }

  if (refuses(root, rootSchema)) yield* explain(root, rootSchema, []);
}
