import type { CodeProject } from '../project/project.js';
import { callValue } from './calls.js';
import { Conditions } from './conditions.js';
import { evaluate } from './expressions.js';
import type { Environment, Interpreter, Language } from './interpreter.js';
import { getAttribute } from './members.js';
import { Modules } from './modules.js';
import { execute } from './statements.js';
import { Interruption } from './value.js';

/** The step limit for a whole project. Every value costs a step, so this also limits memory. */
const MAX_STEPS = 4_000_000;
/** The share of the project's remaining steps that one entry point may use, so that later ones still have steps. */
const MAX_ENTRY_SHARE = 0.4;
/** The share of its caller's remaining steps that a call may use. Above it, the result is unknown. */
const MAX_CALL_SHARE = 0.85;

/** Unwinds the running calls, up to the one that exceeded its limit. */
const OUT_OF_STEPS = new Interruption('Too many steps.');

export function createInterpreter(
  language: Language,
  project: CodeProject,
  environment: Environment,
): Interpreter {
  let steps = 0;
  let limit = Infinity;

  const interpreter: Interpreter = {
    language,
    project,
    environment,
    conditions: new Conditions((count) => interpreter.step(count)),
    frames: [],
    entered: new Set(),
    unknownCalls: 0,
    throws: 0,
    get steps() {
      return steps;
    },
    step(count = 1) {
      if ((steps += count) > limit) throw OUT_OF_STEPS;
    },
    renewSteps() {
      steps = Math.min(steps, MAX_STEPS / 2);
    },
    limited(kind, run) {
      const [outer, start] = [limit, steps];
      const allowed =
        kind === 'entry' ? (MAX_STEPS - steps) * MAX_ENTRY_SHARE : (outer - steps) * MAX_CALL_SHARE;
      limit = Math.min(steps + allowed, MAX_STEPS);
      try {
        return run();
      } catch (error) {
        // A RangeError is a stack overflow or a string that is too long. A TypeError comes from a built-in or a library
        // that rejects its arguments. Both make the result unknown, which is reported if tools depend on it.
        if (error !== OUT_OF_STEPS && !(error instanceof RangeError || error instanceof TypeError))
          throw error;
        return undefined;
      } finally {
        // A module's steps do not count against the code that imports it first.
        limit = kind === 'entry' && outer < Infinity ? Math.min(outer + steps - start, MAX_STEPS) : outer;
      }
    },
    evaluate: (node, scope) => evaluate(node, scope, interpreter),
    execute: (body, scope) => execute(body, scope, interpreter),
    call: (callee, args) => callValue(callee, args, interpreter),
    get: (owner, key, node) => getAttribute(owner, key, node, interpreter),
    load: (path) => modules.load(path),
    import: (module, name, node) => modules.import(module, name, node),
    exportOf: (module, name, node) => modules.exportOf(module, name, node),
  };
  const modules = new Modules(interpreter);
  return interpreter;
}
