import { unique } from '../../model/collections.js';
import type { Node } from '../syntax/tree.js';
import {
  absent,
  alternativesOf,
  arrayOf,
  Interruption,
  isAbsent,
  scalar,
  unknownFrom,
  type ArrayValue,
  type Branch,
  type Choice,
  type Condition,
  type Settled,
  type Value,
} from './value.js';

/** A choice with more alternatives becomes unknown. Each alternative runs the code that uses it again. */
const MAX_ALTERNATIVES = 8;
/** Three or more alternative lists of this length are merged, so that a loop over them runs once. */
const LONG_LIST = 8;
/** The search depth for compound conditions, limited for speed. */
const MAX_SEARCH_DEPTH = 4;
/** A longer list of conditions is replaced with one opaque condition. */
const MAX_CONDITIONS = 24;

/** A known boolean, or the conditions that must all hold for the value to be true. */
export type Truth = boolean | Condition[];

/** Creates an opaque condition, which is unrelated to any other. */
export function undecided(node: Node): Condition[] {
  return [{ test: {}, isTrue: true, node }];
}

const GUESSED = new WeakSet<object>();

/** Creates a condition for code that is run speculatively, such as a function without a known caller. */
export function guessed(node: Node): Condition[] {
  const test = {};
  GUESSED.add(test);
  return [{ test, isTrue: true, node }];
}

export function isGuessed({ test }: Condition): boolean {
  return GUESSED.has(test);
}

export function not(truth: Condition[]): Condition[];
export function not(truth: Truth): Truth;
export function not(truth: Truth): Truth {
  if (typeof truth === 'boolean') return !truth;
  const [first, second] = truth as [Condition, ...Condition[]];
  if (second && truth.some(isGuessed)) GUESSED.add(truth);
  if (second) return [{ test: truth, isTrue: false, node: first.node }];
  return Array.isArray(first.test) ? (first.test as Condition[]) : [{ ...first, isTrue: !first.isTrue }];
}

export function both(a: Truth, b: Truth): Truth {
  if (a === false || b === false) return false;
  if (a === true || b === true) return a === true ? b : a;
  return bounded([...a, ...b]);
}

function bounded(when: Condition[]): Condition[] {
  if (when.length <= MAX_CONDITIONS) return when;
  const { node } = when[0] as Condition;
  return when.some(isGuessed) ? guessed(node) : undecided(node);
}

export function either(a: Truth, b: Truth): Truth {
  return not(both(not(a), not(b)));
}

export function isSameCondition(a: Condition, b: Condition): boolean {
  return a.test === b.test && a.isTrue === b.isTrue;
}

/** Thrown by `settle` to make `explore` try both alternatives. */
class Unsettled extends Interruption {
  constructor(readonly when: Condition[]) {
    super('settle() was called outside explore().');
  }
}

/**
 * Tracks the conditions under which the current code runs.
 *
 * Both branches of an undecided condition are run, one after the other and on the same objects. A write in a branch
 * stores a choice between the new and the old value. Reading that choice under the same condition returns the new
 * value.
 */
export class Conditions {
  current: Branch | undefined;
  private splitsLeft = 0;
  /** The conditions of `indexed` by test, for constant-time lookup. */
  private readonly index = new Map<object, Branch>();
  private readonly negatedLists: Branch[] = [];
  private indexed: Branch | undefined;

  /** `step` counts work, because evaluating long conditions can cost more than running the code. */
  constructor(private readonly step: (count: number) => void) {}

  assume(when: readonly Condition[]): void {
    for (const condition of when)
      this.current = { condition, outer: this.current, depth: (this.current?.depth ?? 0) + 1 };
  }

  /** Runs a callback with `branch` as the current conditions. */
  under<T>(branch: Branch | undefined, when: readonly Condition[], run: () => T): T {
    const { current } = this;
    this.current = branch;
    this.assume(when);
    try {
      return run();
    } finally {
      this.current = current;
    }
  }

