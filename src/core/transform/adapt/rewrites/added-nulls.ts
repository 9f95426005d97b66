import type { Path } from '../../../model/json/path.js';
import { isObject, own, type Json, type JsonObject } from '../../../model/json/value.js';
import { schemaForItem } from '../../../schema/members.js';
import type { NormalSchema } from '../../../schema/normal-schema.js';
import { normalise } from '../../../schema/normalise.js';
import { Validator } from '../../../schema/validator.js';
import { WorkLimit } from '../../../schema/work-limit.js';
import type { Inverse } from '../inverse.js';

/** One interpretation of a value, for one choice of branches in the unions of its schema. */
interface Reading {
  /** Without the nulls that can only mean an omitted property. */
  value: Json;
  /** The nulls that were kept, though their property is optional. */
  doubtful: Path[];
  /** The number of the value's keys that the branches do not declare, plus the declared keys that it lacks. */
  mismatches: number;
  dropped: number;
}

const STEPS_PER_CALL = 3_000_000;
const MAX_ATTEMPTS = 256;

/**
 * Removes the nulls that mean an omitted property. A null that the property's own schema allows is kept, unless the
 * source rejects it in this call because of a condition or union that the adapted schema could not express.
 */
export const dropAddedNulls: Inverse = (before) => {
  const root = normalise(before);
  const validator = new Validator({ formats: true, bestEffort: true });
  return (args, isValid) => {
    const { value, doubtful } = new NullReader(validator).read(args, root);
    if (doubtful.length === 0 || isValid(value)) return value;
    for (const paths of selections(doubtful)) {
      const reading = paths.reduce(without, value);
      if (isValid(reading)) return reading;
    }
    // The call is invalid anyway. The error should not blame a null that the model was forced to send.
    return doubtful.reduce(without, value);
  };
};

/** At this point each node is exactly one of an object, a list, a union or a reference. */
class NullReader {
  private readonly work = new WorkLimit(STEPS_PER_CALL);
  /** Branches that share a definition would otherwise read its values twice at every level. */
  private readonly known = new Map<NormalSchema, Map<Json, Reading>>();

  constructor(private readonly validator: Validator) {}

  read(value: Json, schema: NormalSchema | undefined): Reading {
    if (!schema || typeof value !== 'object' || value === null) return asItIs(value);
    const target = schema.referenced?.[0] ?? schema.allOf?.[0];
    if (!target && !schema.anyOf) return this.readMembers(value, schema);

    let readings = this.known.get(schema);
    if (!readings) this.known.set(schema, (readings = new Map<Json, Reading>()));
    if (!readings.has(value)) {
      // Ends a loop of references that never reaches a member.
      readings.set(value, { ...asItIs(value), mismatches: Infinity });
      readings.set(value, target ? this.read(value, target) : this.readUnion(value, schema.anyOf ?? []));
    }
    return readings.get(value) as Reading;
  }

  private readMembers(value: Json, schema: NormalSchema): Reading {
    const reading = asItIs(value);
    const member = (key: string | number, item: Json, inner: NormalSchema | undefined): Json => {
      const { value: read, doubtful, mismatches, dropped } = this.read(item, inner);
      for (const path of doubtful) reading.doubtful.push([key, ...path]);
      reading.mismatches += mismatches;
      reading.dropped += dropped;
      return read;
    };
    if (schema.type?.includes(Array.isArray(value) ? 'array' : 'object') === false)
      return { ...reading, mismatches: Infinity };
    if (Array.isArray(value)) {
      reading.value = value.map((item, i) => member(i, item, schemaForItem(schema, i)));
      return reading;
    }

    const { properties = {}, required = [] } = schema;
    const entries: [string, Json][] = [];
    reading.mismatches += Object.keys(properties).length;
    for (const [name, item] of Object.entries(value as JsonObject)) {
      const inner = own(properties, name);
      reading.mismatches += inner ? -1 : 1;
      const mayBeAdded = item === null && inner && !required.includes(name);
      if (mayBeAdded && !this.accepts(null, inner)) reading.dropped++;
      else {
        if (mayBeAdded) reading.doubtful.push([name]);
        entries.push([name, member(name, item, inner)]);
      }
    }
    reading.value = Object.fromEntries(entries);
    return reading;
  }

  /**
   * A strict model sends exactly the keys of its branch. If no branch matches, the closest one gives the best message.
   */
  private readUnion(value: Json, branches: readonly NormalSchema[]): Reading {
    const ranked = branches
      .map((branch) => ({ branch, reading: this.read(value, branch) }))
      .filter(({ reading }) => reading.mismatches < Infinity)
      .sort(({ reading: a }, { reading: b }) => a.mismatches - b.mismatches || a.dropped - b.dropped);
    const fitting =
      ranked.length > 1
        ? ranked.find(({ branch, reading }) => this.accepts(reading.value, branch))
        : undefined;
    return (fitting ?? ranked[0])?.reading ?? { ...asItIs(value), mismatches: Infinity };
  }

  private accepts(value: Json, schema: NormalSchema): boolean {
    if (value === null && schema.type?.includes('null') === false) return false;
    return this.validator.accepts(value, schema, this.work);
  }
}

function asItIs(value: Json): Reading {
  return { value, doubtful: [], mismatches: 0, dropped: 0 };
}

/** The first few ways to choose some of the paths, fewest first. */
function selections(paths: readonly Path[]): Path[][] {
  const chosen: { paths: Path[]; next: number }[] = [{ paths: [], next: 0 }];
  for (const start of chosen)
    for (let i = start.next; i < paths.length && chosen.length <= MAX_ATTEMPTS; i++)
      chosen.push({ paths: [...start.paths, paths[i] as Path], next: i + 1 });
  return chosen.slice(1).map((each) => each.paths);
}

function without(value: Json, [step, ...rest]: Path): Json {
  if (Array.isArray(value)) return value.map((item, i) => (i === step ? without(item, rest) : item));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => {
      if (key !== step) return [[key, item] as const];
      return rest.length > 0 ? [[key, without(item, rest)] as const] : [];
    }),
  );
}
