import type { CodeProject } from '../project/project.js';
import { callValue } from './calls.js';
import { Conditions } from './conditions.js';
import { evaluate } from './expressions.js';
import type { Environment, Interpreter, Language } from './interpreter.js';
import { getAttribute } from './members.js';
import { Modules } from './modules.js';
import { execute } from './statements.js';
import { Interruption } from './value.js';

/** For a whole project. Every value costs a step, so this also bounds memory. */
const MAX_STEPS = 4_000_000;
/** Of what the project has left, so that one long module or guess leaves steps for the later ones. */
const SHARE_OF_AN_ENTRY = 0.4;
/** Of what its caller has left. A call that passes this is unknown, and its caller can still go on. */
const SHARE_OF_A_CALL = 0.85;

/** Leaves the calls that are running, up to the one whose limit was passed. */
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
        kind === 'entry' ? (MAX_STEPS - steps) * SHARE_OF_AN_ENTRY : (outer - steps) * SHARE_OF_A_CALL;
      limit = Math.min(steps + allowed, MAX_STEPS);
      try {
        return run();
      } catch (error) {
        // A RangeError is a full stack, or a text that is too long. A TypeError is a built-in or a library that was
        // given values which it refuses. Either costs this call its result, and is reported if tools depend on it.
        if (error !== OUT_OF_STEPS && !(error instanceof RangeError || error instanceof TypeError))
          throw error;
        return undefined;
      } finally {
        // A module's steps are not held against whoever happens to import it first.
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