  /** The conditions that were added since `then`, the outermost first. */
  since(then: Branch | undefined): Condition[] {
    const added: Condition[] = [];
    for (let [now, old] = [this.current, then]; now && now !== old;) {
      if (old && old.depth >= now.depth) old = old.outer;
      else {
        added.push(now.condition);
        now = now.outer;
      }
    }
    return added.reverse();
  }

  /** Simplifies a truth value with the current conditions. */
  decide(truth: Truth): Truth {
    if (typeof truth === 'boolean' || !this.current) return truth;
    this.step(truth.length);
    if (this.indexed !== this.current) this.updateIndex();
    const open: Condition[] = [];
    for (const condition of truth) {
      const holds = this.holds(condition);
      if (holds === false) return false;
      if (holds === undefined && !open.some((other) => isSameCondition(other, condition)))
        open.push(condition);
    }
    if (open.length === 0) return true;
    return this.excludes(truth) ? false : open.length === truth.length ? truth : open;
  }

  /** Removes the top-level alternatives that contradict the current conditions. */
  narrow(value: Value): Value {
    if (value.kind !== 'choice') return value;
    const truth = this.decide(value.when);
    return typeof truth === 'boolean' ? this.narrow(truth ? value.then : value.otherwise) : value;
  }

  /** The value of `truth ? then() : otherwise()`. */
  branch(truth: Truth, then: () => Value, otherwise: () => Value): Value {
    const when = this.decide(truth);
    if (typeof when === 'boolean') return when ? then() : otherwise();
    const first = this.under(this.current, when, () => this.narrow(then()));
    return choice(
      when,
      first,
      this.under(this.current, not(when), () => this.narrow(otherwise())),
    );
  }

  /** Applies a callback to each alternative of a value, under that alternative's conditions. */
  fork(value: Value, apply: (alternative: Settled) => Value): Value {
    if (value.kind !== 'choice') return apply(value);
    return this.branch(
      value.when,
      () => this.fork(value.then, apply),
      () => this.fork(value.otherwise, apply),
    );
  }

  /** Like `fork`, for an item or a member that may be absent. An absent alternative stays absent. */
  forkPresent(value: Value, apply: (alternative: Settled) => Value): Value {
    return this.fork(value, (one) => (isAbsent(one) ? one : apply(one)));
  }

  /** The value of a variable or a member after a write under the current conditions. It was created at `born`. */
  written(born: Branch | undefined, value: Value, old: Value): Value {
    const when = this.current === born ? [] : this.since(born);
    if (when.length === 0) return value;
    return choice(
      when,
      this.narrow(value),
      this.under(undefined, not(when), () => this.narrow(old)),
    );
  }

  /**
   * Runs a pure callback once for each combination of the choices that it passes to `settle`. Use it to process a whole
   * structure, such as a schema, that may contain choices at any depth.
   */
  explore(run: () => Value): Value {
    const attempt = (): Value => {
      try {
        return run();
      } catch (error) {
        if (!(error instanceof Unsettled)) throw error;
        return this.branch(error.when, attempt, attempt);
      }
    };
    const around = this.splitsLeft;
    this.splitsLeft = MAX_ALTERNATIVES - 1;
    try {
      return attempt();
    } finally {
      this.splitsLeft = around;
    }
  }

  /** Runs a callback with exploration turned off, so that it treats choices as unknown. */
  withoutExploring<T>(run: () => T): T {
    const around = this.splitsLeft;
    this.splitsLeft = 0;
    try {
      return run();
    } finally {
      this.splitsLeft = around;
    }
  }

  /**
   * Inside `explore`, returns the alternative for the current run. The value stays a choice if that alternative may be
   * impossible, or if there are too many.
   */
  settle(value: Value): Value {
    const narrowed = this.narrow(value);
    if (narrowed.kind !== 'choice' || this.splitsLeft <= 0) return narrowed;
    if ((this.decide(narrowed.when) as Condition[]).some(isGuessed)) return narrowed;
    this.splitsLeft--;
    throw new Unsettled(this.decide(narrowed.when) as Condition[]);
  }

