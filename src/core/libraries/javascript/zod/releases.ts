// How earlier releases differ from the bundled Zod 4.6.7 and zod-to-json-schema 3.25.2. Measured in 2026-12 by running
// Zod 3.22.4 to 3.25.76, twenty releases of Zod 4, and zod-to-json-schema 3.22.5 to 3.25.2.
import type { Version } from '../../../code/project/version.js';
import { memoise } from '../../../model/collections.js';
import { words } from '../../../model/text.js';
import { isRealSchema, metadataOf, shapeOf, type RealSchema } from './recipe.js';
import { containsItself } from './size.js';

type Json = Record<string, unknown>;

/** The parts of a definition in Zod 4 that matter here, for a schema or a check. */
interface Definition {
  type?: string;
  checks?: { _zod: { def: Definition } }[];
  format?: string;
  pattern?: RegExp;
  inclusive?: boolean;
  [other: string]: unknown;
}

export interface Converted {
  json: Json;
  schema: RealSchema;
  def: Definition;
  isInput: boolean;
  /** Returns a marker for a value that was not recorded. */
  unknown: () => string;
  /** Makes the whole conversion unknown. */
  giveUp: () => never;
}

interface Difference<Subject> {
  /** The first release that has it, if not the very first, and the first that no longer has it. */
  from?: string;
  until: string;
  concerns(subject: Subject): unknown;
  /** Converts the bundled release's result to that of these releases. Without it, the schema is unknown. */
  apply?(subject: Subject): void;
}

/** In the schemas that Zod 3's methods return. */
const IN_METHODS_3: Difference<{ name: string; self: RealSchema; result: RealSchema }>[] = [
  {
    // .array() inherits the description of its items.
    until: '3.24.0',
    concerns: ({ name, self }) => name === 'array' && self._def.description !== undefined,
    apply: ({ self, result }) => (result._def.description = self._def.description),
  },
];

/** In the schemas that Zod 4's calls return. */
const IN_SCHEMAS: Difference<RealSchema>[] = [
  {
    // .min(), .refine() and other checks drop an earlier .describe() or .meta().
    until: '4.3.0',
    concerns: ({ _zod, _def }) => _zod?.parent && _zod.parent._def !== _def && metadataOf(_zod.parent),
    apply: ({ _zod }) => delete _zod?.parent,
  },
  {
    // A codec, such as z.stringbool(), keeps its default and examples.
    until: '4.4.0',
    concerns: ({ _zod }) => _zod?.traits.has('$ZodCodec'),
    apply: ({ _zod }) => _zod?.traits.delete('$ZodCodec'),
  },
  {
    // .int() replaces an earlier .min() or .max().
    until: '4.6.0',
    concerns: ({ _def }) =>
      checksOf(_def).at(-1)?.check === 'number_format' && checksOf(_def).some((one) => one.inclusive),
    apply: ({ _def }) =>
      (_def.checks = (_def as Definition).checks?.filter((one) => !one._zod.def.inclusive)),
  },
];

