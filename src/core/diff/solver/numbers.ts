import type { Json } from '../../model/json/value.js';
import { found, NO_EXAMPLE, NONE, type Answer, type Search } from './answer.js';
import type { Demands } from './demands.js';
import { schemaOf } from './schemas.js';

/** How many multiples are tried, in addition to the explicitly excluded ones. */
const MAX_TRIES = 200;
const FRACTIONS = [0.5, 0.1, 0.01, 1e-3, 1e-7];

export function buildNumber(
  kind: 'integer' | 'number',
  demands: Demands,
  refused: Set<Json>,
  search: Search,
): Answer {
  const above = demands.limit('exclusiveMinimum') ?? -Infinity;
  const below = demands.limit('exclusiveMaximum') ?? Infinity;
  const low = Math.max(above, demands.limit('minimum') ?? -Infinity);
  const high = Math.min(below, demands.limit('maximum') ?? Infinity);
  if (low > high) return NONE;

  const steps = demands.holding('multipleOf').flatMap(({ schema }) => schema.multipleOf ?? []);
  const avoided = demands.failing('multipleOf').flatMap(({ schema }) => schema.multipleOf ?? []);
  (kind === 'integer' ? steps : avoided).push(1);
  const divides = (multipleOf: number, value: number): boolean =>
    search.accepts(value, schemaOf({ multipleOf }));
  const fits = (value: number): boolean =>
    value > above &&
    value < below &&
    value >= low &&
    value <= high &&
    !refused.has(value) &&
    steps.every((step) => divides(step, value)) &&
    !avoided.some((step) => divides(step, value));

  if (low === high) return fits(low) ? found(low) : NONE;
  const step = steps.length > 0 ? commonMultiple(steps) : undefined;
  if (avoided.some((other) => [...steps, step ?? []].flat().some((own) => divides(other, own)))) return NONE;
  const tries = MAX_TRIES + refused.size;
  for (const value of candidates(step ? [step] : FRACTIONS, low, high, tries)) {
    search.work.spend(5);
    if (fits(value)) return found(value + 0);
  }
  const triedAll =
    step !== undefined && (high - low) / step < tries - 2 && Math.max(-low, high) / step < 1e12;
  return triedAll ? NONE : NO_EXAMPLE;
}

/** The multiples of each step that are nearest to 1 within the bounds, then fallbacks for extreme bounds. */
function* candidates(steps: number[], low: number, high: number, tries: number): Generator<number> {
  for (const step of steps) {
    const start = Math.round(Math.min(Math.max(1, step, low), high) / step);
    const places = decimalPlaces(step);
    for (let i = 0; i < tries; i++)
      for (const times of [start + i, start - i - 1]) yield Number((times * step).toFixed(places));
  }
  yield* [low, high, (low + high) / 2, low * 2, high * 2];
}

/** The least common multiple of the steps, if it can be computed with doubles. */
function commonMultiple(steps: number[]): number | undefined {
  const scale = 10 ** Math.max(...steps.map(decimalPlaces));
  const divisor = (a: number, b: number): number => (b > 0 ? divisor(b, a % b) : a);
  const multiple = steps.map((step) => Math.round(step * scale)).reduce((a, b) => (a / divisor(a, b)) * b);
  return scale <= 1e15 && Number.isSafeInteger(multiple) ? multiple / scale : undefined;
}

function decimalPlaces(number: number): number {
  const [digits = '', exponent = 0] = String(number).split('e');
  return Math.max((digits.split('.')[1]?.length ?? 0) - Number(exponent), 0);
}
