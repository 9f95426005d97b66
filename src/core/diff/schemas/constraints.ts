import { groupBy, unique } from '../../model/collections.js';
import { isObject } from '../../model/json/value.js';
import { cut, quote, words } from '../../model/text.js';
import { mapPair, OTHER_SIDE, type Pair, type Side } from '../pair.js';
import { clausesOf } from '../solver/clauses.js';
import type { Clause } from '../solver/clause.js';
import { allOf, not } from '../solver/schemas.js';
import type { Comparison, Difference } from './comparison.js';
import { describePlace, pathOfPlace, subject, type Place } from './place.js';
import { enumDifferences, quoteSome } from './values.js';
import type { Variant } from './variants.js';

/** Types, formats, parameters and the parts of a value have their own comparisons. */
const COMPARED_ELSEWHERE = words(
  'type format referenced allOf required properties additionalProperties prefixItems items',
);

/** The keywords that were added, removed or changed, if that changes which values are valid. */
export function constraintDifferences(
  place: Place,
  pair: Pair<Variant>,
  comparison: Comparison,
): Difference[] {
  const groups = mapPair(pair, (variant) =>
    groupBy(constraintsOf(variant), ({ keyword, name }) => `${keyword} ${name}`),
  );
  return unique([...groups.after.keys(), ...groups.before.keys()]).flatMap((key) => {
    const clauses = mapPair(groups, (group) => group.get(key) ?? []);
    const schemas = mapPair(clauses, (all) => all.map(({ schema }) => schema));
    const [first] = [...clauses.after, ...clauses.before];
    if (!first || comparison.same(schemas) || isEntered(first, clauses)) return [];
    const demands = mapPair(schemas, (all) => allOf(...all));
    const matters = (side: Side): boolean =>
      comparison.mayFit(
        ...pair[OTHER_SIDE[side]].parts,
        not(demands[side]),
        not(allOf(...place.schemas[side])),
      );
    if (!matters('after') && !matters('before')) return [];
    const { before, after } = mapPair(schemas, ([schema]) => schema?.enum);
    if (first.keyword === 'enum' && before && after)
      return enumDifferences(place, { before, after }, comparison);
    const at = clauses.after.length > 0 ? [...first.schema.path, writtenKeyword(first)] : pathOfPlace(place);
    return [{ place, at, demands, ...wording(place, first, clauses, comparison) }];
  });
}

function constraintsOf({ parts, unions }: Variant): Clause[] {
  return parts.flatMap(clausesOf).filter(({ keyword, schema, between }) => {
    const isChosenFrom = !between && unions.some((union) => union === schema.anyOf || union === schema.oneOf);
    return !isChosenFrom && !COMPARED_ELSEWHERE.includes(keyword);
  });
}

/** A pattern of `patternProperties` that both sides have is compared separately. */
function isEntered({ keyword }: Clause, { before, after }: Pair<Clause[]>): boolean {
  return keyword === 'patternProperties' && before.length > 0 && after.length > 0;
}

function wording(
  place: Place,
  first: Clause,
  clauses: Pair<Clause[]>,
  { role }: Comparison,
): Pick<Difference, 'kind' | 'message'> {
  const keyword = quote(writtenKeyword(first));
  const { before, after } = mapPair(clauses, ([only, ...more]) =>
    only && more.length === 0 ? shownValue(only) : '',
  );
  if (clauses.before.length > 0 && clauses.after.length > 0) {
    const how = before && after && before !== after ? ` from ${before} to ${after}` : '';
    return {
      kind: 'constraint-changed',
      message: `The ${keyword} of ${describePlace(place.name, role)} changed${how}.`,
    };
  }
  const [isNew, value] = [clauses.after.length > 0, before || after];
  const change =
    first.keyword === 'enum'
      ? `is ${isNew ? 'now' : 'no longer'} limited to ${quoteSome(first.schema.enum ?? [])}`
      : `${isNew ? 'now has' : 'no longer has'} ${keyword}${value && `: ${value}`}`;
  return {
    kind: isNew ? 'constraint-added' : 'constraint-removed',
    message: `${subject(place.name, role)} ${change}.`,
  };
}

function shownValue({ keyword, name, schema }: Clause): string {
  const value = name ?? schema[keyword];
  if (typeof value === 'string') return quote(cut(value, 30));
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

/** The keyword as the file has it, which may be that of an older draft. */
function writtenKeyword({ keyword, schema: { written } }: Clause): string {
  const others: Record<string, string> = {
    enum: 'const',
    dependentSchemas: 'dependencies',
    unresolved: '$ref',
  };
  return isObject(written) && written[keyword] === undefined ? (others[keyword] ?? keyword) : keyword;
}