const EMAIL = String.raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$`;
const SECONDS = [String.raw`:[0-5]\d(?:\.\d+)?(?:Z`, String.raw`(?::[0-5]\d(?:\.\d+)?)?(?:Z`] as const;
const SUBSTRINGS = words('starts_with ends_with includes');

/** In the JSON Schema that Zod 4 writes. */
const IN_JSON: Difference<Converted>[] = [
  {
    // A described copy of a recursive schema moves the references, also in other parameters.
    until: '4.3.0',
    concerns: ({ schema: { _zod } }) => _zod?.parent && containsItself(_zod.parent),
    apply: ({ giveUp }) => giveUp(),
  },
  {
    // A union of plain types stays an anyOf. The extra item prevents Zod from turning it into a list of types.
    until: '4.5.0',
    concerns: ({ def, json }) => (def.type === 'union' || def.type === 'nullable') && json.anyOf,
    apply: ({ json }) => {
      const options = json.anyOf as unknown[];
      json.anyOf = Object.assign([...options, null], { toJSON: () => options });
    },
  },
  {
    // An intersection stays an allOf. Zod merges only the array instance that it created.
    until: '4.5.0',
    concerns: ({ def, json }) => def.type === 'intersection' && json.allOf,
    apply: ({ json }) => (json.allOf = [...(json.allOf as unknown[])]),
  },
  {
    until: '4.1.13',
    concerns: ({ def, json }) => def.discriminator !== undefined && json.oneOf,
    apply: ({ json }) => ([json.anyOf, json.oneOf] = [json.oneOf, undefined]),
  },
  {
    until: '4.4.0',
    concerns: ({ schema, json }) => json.id === undefined && metadataOf(schema)?.id,
    apply: ({ json, unknown }) => (json.id = unknown()),
  },

  // Whether z.preprocess() and .catch() make a parameter optional. Some release from 4.0.6 on changed .catch().
  required({ until: '4.0.17' }, { preprocess: 'required', catch: 'unknown' }),
  required({ from: '4.0.17', until: '4.4.2' }, { preprocess: 'required', catch: 'inner' }),
  required({ from: '4.4.2', until: '4.4.3' }, { preprocess: 'inner', catch: 'inner' }),
  required({ from: '4.4.3', until: '4.5.0' }, { preprocess: 'optional', catch: 'optional' }),

  { until: '4.1.5', concerns: ({ def }) => def.type === 'tuple' && def.rest },
  {
    until: '4.5.0',
    concerns: ({ def }) => def.type === 'tuple',
    apply: ({ json }) => {
      for (const key of ['items', 'additionalItems']) if (json[key] === false) json[key] = undefined;
      json.minItems = json.maxItems = undefined;
    },
  },
  { until: '4.5.0', concerns: ({ def, json }) => def.type === 'enum' && json.not },
  {
    until: '4.5.4',
    concerns: ({ def }) => def.type === 'record' && !/^(string|enum)$/.test(typeOf(def.keyType)),
  },
  { until: '4.3.6', concerns: ({ def }) => def.type === 'record' && (def.partial ?? def.mode === 'loose') },
  {
    until: '4.3.0',
    concerns: ({ def, json }) => def.type === 'record' && json.required,
    apply: ({ json }) => delete json.required,
  },
  {
    from: '4.3.0',
    until: '4.5.0',
    concerns: ({ def, json }) =>
      def.type === 'record' && !def.partial && typeOf(def.keyType) === 'enum' && !json.required,
    apply: ({ json, unknown }) => (json.required = unknown()),
  },
  {
    until: '4.6.0',
    concerns: ({ def, json }) => def.type === 'number' && json.allOf,
    apply: ({ json }) => delete json.allOf,
  },

  {
    until: '4.6.0',
    concerns: ({ def }) =>
      [def, ...checksOf(def)].filter(({ check }) => check === 'number_format').length > 1,
  },
  {
    from: '4.1.13',
    until: '4.6.0',
    concerns: ({ def }) =>
      formatsOf(def)
        .slice(0, -1)
        .some(({ format }) => format === 'ipv4' || format === 'ipv6'),
    apply: ({ json, unknown }) => (json.format = unknown()),
  },

  pattern('email', '4.6.0', (_, def) =>
    def.pattern?.source.startsWith('^(?:[A-Za-z0-9_') ? EMAIL : undefined,
  ),
  pattern('uuid', '4.1.0', (source) => source.replace('|ffffffff-ffff-ffff-ffff-ffffffffffff', '')),
  pattern('datetime', '4.5.0', (source, def) => (def.local ? undefined : source.replace(...SECONDS))),
  pattern('datetime', '4.0.17', (source, def) => (def.offset ? undefined : source)),
  pattern('ipv6', '4.1.11'),
  pattern('e164', '4.3.0'),
  pattern('cuid', '4.4.0'),
  pattern('ulid cidrv6', '4.5.0'),
  pattern('emoji base64url', '4.6.0'),
  {
    until: '4.6.0',
    concerns: ({ def, json }) => def.type === 'string' && SUBSTRINGS.includes(json.format as string),
    apply: ({ def, json, unknown }) =>
      (json.format = formatsOf(def).every(({ format = '' }) => [...SUBSTRINGS, 'regex'].includes(format))
        ? undefined
        : unknown()),
  },
  {
    until: '4.3.0',
    concerns: ({ def }) => lastFormat(def)?.format === 'time',
    apply: ({ json }) => (json.format = 'time'),
  },
  {
    until: '4.5.0',
    concerns: ({ def, json }) => lastFormat(def)?.format === 'datetime' && !json.format,
    apply: ({ json }) => (json.format = 'date-time'),
  },
  {
    from: '4.1.13',
    until: '4.6.0',
    concerns: ({ def, json }) => def.type === 'string' && json.contentEncoding,
    apply: ({ json, unknown }) => (json.contentEncoding = unknown()),
  },
];

/** `z.record()` with one argument builds a schema that Zod 4 cannot convert. */
const RECORD_NEEDS_KEYS: Difference<unknown> = { until: '4.4.0', concerns: () => true };

/** From this release on, every copy of Zod in a program sees the descriptions that the others have. */
export const SHARES_METADATA = '4.1.13';

/** The checks of a string in Zod 3 that zod-to-json-schema writes in another way, or not at all, before this release. */
export const OLD_CONVERTER = {
  until: '3.24.1',
  checks: words('date time duration base64 base64url cuid2 nanoid cidr jwt'),
};

const ALL: Difference<never>[] = [...IN_METHODS_3, ...IN_SCHEMAS, ...IN_JSON, RECORD_NEEDS_KEYS];
const rankOf = (release: string): number =>
  release.split('.').reduce((rank, part) => rank * 1000 + Number(part), 0);
const compare = (a: string, b: string): number => rankOf(a) - rankOf(b);
/** The first release of each span in which nothing changes, the newest first. */
const SPANS = [...new Set(['0.0.0', ...ALL.flatMap(({ from, until }) => [from ?? until, until])])].sort(
  (a, b) => compare(b, a),
);
const spansByRange = new Map<string | undefined, string[]>([[undefined, SPANS.slice(0, 1)]]);

/** One release for each behaviour that a project's Zod may have, the newest first. */
export function releasesIn(version: Version): string[] {
  const known = spansByRange.get(version.range);
  if (known) return known;
  const allowed = SPANS.filter((first, i) => version.allows(`>=${first} ${i > 0 ? `<${SPANS[i - 1]}` : ''}`));
  spansByRange.set(version.range, allowed);
  return allowed;
}

const differencesIn = memoise((releases: readonly string[]) =>
  IN_JSON.filter((one) => releases.some((release) => isIn(release, one))),
);

/** Makes the bundled Zod behave as one release does. */
export class Release {
  /** The differences that applied to a schema, whether this release has them or not. */
  private readonly met = new Set<Difference<never>>();

  /** Those that this release or another candidate has. */
  private readonly inJson: Difference<Converted>[];

  /** `candidates` are all releases that the project may have. */
  constructor(
    private readonly release: string,
    candidates: readonly string[],
  ) {
    this.inJson = differencesIn(candidates);
  }

  /** Whether another release gives the same result for the schemas that this one has seen. */
  agreesWith(other: string): boolean {
    return [...this.met].every((one) => isIn(this.release, one) === isIn(other, one));
  }

  /** Changes the schema that a call has created. True if any release would change it. */
  adjustSchema(result: RealSchema, name: string, self: unknown): boolean {
    const adjust = <Subject>(differences: Difference<Subject>[], subject: Subject): boolean => {
      const concerned = differences.filter((one) => one.concerns(subject));
      for (const one of concerned) if (this.has(one)) one.apply?.(subject);
      return concerned.length > 0;
    };
    if (result._zod) return adjust(IN_SCHEMAS, result);
    return isRealSchema(self) && adjust(IN_METHODS_3, { name, self, result });
  }

  /** Changes the JSON Schema of one schema. False if it is unknown. */
  adjustJson(converted: Converted): boolean {
    for (const one of this.inJson) {
      if (!one.concerns(converted) || !this.has(one)) continue;
      if (!one.apply) return false;
      one.apply(converted);
    }
    return true;
  }

  get recordNeedsKeys(): boolean {
    return this.has(RECORD_NEEDS_KEYS);
  }

  private has(difference: Difference<never>): boolean {
    this.met.add(difference);
    return isIn(this.release, difference);
  }
}

function isIn(release: string, { from, until }: Difference<never>): boolean {
  return compare(release, until) < 0 && (from === undefined || compare(release, from) >= 0);
}

function typeOf(schema: unknown): string {
  return String((schema as RealSchema)._def.type);
}

function checksOf(def: Definition): Definition[] {
  return def.checks?.map((check) => check._zod.def) ?? [];
}

function formatsOf(def: Definition): Definition[] {
  return def.type === 'string' ? [def, ...checksOf(def)].filter(({ format }) => format !== undefined) : [];
}

function lastFormat(def: Definition): Definition | undefined {
  return formatsOf(def).at(-1);
}

/** The pattern of some formats. It is unknown where `earlier` gives none. */
function pattern(
  formats: string,
  until: string,
  earlier?: (source: string, def: Definition) => string | undefined,
): Difference<Converted> {
  const names = words(formats);
  const find = (def: Definition): Definition | undefined =>
    formatsOf(def).find(({ format = '' }) => names.includes(format));
  return {
    until,
    concerns: ({ def }) => find(def),
    apply({ def, json, unknown }) {
      if (typeof json.pattern === 'string')
        json.pattern = earlier?.(json.pattern, find(def) ?? def) ?? unknown();
      else if (json.allOf) json.allOf = unknown();
    },
  };
}

type Presence = 'required' | 'optional' | 'inner' | 'unknown';

function required(
  releases: Pick<Difference<never>, 'from' | 'until'>,
  rules: Record<'preprocess' | 'catch', Presence>,
): Difference<Converted> {
  /** What decides whether a parameter is optional, from the outside in, down to the first schema without a rule. */
  const presences = (schema: RealSchema, depth = 0): Presence[] => {
    const {
      type,
      innerType,
      in: input,
      out,
      options,
    } = schema._def as Record<string, RealSchema> & Definition;
    const inner = (part: unknown): Presence[] =>
      depth > 20 ? ['unknown'] : presences(part as RealSchema, depth + 1);
    const by = (rule: Presence, part: unknown): Presence[] =>
      rule === 'inner' ? [rule, ...inner(part)] : ['inner', rule];
    if (type === 'catch') return by(rules.catch, innerType);
    if (type === 'pipe') return typeOf(input) === 'transform' ? by(rules.preprocess, out) : inner(input);
    if (type === 'nullable' || type === 'readonly') return inner(innerType);
    if (type === 'lazy') return inner(schema._zod?.innerType);
    if (type === 'union') return (options as unknown as RealSchema[]).flatMap(inner);
    return [schema._zod?.optin === undefined ? 'required' : 'optional'];
  };
  const parameters = (schema: RealSchema): [string, Presence[]][] =>
    Object.entries(shapeOf(schema) ?? {}).map(([name, member]) => [name, presences(member)]);
  return {
    ...releases,
    concerns: ({ def, schema, isInput }) =>
      isInput && def.type === 'object' && parameters(schema).some(([, all]) => all.includes('inner')),
    apply({ schema, json, unknown }) {
      const needed = parameters(schema).filter(([, all]) => !all.includes('optional'));
      const names = needed.map(([name, all]) => (all.includes('unknown') ? unknown() : name));
      json.required = names.length > 0 ? names : undefined;
    },
  };
}
