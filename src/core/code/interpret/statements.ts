import type { Each, If, Import, Jump, Node, Switch, Try, While } from '../syntax/tree.js';
import { programOf } from '../syntax/query.js';
import { itemsOf, listEntries } from './collections.js';
import { guessed, not, undecided, type Truth } from './conditions.js';
import type { Flow, Frame, Interpreter } from './interpreter.js';
import { equalityOf, truthOf } from './truth.js';
import {
  arrayOf,
  isAbsent,
  knownItems,
  scalar,
  unknown,
  unknownFrom,
  type ArrayValue,
  type Scope,
  type Settled,
  type Value,
} from './value.js';
import { assign, defineLazily, newScope } from './variables.js';

/** A loop with more iterations is assumed to be waiting for an event. */
const MAX_ITERATIONS = 5000;

/** Runs statements. After a conditional jump, the remaining ones run under the opposite condition. */
export function execute(body: readonly Node[], scope: Scope, interpreter: Interpreter): Flow {
  for (const node of body) hoist(node, scope, interpreter);
  for (let i = 0; i < body.length; i++) {
    const node = body[i] as Node;
    const flow = executeOne(node, scope, interpreter);
    // A guard, such as `if (!enabled) return`, controls all statements after it.
    if (node.kind === 'if' && mayLeave(node.then))
      interpreter.environment.decided(node.test, body.slice(i + 1), scope, flow === 'next');
    if (flow !== 'next') return flow;
  }
  return 'next';
}

function mayLeave(body: readonly Node[]): boolean {
  const last = body.at(-1);
  return last?.kind === 'block' ? mayLeave(last.body) : last?.kind === 'jump';
}

/** Defines the declarations that exist from the start of their scope. */
function hoist(node: Node, scope: Scope, interpreter: Interpreter): void {
  if (node.kind === 'function' && node.isHoisted) interpreter.evaluate(node, scope);
  if (node.kind !== 'assignment' || !node.isLazy || node.target.kind !== 'name') return;
  const { target, value: source } = node;
  let value: Value | undefined;
  const read = (): Value => {
    if (value) return value;
    value = unknown(node, `${target.name} depends on itself`);
    return (value = interpreter.conditions.under(scope.born, [], () =>
      interpreter.evaluate(source ?? node, scope),
    ));
  };
  defineLazily(target, scope, read, interpreter);
}

function executeOne(node: Node, scope: Scope, interpreter: Interpreter): Flow {
  interpreter.step();
  switch (node.kind) {
    case 'block':
      if (node.parseBody) interpreter.project.parseBody(node);
      return execute(node.body, newScope(node, scope, interpreter), interpreter);
    case 'if':
      return executeIf(node, scope, interpreter);
    case 'switch':
      return executeSwitch(node, scope, interpreter);
    case 'each':
      return executeEach(node, scope, interpreter);
    case 'while':
      return executeWhile(node, scope, interpreter);
    case 'try':
      return executeTry(node, scope, interpreter);
    case 'jump':
      return executeJump(node, scope, interpreter);
    case 'import':
      executeImport(node, scope, interpreter);
      return 'next';
    case 'export': {
      const { exported, value } = node;
      const module = interpreter.load(programOf(node).path);
      const read = (): Value => interpreter.evaluate(value, scope);
      if (value.kind === 'import') executeImport(value, scope, interpreter);
      if (exported === '*') module?.reExports.push(read);
      else if (value.kind !== 'name' && value.kind !== 'import') module?.exports.set(exported, read());
      return 'next';
    }
    default: {
      const isDefined =
        (node.kind === 'function' && node.isHoisted) || (node.kind === 'assignment' && node.isLazy);
      if (!isDefined) interpreter.evaluate(node, scope);
      return 'next';
    }
  }
}

function executeImport(node: Import, scope: Scope, interpreter: Interpreter): void {
  const { project, environment } = interpreter;
  const isForEffects = !node.local && node.parent?.kind === 'block' && !interpreter.language.exportsAllNames;
  for (const path of project.filesRunBy(node.module, node.imported, programOf(node).path))
    if (isForEffects || environment.isRunOnImport(path)) interpreter.load(path);
  let external: Value | undefined;
  // An export of the project may be reassigned, while an external one is constant.
  const read = (): Value => {
    const value = external ?? interpreter.import(node.module, node.imported, node);
    if (value.kind === 'unknown' && value.origin) external = value;
    return value;
  };
  if (node.local) defineLazily(node.local, scope, read, interpreter);
}

function frameOf({ frames }: Interpreter): Frame {
  return frames.at(-1) as Frame;
}