  private holds({ test, isTrue }: Condition, depth = 2): boolean | undefined {
    const assumed = this.index.get(test);
    if (assumed) return assumed.condition.isTrue === isTrue;
    if (!Array.isArray(test) || depth === 0) return undefined;
    this.step(test.length >> 2);
    let all: boolean | undefined = true;
    for (const part of test as Condition[]) {
      const holds = this.holds(part, depth - 1);
      if (holds === false) return !isTrue;
      all &&= holds;
    }
    return all && isTrue;
  }

  private updateIndex(): void {
    const added: Branch[] = [];
    for (let [now, old] = [this.current, this.indexed]; now !== old;) {
      if (old && old.depth >= (now?.depth ?? 0)) {
        if (this.index.get(old.condition.test) === old) this.index.delete(old.condition.test);
        if (this.negatedLists.at(-1) === old) this.negatedLists.pop();
        old = old.outer;
      } else if (now) {
        added.push(now);
        now = now.outer;
      }
    }
    for (const branch of added.reverse()) {
      const { test } = branch.condition;
      if (!this.index.has(test)) this.index.set(test, branch);
      if (Array.isArray(test)) this.negatedLists.push(branch);
    }
    this.indexed = this.current;
  }

  /** Whether these conditions are known to contradict each other. */
  private excludes(when: readonly Condition[]): boolean {
    const isAmong = (one: Condition): boolean => when.some((other) => isSameCondition(one, other));
    const nearest = when.length > 1 ? this.negatedLists.slice(-MAX_SEARCH_DEPTH) : [];
    return nearest.some(({ condition }) => (condition.test as Condition[]).every(isAmong));
  }
}

export function choice(when: Truth, then: Value, otherwise: Value): Value {
  if (typeof when === 'boolean') return when ? then : otherwise;
  if (isUnreachable(then)) return otherwise;
  if (isUnreachable(otherwise) || isSame(then, otherwise)) return then;
  const { node } = isAbsent(then) ? otherwise : then;
  if (then.kind === 'unknown' && otherwise.kind === 'unknown') return unknownFrom(node, then);
  // `a ? (b ? x : y) : y` equals `a && b ? x : y`. This keeps an item small when it passes many filters.
  if (then.kind === 'choice' && isSame(then.otherwise, otherwise))
    return { ...then, when: bounded([...when, ...then.when]) };
  const made: Choice = {
    kind: 'choice',
    node,
    when,
    then,
    otherwise,
    size: sizeOf(then) + sizeOf(otherwise),
  };
  const isOfLongLists =
    made.size > 2 && [then, otherwise].some((side) => side.kind === 'array' && side.items.length > LONG_LIST);
  const summary = made.size > MAX_ALTERNATIVES || isOfLongLists ? approximateChoice(made) : undefined;
  return summary ?? (made.size > MAX_ALTERNATIVES ? unknownFrom(node, made) : made);
}

export function booleanOf(node: Node, truth: Truth): Value {
  return choice(truth, scalar(node, true), scalar(node, false));
}

function isUnreachable(value: Value): boolean {
  return value.kind === 'unknown' && value.isUnreachable === true;
}

function isSame(a: Value, b: Value): boolean {
  return (
    a === b ||
    (a.kind === 'scalar' && b.kind === 'scalar' && a.value === b.value && a.isAbsent === b.isAbsent)
  );
}

function sizeOf(value: Value): number {
  return value.kind === 'choice' ? value.size : 1;
}

/** Approximates a choice that is too large. A choice of lists becomes one list whose items may each be absent. */
function approximateChoice(value: Choice): Value | undefined {
  const { node } = value;
  const alternatives = alternativesOf(value);
  const [only, another] = alternatives;
  if (only && !another) return choice(undecided(node), only, absent(node));
  if (!alternatives.every((one): one is ArrayValue => one.kind === 'array')) return undefined;
  const items = unique(alternatives.flatMap(({ items }) => items.flatMap(alternativesOf)));
  const conditional = items.map((item) => choice(undecided(node), item, absent(node)));
  return arrayOf(node, conditional, alternatives.find(({ rest }) => rest)?.rest);
}
