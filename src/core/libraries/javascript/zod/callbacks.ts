import { never } from 'zod/v3';
import { valueFromData } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { knownJson } from '../../../code/interpret/to-json.js';
import {
  numberIn,
  scalar,
  unknown,
  unknownFrom,
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import { toPlain } from '../../../model/json/value.js';
import { libraryObject } from '../../library.js';
import { invoke, type RealSchema, type Recipe } from './recipe.js';
import type { StandIns } from './stand-ins.js';

interface Issues {
  addIssue(issue: { code: 'custom'; fatal: true }): void;
}

/** The result of a transformation that could not be analyzed. */
class Opaque {
  constructor(readonly value: Unknown) {}
}

/**
 * Zod 3 tests whether a parameter is optional by parsing `undefined`, which calls the project's functions. These are
 * interpreted. If the result is unknown, the parameter is optional in the first sample and required in the second.
 */
export class Callbacks {
  private opaque: Opaque | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly standIns: StandIns,
  ) {}

  /** The real function for `refine`, `custom`, `superRefine`, `preprocess` or `transform`. */
  make(callee: Value, { name, node }: Recipe): (input: unknown, issues: Issues) => unknown {
    const { interpreter } = this;
    return (input, issues) => {
      const isCheck = name !== 'preprocess' && name !== 'transform';
      // A default is assumed to pass its own checks.
      if (isCheck && input !== undefined && !(input instanceof Opaque)) return true;
      const { current } = interpreter.conditions;
      let doubt: Unknown | undefined;
      const addIssue = (): Value => {
        if (interpreter.conditions.current === current) issues.addIssue({ code: 'custom', fatal: true });
        else doubt = unknown(node, 'it depends on a condition');
        return scalar(node, undefined);
      };
      const given =
        input instanceof Opaque
          ? input.value
          : (this.standIns.marked(input)?.unknown ?? valueFromData(input, node));
      const values = [given, libraryObject(node, 'ctx', { addIssue })];
      const result = callee.kind === 'unknown' ? callee : interpreter.call(callee, { node, values });
      if (result.kind === 'unknown' && result.isUnreachable) throw new TypeError('The function throws.');

      if (!doubt && result.kind === 'scalar') return numberIn(result) ?? result.value;
      const json = knownJson(result, interpreter);
      if (!doubt && json !== undefined) return toPlain(json);
      if (!doubt && name === 'transform') return (this.opaque = new Opaque(unknownFrom(node, result)));
      this.leaveOpen(doubt ?? unknownFrom(node, result));
      if (name !== 'refine' && name !== 'custom') issues.addIssue({ code: 'custom', fatal: true });
      return false;
    };
  }

  /** It is unknown whether the second schema of a pipe accepts the result of a transformation. */
  watch(pipe: RealSchema): void {
    const parse = (pipe._parse as (input: unknown) => unknown).bind(pipe);
    pipe._parse = (input: unknown): unknown => {
      const before = this.opaque;
      const result = parse(input);
      if (!this.opaque || this.opaque === before) return result;
      this.leaveOpen(this.opaque.value);
      return invoke(never(), '_parse', input);
    };
  }

  /** zod-to-json-schema treats a parameter as optional if parsing throws. */
  private leaveOpen(cause: Unknown): void {
    this.standIns.replaced.push(cause);
    if (this.standIns.sample === 0) throw new Error(cause.reason);
  }
}
