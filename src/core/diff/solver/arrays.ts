import type { Json } from '../../model/json/value.js';
import { schemaForItem } from '../../schema/members.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { allFound, firstFound, found, NO_EXAMPLE, NONE, type Answer, type Search } from './answer.js';
import type { Demands } from './demands.js';
import { ANY, not, schemaOf } from './schemas.js';

/** Some items, at or after an index, must fit a schema. */
interface Need {
  schema: NormalSchema;
  from: number;
  times: number;
}

/** The items that were chosen to satisfy requirements. */
type Placed = readonly { index: number; schema: NormalSchema }[];

export function buildArray(demands: Demands, search: Search): Answer {
  const [shortest, longest] = [demands.limit('minItems') ?? 0, demands.limit('maxItems') ?? Infinity];
  if (shortest > longest) return NONE;
  const shapes = demands.holding('prefixItems', 'items').map(({ schema }) => schema);
  const caps = demands.holding('maxContains').map(({ schema }) => schema);
  const banned = caps.flatMap(({ contains = ANY, maxContains }) => (maxContains === 0 ? not(contains) : []));
  const isUnique = demands.holding('uniqueItems').length > 0;
  const needs = needsOf(demands);
  // After this index all positions are equivalent, so only the first free one is tried.
  const tail = Math.max(
    0,
    ...shapes.map(({ prefixItems = [] }) => prefixItems.length),
    ...needs.map(({ from }) => from),
  );
  const lengthFor = (placed: Placed): number => Math.max(0, ...placed.map(({ index }) => index + 1));
  const schemasAt = (index: number, placed: Placed): NormalSchema[] => {
    search.work.spend(5 + shapes.length + placed.length);
    const chosen = placed.filter((item) => item.index === index).map(({ schema }) => schema);
    return [...shapes.flatMap((shape) => schemaForItem(shape, index) ?? []), ...banned, ...chosen];
  };
  const placesFrom = (from: number, placed: Placed): number[] => {
    const end = Math.min(Math.max(tail, lengthFor(placed), from) + 1, longest);
    return Array.from({ length: Math.max(end - from, 0) }, (_, i) => from + i);
  };

  function place([need, ...others]: Need[], placed: Placed): Answer {
    if (!need) return demands.failing('uniqueItems').length > 0 ? repeatOne(placed) : fill(placed);
    return firstFound(placesFrom(need.from, placed), (index) => {
      const next = [...placed, { index, schema: need.schema }];
      if (search.find(schemasAt(index, next)).found === false) return NONE;
      return place(
        need.times > 1 ? [{ ...need, from: index + 1, times: need.times - 1 }, ...others] : others,
        next,
      );
    });
  }

  function repeatOne(placed: Placed): Answer {
    return firstFound(placesFrom(0, placed), (first) =>
      firstFound(placesFrom(first + 1, placed), (second) => {
        const shared = [...schemasAt(first, placed), ...schemasAt(second, placed)];
        const twins = [first, second].flatMap((index) =>
          [ANY, ...shared].map((schema) => ({ index, schema })),
        );
        return fill([...placed, ...twins]);
      }),
    );
  }

  function fill(placed: Placed): Answer {
    const length = Math.max(shortest, lengthFor(placed));
    search.work.spend(length * 10);
    const slots = Array.from({ length }, (_, index) => schemasAt(index, placed));
    for (const { contains = ANY, maxContains = 0 } of caps) {
      const free = slots.filter((slot) => search.find([...slot, not(contains)]).found !== false);
      if (length - free.length > maxContains) return NONE;
      if (length > maxContains) for (const slot of free) slot.push(not(contains));
    }
    const items = allFound(slots, (slot) => search.find(slot));
    const answer = items.found && isUnique ? distinctItems(slots, search) : items;
    // Avoiding a cap, or the items chosen so far, is only one possible strategy, so its failure proves nothing.
    const tookOneWay =
      caps.length > banned.length || (items.found === true && (tail > 0 || placed.length > 0));
    return answer.found === false && tookOneWay ? withoutGuesses(length, placed) : answer;
  }

  function withoutGuesses(length: number, placed: Placed): Answer {
    const items = allFound(Array.from({ length }).keys(), (index) => search.find(schemasAt(index, placed)));
    return items.found === false ? NONE : NO_EXAMPLE;
  }

  return place(needs, []);
}

function needsOf(demands: Demands): Need[] {
  return [
    ...demands.failing('items').map(({ schema: { items = ANY, prefixItems = [] } }) => ({
      schema: not(items),
      from: prefixItems.length,
      times: 1,
    })),
    ...demands.holding('contains').map(({ schema: { contains = ANY, minContains = 1 } }) => ({
      schema: contains,
      from: 0,
      times: minContains,
    })),
  ];
}

function distinctItems(slots: NormalSchema[][], search: Search): Answer<Json[]> {
  const taken: Json[] = [];
  for (const slot of slots) {
    const answer = search.find([...slot, not(schemaOf({ enum: [...taken] }))]);
    if (!answer.found) return answer;
    taken.push(answer.value);
  }
  return found(taken);
}
