import type { ObjectValue, Value } from '../../../code/interpret/value.js';
import type { Version } from '../../../code/project/version.js';
import type { Node } from '../../../code/syntax/tree.js';

export type Major = 3 | 4;

/** The Zod version that an import refers to. */
export interface Zod {
  /** The newer one, if it may be either. */
  major: Major;
  /** False if the project names no version, or a range that includes both. */
  isSettled: boolean;
  version: Version;
  isMini: boolean;
}

/** The project's range has releases of both Zod 3 and Zod 4. */
export function mayBeEither({ isSettled, version }: Zod): boolean {
  return !isSettled && version.range !== undefined;
}

/** A recorded call to Zod, or a property of its result. It is replayed only if a tool needs it. */
export class Recipe {
  /** Caches the real result if several replays need it, and it depends on no unknown value, condition or release. */
  kept: Map<Major, unknown> | undefined;
  wasReplayed = false;
  /** The last inner object that the program received, such as `.shape`, with its contents at that time. */
  private exposed: { object: ObjectValue; values: Value[] } | undefined;
  private wasChanged = false;

  constructor(
    readonly zod: Zod,
    /** The name of the function, the method or the property. */
    readonly node: Node,
    /** A function's name may have a namespace, as in `coerce.number`. */
    readonly name: string,
    readonly receiver: Recipe | undefined,
    /** Missing for a property. */
    readonly args: readonly Value[] | undefined,
  ) {}

  /** Records that the program has an inner object, through which it can change the schema. */
  expose(object: ObjectValue): void {
    if (!this.isChanged())
      this.exposed = { object, values: [...object.members.values()].map(({ value }) => value) };
  }

  isChanged(): boolean {
    if (!this.exposed) return false;
    const { object, values } = this.exposed;
    const now = [...object.members.values()];
    return (this.wasChanged ||=
      now.length !== values.length || now.some(({ value }, i) => value !== values[i]));
  }

  /** This call and the earlier calls of its chain, the last first. */
  get calls(): Recipe[] {
    const calls: Recipe[] = this.args ? [this] : [];
    for (let earlier = this.receiver; earlier; earlier = earlier.receiver)
      if (earlier.args) calls.push(earlier);
    return calls;
  }
}

export function recipeOf(value: Value | undefined): Recipe | undefined {
  return value?.kind === 'native' && value.data instanceof Recipe ? value.data : undefined;
}

/** A real schema of either version. */
export interface RealSchema {
  _def: Record<string, unknown>;
  /** Only in Zod 4. */
  _zod?: { parent?: RealSchema | undefined; traits: Set<string>; optin?: string; innerType?: RealSchema };
  [member: string]: unknown;
}

export function isRealSchema(real: unknown): real is RealSchema {
  return typeof real === 'object' && real !== null && '_def' in real && 'safeParse' in real;
}

/** Calls a method of a real schema, or a function of Zod. */
export function invoke(owner: unknown, name: string, ...args: unknown[]): unknown {
  const method = (owner as Record<string, unknown>)[name];
  if (typeof method !== 'function') throw new TypeError(`it has no ${name}()`);
  return method.apply(owner, args);
}

export function shapeOf(real: RealSchema | undefined): Record<string, RealSchema> | undefined {
  return real?._def.shape === undefined ? undefined : (real.shape as Record<string, RealSchema>);
}

/** The call that created each real schema. */
export const madeBy = new WeakMap<object, Recipe>();

/** Where each key of a real object schema is written. */
export const keysOf = new WeakMap<object, Map<string, Node>>();

/** Replaces Zod 4's global registry, which tooldef would otherwise share with a program that imports it. */
export const ownMetadata = new WeakMap<object, Record<string, unknown>>();

export function metadataOf(real: RealSchema): Record<string, unknown> | undefined {
  const inherited = real._zod?.parent && metadataOf(real._zod.parent);
  if (!inherited) return ownMetadata.get(real);
  const withoutId = Object.entries(inherited).filter(([key]) => key !== 'id');
  return { ...Object.fromEntries(withoutId), ...ownMetadata.get(real) };
}