function executeJump(node: Jump, scope: Scope, interpreter: Interpreter): Flow {
  const { to, value, label } = node;
  if (to === 'throw') {
    interpreter.throws++;
    return 'threw';
  }
  const { returns, loops, entry } = frameOf(interpreter);
  if (to === 'return') {
    const nothing = interpreter.language.hasExplicitSelf ? null : undefined;
    const result = value ? interpreter.evaluate(value, scope) : scalar(node, nothing);
    returns.push({ when: interpreter.conditions.since(entry), value: result });
    return 'jumped';
  }
  const loop = loops.findLast(({ node: one }) =>
    label ? one.label === label : one.kind !== 'switch' || (to === 'break' && !one.label),
  );
  if (loop) loop[to === 'break' ? 'breaks' : 'continues']++;
  return 'jumped';
}

/** Runs both branches of an undecided condition, and sets the conditions under which execution continues. */
function branch(truth: Truth, then: () => Flow, otherwise: () => Flow, { conditions }: Interpreter): Flow {
  const when = conditions.decide(truth);
  if (typeof when === 'boolean') return when ? then() : otherwise();
  const start = conditions.current;
  const [first, second] = [when, not(when)].map((assumed, i) =>
    conditions.under(start, assumed, () => {
      const inside = conditions.current;
      const flow = (i === 0 ? then : otherwise)();
      return { flow, assumed, added: conditions.since(inside) };
    }),
  ) as [Side, Side];
  const [goesOn, other] = first.flow === 'next' ? [first, second] : [second, first];
  if (goesOn.flow !== 'next') return first.flow === 'threw' ? second.flow : first.flow;
  // A branch that throws is assumed not to run, so it adds no condition to the code after it.
  if (other.flow === 'jumped') conditions.assume(goesOn.assumed);
  if (other.flow !== 'next') conditions.assume(goesOn.added);
  else
    for (const { assumed, added } of [first, second])
      if (added.length > 0) conditions.assume(not([...assumed, ...not(added)]));
  return 'next';
}

interface Side {
  flow: Flow;
  assumed: Exclude<Truth, boolean>;
  added: Exclude<Truth, boolean>;
}

function executeIf({ test, then, otherwise }: If, scope: Scope, interpreter: Interpreter): Flow {
  const truth = interpreter.conditions.decide(truthOf(interpreter.evaluate(test, scope), interpreter));
  interpreter.environment.decided(test, then, scope, truth !== false);
  interpreter.environment.decided(test, otherwise, scope, truth !== true);
  return branch(
    truth,
    () => execute(then, scope, interpreter),
    () => execute(otherwise, scope, interpreter),
    interpreter,
  );
}

function executeSwitch(node: Switch, scope: Scope, interpreter: Interpreter): Flow {
  const { cases } = node;
  const subject = interpreter.evaluate(node.subject, scope);
  for (const { body } of cases) interpreter.environment.decided(node.subject, body, scope, false);
  const runFrom = (start: number): Flow => {
    for (const { body } of start < 0 ? [] : cases.slice(start)) {
      interpreter.environment.decided(node.subject, body, scope, true);
      const flow = execute(body, scope, interpreter);
      if (flow !== 'next') return flow;
    }
    return 'next';
  };
  const tryCase = (i: number): Flow => {
    const one = cases[i];
    if (!one) return runFrom(cases.findIndex(({ test }) => !test));
    const matches = one.test ? equalityOf(subject, interpreter.evaluate(one.test, scope), one.test) : false;
    return branch(
      matches,
      () => runFrom(i),
      () => tryCase(i + 1),
      interpreter,
    );
  };
  return breakable(node, interpreter, () => tryCase(0));
}

/** Runs a loop or a switch. Paths that exit with `break` resume after it. */
function breakable(node: Each | While | Switch, interpreter: Interpreter, run: () => Flow): Flow {
  const { conditions } = interpreter;
  const { loops } = frameOf(interpreter);
  const [start, before] = [conditions.current, countJumps(interpreter)];
  const loop = { node, breaks: 0, continues: 0 };
  loops.push(loop);
  const flow = run();
  loops.pop();
  if (loop.breaks === 0) return flow;
  conditions.current = start;
  if (countJumps(interpreter) > before) conditions.assume(undecided(node));
  return 'next';
}

/** Runs a loop's body once. Paths that exit with `continue` resume at the next item. */
function iterate(node: Node, interpreter: Interpreter, run: () => Flow): Flow {
  const { conditions } = interpreter;
  const loop = frameOf(interpreter).loops.at(-1) as Frame['loops'][number];
  const otherJumps = (): number => countJumps(interpreter) - loop.continues;
  const [start, { continues }, before] = [conditions.current, loop, otherJumps()];
  const flow = run();
  if (loop.continues === continues) return flow;
  conditions.current = start;
  if (otherJumps() > before) conditions.assume(undecided(node));
  return 'next';
}

/** The number of jumps out of the current function and its running loops. */
function countJumps(interpreter: Interpreter): number {
  const { loops, returns } = frameOf(interpreter);
  return loops.reduce((sum, { breaks, continues }) => sum + breaks + continues, returns.length);
}

