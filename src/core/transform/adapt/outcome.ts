import type { Path } from '../../model/json/path.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import type { AppliedInverse } from './inverse.js';

/** One rewrite, at its place in the source file. */
export interface Change {
  at: Path;
  message: string;
  lossy: boolean;
}

/** Why a schema cannot be rewritten for a target. */
export class CannotAdapt extends Error {
  constructor(
    readonly at: Path,
    /** A clause that can follow "because". */
    readonly reason: string,
    readonly help?: string,
  ) {
    super(reason);
  }
}

export interface Adapted {
  /** After a failure, the partly rewritten schema. */
  schema: TracedSchema;
  changes: Change[];
  /** The inverses of the rewrites that changed the form of a call, in the order of those rewrites. */
  inverses: AppliedInverse[];
  failure?: CannotAdapt;
}
