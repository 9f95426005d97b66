import type { Value } from '../../../code/interpret/value.js';
import type { Version } from '../../../code/project/version.js';
import type { Node } from '../../../code/syntax/tree.js';

/** Which Zod an import stands for. */
export interface Zod {
  major: 3 | 4;
  version: Version;
}

/** A call to Zod, or a property of its result, as the code has it. It is replayed only if a tool needs it. */
export class Recipe {
  /** The real result, if it involved nothing unknown and no condition. */
  settled?: { real: unknown };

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

  /** This call and those that it follows, the last first. */
  get chain(): Recipe[] {
    return this.receiver ? [this, ...this.receiver.chain] : [this];
  }
}

export function recipeOf(value: Value | undefined): Recipe | undefined {
  return value?.kind === 'native' && value.data instanceof Recipe ? value.data : undefined;
}

/** A real schema of either version. */
export interface RealSchema {
  _def: Record<string, unknown>;
  [member: string]: unknown;
}

export function isRealSchema(real: unknown): real is RealSchema {
  return typeof real === 'object' && real !== null && '_def' in real && 'safeParse' in real;
}