function executeEach(node: Each, scope: Scope, interpreter: Interpreter): Flow {
  const { items, rest } = collectionOf(node, interpreter.evaluate(node.collection, scope), interpreter);
  const runWith = (item: Value): Flow => {
    if (item.kind === 'choice')
      return branch(
        item.when,
        () => runWith(item.then),
        () => runWith(item.otherwise),
        interpreter,
      );
    if (isAbsent(item)) return 'next';
    const inner = node.variable.declares === 'block' ? newScope(node, scope, interpreter) : scope;
    assign(node.variable.target, item, inner, interpreter);
    return iterate(node, interpreter, () => execute(node.body, inner, interpreter));
  };
  return breakable(node, interpreter, () => {
    // The body may append to the list, as to a queue. Conditional appends might never end.
    const count = items.length;
    for (const [i, item] of items.entries()) {
      if (i >= count && (item.kind === 'choice' || node.over || i > MAX_ITERATIONS)) break;
      const flow = runWith(item);
      if (flow !== 'next') return flow;
    }
    // The body runs once more for all the unknown items.
    return rest
      ? branch(
          guessed(node),
          () => runWith(unknownFrom(node.collection, rest)),
          () => 'next',
          interpreter,
        )
      : 'next';
  });
}

function collectionOf({ over, collection: node }: Each, value: Value, interpreter: Interpreter): ArrayValue {
  if (!over) return itemsOf(value, node, interpreter);
  const listed = (one: Settled): Value => {
    const source = one.kind === 'native' ? one.contents?.() : one;
    if (source?.kind === 'object') return listEntries(source, over, node, interpreter);
    const array = itemsOf(one, node, interpreter);
    const isCounted = knownItems(array) !== undefined;
    const items = array.items.map((item, i) =>
      interpreter.conditions.forkPresent(item, (held) => {
        const position = isCounted ? scalar(node, i) : unknown(node);
        return over === 'keys' ? position : arrayOf(node, [position, held]);
      }),
    );
    return arrayOf(node, items, array.rest);
  };
  return itemsOf(interpreter.conditions.fork(value, listed), node, interpreter);
}

/** When the loop's condition becomes undecided, the body is run one last time. */
function executeWhile(node: While, first: Scope, interpreter: Interpreter): Flow {
  const { conditions } = interpreter;
  const hasOwnVariables =
    node.update.length > 0 && first.node.kind === 'block' && first.node.start === node.start && first.outer;
  let scope = first;
  const runBody = (): Flow => {
    const flow = iterate(node, interpreter, () => execute(node.body, scope, interpreter));
    // A closure that was created in the body keeps the variables of its iteration.
    if (hasOwnVariables) scope = { ...scope, variables: new Map(scope.variables) };
    return flow === 'next' ? execute(node.update, scope, interpreter) : flow;
  };
  return breakable(node, interpreter, () => {
    const [start, calls] = [conditions.current, interpreter.unknownCalls];
    for (let i = 0; ; i++) {
      const truth =
        (i === 0 && node.isTestedLast === true) ||
        conditions.decide(truthOf(interpreter.evaluate(node.test, scope), interpreter));
      if (truth === false) return 'next';
      const isEndless = node.test.kind === 'literal';
      const isPolling = interpreter.unknownCalls - calls >= i && i >= (isEndless ? 3 : 200);
      const isWaiting = i === MAX_ITERATIONS || isPolling || (isEndless && conditions.current !== start);
      if (truth !== true || isWaiting)
        return branch(isWaiting ? undecided(node) : truth, runBody, () => 'next', interpreter);
      const flow = runBody();
      if (flow !== 'next') return flow;
    }
  });
}

/**
 * The handler runs if the body is certain to throw, and may run if the body calls unknown code or reaches a `throw`.
 */
function executeTry(node: Try, scope: Scope, interpreter: Interpreter): Flow {
  const { conditions } = interpreter;
  const { returns } = frameOf(interpreter);
  const countRisks = (): number => interpreter.unknownCalls + interpreter.throws;
  const [start, risks, returned] = [conditions.current, countRisks(), returns.length];
  let flow = execute(node.body, scope, interpreter);
  if (flow === 'threw' && node.handler.length > 0) flow = execute(node.handler, scope, interpreter);
  else if (countRisks() > risks && node.handler.length > 0) {
    const [ofBody, added, own] = [flow, conditions.since(start), returns.splice(returned)];
    conditions.current = start;
    const asBody = (): Flow => {
      conditions.assume(added);
      return ofBody;
    };
    flow = branch(guessed(node), () => execute(node.handler, scope, interpreter), asBody, interpreter);
    // The handler's results come first, since those of the body have no condition that excludes them.
    returns.push(...own);
  }
  const earlier = returns.splice(returned);
  const last = execute(node.finally, scope, interpreter);
  returns.push(...earlier);
  return last === 'next' ? flow : last;
}
