import { groupBy, unique } from '../../model/collections.js';
import { schemasForProperty } from '../../schema/members.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { allFound, firstFound, found, NO_EXAMPLE, NONE, type Answer, type Search } from './answer.js';
import type { Clause } from './clause.js';
import type { Demands } from './demands.js';
import { ANY, NEVER, not, ofKind, schemaOf } from './schemas.js';

/** The properties that an object must have, each with the extra constraints on its value. */
type Members = ReadonlyMap<string, NormalSchema[]>;

/** More readable in an example than the shortest possible name. */
const UNDECLARED_NAME = schemaOf({ written: { examples: ['other', 'another'] } });

export function buildObject(demands: Demands, search: Search): Answer {
  const [fewest, most] = [demands.limit('minProperties') ?? 0, demands.limit('maxProperties') ?? Infinity];
  if (fewest > most) return NONE;
  const declared = groupBy(demands.holding('properties'), ({ name = '' }) => name);
  const general = demands.holding('patternProperties', 'additionalProperties');
  const nameSchemas = demands.holding('propertyNames').flatMap(({ schema }) => schema.propertyNames ?? []);
  const failures = [
    ...demands.failing('propertyNames'),
    ...demands.failing('patternProperties', 'additionalProperties'),
  ];
  const namesIn = (keyword: 'properties' | 'patternProperties'): string[] =>
    unique([...general, ...failures].flatMap(({ schema }) => Object.keys(schema[keyword] ?? {})));

  const schemasFor = (name: string, clauses: Clause[]): NormalSchema[] =>
    clauses.flatMap(({ schema }) =>
      schemasForProperty(schema, name, (pattern) => search.validator.matches(pattern, name, search.work)),
    );

  function valueFor(name: string, extra: NormalSchema[]): Answer {
    if (!nameSchemas.every((schema) => search.accepts(name, schema))) return NONE;
    return search.find([...schemasFor(name, [...(declared.get(name) ?? []), ...general]), ...extra]);
  }

  /** Tries each name that a schema knows, and one other name for each way to match the patterns. */
  function withSomeName(members: Members, wanted: NormalSchema, attempt: (name: string) => Answer): Answer {
    const known = unique([...members.keys(), ...declared.keys(), ...namesIn('properties')]);
    const withOther = ([pattern, ...rest]: string[], schemas: NormalSchema[]): Answer => {
      const name = search.find(schemas);
      if (!name.found) return name;
      if (pattern === undefined) return attempt(name.value as string);
      const matching = schemaOf({ pattern });
      return firstFound([not(matching), matching], (way) => withOther(rest, [...schemas, way]));
    };
    const other = [ofKind('string'), UNDECLARED_NAME, wanted, ...nameSchemas, not(schemaOf({ enum: known }))];
    return firstFound([...known, undefined], (name) => {
      if (name === undefined) return withOther(namesIn('patternProperties'), other);
      return wanted === ANY || search.accepts(name, wanted) ? attempt(name) : NONE;
    });
  }

  /** Assigns a property to each clause that must be violated. */
  function place([failure, ...others]: Clause[], members: Members): Answer {
    if (members.size > most) return demands.failing('propertyNames').length > 1 ? NO_EXAMPLE : NONE;
    if (!failure) return fill(members);
    const { propertyNames } = failure.schema;
    return withSomeName(members, propertyNames ? not(propertyNames) : ANY, (name) => {
      const [refused = ANY] = propertyNames ? [NEVER] : schemasFor(name, [failure]);
      const extra = [...(members.get(name) ?? []), not(refused)];
      if (refused === ANY || valueFor(name, extra).found === false) return NONE;
      return place(others, new Map([...members, [name, extra]]));
    });
  }

  function fill(members: Members): Answer {
    const values = allFound(members, ([name, extra]) => valueFor(name, extra));
    if (!values.found) return values;
    if (members.size >= fewest)
      return found(Object.fromEntries([...members.keys()].map((name, i) => [name, values.value[i] ?? null])));
    const spare = withSomeName(members, ANY, (name) => {
      const value = members.has(name) ? NONE : valueFor(name, []);
      return value.found ? found(name) : value;
    });
    return spare.found ? fill(new Map([...members, [spare.value as string, []]])) : spare;
  }

  const required: Members = new Map(demands.holding('required').map(({ name = '' }) => [name, []]));
  return place(failures, required);
}
