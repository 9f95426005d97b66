import { guessed } from '../../code/interpret/conditions.js';
import { isSubclass } from '../../code/interpret/definitions.js';
import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  unknown,
  type Branch,
  type ClassValue,
  type FunctionValue,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { SCHEMA_KEYS } from './shapes/candidates.js';
import { mayHoldToolsInGo, withoutText } from '../../code/languages/go/sniff.js';
import { languageOf } from '../../code/syntax/language.js';
import { labelOf, programOf, sourceOf } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import { memoise, unique } from '../../model/collections.js';
import type { ProgramEnvironment } from './environment.js';
import { mayHoldToolsInCode } from './sniff.js';

/** A request or an agent that receives tools. */
const PASSES_TOOLS = /\b(?:tools\b["']?\s*[:=,}]|bind_?[tT]ools)/;
const ABOUT_MODELS = /\b(?:model|messages|instructions)\b|bind_?[tT]ools/;
const CHANGES_SCHEMA =
  /(?:\.|\[["'])(?:properties|required|parameters|input_?[sS]chema|enum)\b["']?\]?(?:\.\w+|\[[^\]\n]*\])*(?:\s*=(?![=>])|\.(?:push|append|update|extend|pop|splice)\()/;

/** A call with several arguments, the first of which may be a tool's name. */
const DESCRIBES = /\w\((?:\s*\w+,)?\s*["'`][\w.-]+["'`],\s*["'`{]/;

/** An object with a literal name and the other parts of a tool, whose schema may be defined elsewhere. */
const DEFINES = [
  /\bname["']?\s*[:=]\s*["'`]/,
  /\bdescription["']?\s*[:=]/,
  /(?:parameters|[sS]chema)["']?\s*[:=]/,
];

const MAX_INSTANCES = 500;
/** After a call that enters this many new functions, many of the pending functions are no longer relevant. */
const WHOLE_PROGRAM = 50;
/** After speculative calls have wasted this many steps, only code that appears to define tools is still run. */
const MAX_WASTED_STEPS = 150_000;

/**
 * Runs a project's entry points. Its functions are often called by external code, such as a web framework. So every
 * function that is related to tools and was never called is then called with unknown arguments, the outermost first.
 * Finally, each server lists its tools.
 */
export function runProgram(environment: ProgramEnvironment): void {
  const { interpreter, files, tools } = environment;
  for (const path of files) interpreter.load(path);
  const search = new UncalledCode(environment);
  while (search.runOutermost());
  interpreter.renewSteps();
  do {
    while (search.runOutermost());
    tools.runDeferred();
  } while (search.runOutermost() || search.runSkipped() || search.constructToolClasses());
  tools.runDeferred();
  environment.support.finish?.(environment);
  interpreter.renewSteps();
}

const appearsToDefineTools = memoise((node: Node): boolean => {
  const text = sourceOf(node);
  if (isGo(node)) return mayHoldToolsInGo(text);
  return (
    mayHoldToolsInCode(text) ||
    (PASSES_TOOLS.test(text) && ABOUT_MODELS.test(text)) ||
    DEFINES.every((pattern) => pattern.test(text)) ||
    CHANGES_SCHEMA.test(text)
  );
});

/** Go code never calls a function by a name in a string. */
const wordsIn = memoise(
  (node: Node): Set<string> =>
    new Set((isGo(node) ? withoutText(sourceOf(node)) : sourceOf(node)).match(/[\w$]+/g)),
);

function isGo(node: Node): boolean {
  return languageOf(programOf(node).path) === 'go';
}

class UncalledCode {
  private readonly interpreter: Interpreter;
  private readonly tried = new Set<Node>();
  private wastedSteps = 0;

  constructor(private readonly environment: ProgramEnvironment) {
    this.interpreter = environment.interpreter;
  }

  /** False if there was nothing left to run. */
  runOutermost(): boolean {
    const waiting = this.findRelevant();
    const mentions = new Map<string, number>();
    for (const { node } of waiting)
      for (const word of wordsIn(node)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
    const isCalledByAnother = (callee: FunctionValue): boolean =>
      namesOf(callee).some((name) => (mentions.get(name) ?? 0) > Number(wordsIn(callee.node).has(name)));
    const wasWithinBudget = !this.isOverBudget();
    const outermost = waiting.filter((callee) => !isCalledByAnother(callee));
    const { entered } = this.interpreter;
    for (const callee of (outermost.length > 0 ? outermost : waiting).toSorted(
      (a, b) => rankOf(a) - rankOf(b),
    )) {
      const before = entered.size;
      if (this.isUncalled(callee)) this.callSpeculatively(callee);
      if (wasWithinBudget && this.isOverBudget()) break;
      if (entered.size - before > WHOLE_PROGRAM) break;
    }
    return waiting.length > 0;
  }

  /**
   * A setting that is off here may be on elsewhere, so the tools that it enables also count. Constants are not
   * settings.
   */
  runSkipped(): boolean {
    const { skipped } = this.environment;
    const waiting = [...skipped].filter(([first]) => !this.tried.has(first));
    for (const [first, { test, body, scope, branch }] of waiting) {
      this.tried.add(first);
      const text = programOf(first).text.slice(first.start, body.at(-1)?.end);
      if (!skipped.has(first) || isConstant(test) || !mayHoldToolsInCode(text, programOf(first).path))
        continue;
      this.guess(test, branch, () => this.interpreter.execute(body, scope));
    }
    return waiting.length > 0;
  }

  /** A class may be a tool through its fields alone, and be instantiated by code that discovers it at run time. */
  constructToolClasses(): boolean {
    const waiting = this.environment.classes.filter(
      ({ node }) => !this.tried.has(node) && /description/i.test(sourceOf(node)),
    );
    for (const type of waiting) {
      this.tried.add(type.node);
      if (mayHoldToolsInCode(sourceOf(type.node))) this.instancesOf(type);
    }
    return waiting.length > 0;
  }

  private isOverBudget(): boolean {
    return this.wastedSteps > MAX_WASTED_STEPS;
  }

  private isUncalled({ node }: FunctionValue): boolean {
    return (
      !this.interpreter.entered.has(node) &&
      !this.tried.has(node) &&
      !this.environment.tools.handlers.has(node)
    );
  }

  /** The uncalled functions that appear to define tools, directly or through a helper, and all their callers. */
  private findRelevant(): FunctionValue[] {
    const all = [...this.environment.functions.values()];
    const uncalled = all.filter((callee) => this.isUncalled(callee));
    const mentionsAny = ({ node }: FunctionValue, names: readonly string[]): boolean =>
      names.some((name) => wordsIn(node).has(name) && name !== labelOf(node));
    const helpers = all.filter(({ node }) => appearsToDefineTools(node)).flatMap(namesOf);
    const relevant = new Set(
      uncalled.filter(
        (callee) =>
          appearsToDefineTools(callee.node) ||
          (DESCRIBES.test(sourceOf(callee.node)) && mentionsAny(callee, helpers)),
      ),
    );
    for (let latest = [...relevant]; latest.length > 0 && !this.isOverBudget();) {
      const names = unique(latest.flatMap(namesOf));
      latest = uncalled.filter((callee) => !relevant.has(callee) && mentionsAny(callee, names));
      for (const callee of latest) relevant.add(callee);
    }
    return uncalled.filter((callee) => relevant.has(callee));
  }

  private callSpeculatively(callee: FunctionValue): void {
    const { interpreter } = this;
    const { node, owner, scope } = callee;
    this.tried.add(node);
    const call = (target: Value): void =>
      this.guess(node, scope.born, () =>
        interpreter.call(target, { node, values: [], rest: unknownArgument(node) }),
      );
    if (!owner || !node.name) return call(callee);
    const { name } = node.name;
    const instances = this.instancesOf(owner);
    if (name === interpreter.language.constructorName) return;
    if (instances.length === 0) call(callee);
    const wasted = this.wastedSteps;
    for (const instance of instances) {
      if (this.isOverBudget() && this.wastedSteps - wasted > MAX_WASTED_STEPS / 15) break;
      this.guess(node, instance.kind === 'object' ? instance.born : undefined, () => {
        const method = interpreter.get(instance, name, node);
        if (method.kind === 'function' && method.node === node)
          interpreter.call(method, { node, values: [], rest: unknownArgument(node) });
      });
    }
  }

  /** One instance of each leaf subclass. It is constructed if the program has not created one. */
  private instancesOf(base: ClassValue): Value[] {
    const { classes, instances } = this.environment;
    const family = classes.filter((type) => isSubclass(type, base));
    const leaves = family.filter(
      (type) => !family.some((other) => other !== type && isSubclass(other, type)),
    );
    return leaves.slice(0, MAX_INSTANCES).flatMap((type) => {
      if (!instances.has(type))
        this.guess(type.node, type.scope.born, () =>
          this.interpreter.call(type, { node: type.node, values: [], rest: unknownArgument(type.node) }),
        );
      return instances.get(type) ?? [];
    });
  }

  private guess(node: Node, branch: Branch | undefined, run: () => unknown): void {
    const { conditions, frames } = this.interpreter;
    const { tools, objects } = this.environment;
    const [steps, defined, made] = [this.interpreter.steps, tools.all.length, objects.length];
    conditions.under(branch, guessed(node), () => {
      frames.push({ entry: conditions.current, returns: [], loops: [] });
      if (!this.interpreter.limited('entry', () => [run()])) this.environment.abandoned(node);
      frames.length = 0;
    });
    const hasFound =
      tools.all.length > defined ||
      objects
        .slice(made)
        .some(({ members }) => SCHEMA_KEYS.some((key) => members.has(key)) && members.has('description'));
    if (!hasFound) this.wastedSteps += this.interpreter.steps - steps;
  }
}

/** A program's main function comes before its other commands, which often only create the same tools again. */
function rankOf({ node }: FunctionValue): number {
  return Number(labelOf(node) !== 'main') + 2 * Number(!/stdio/i.test(programOf(node).path + sourceOf(node)));
}

function unknownArgument(node: Node): Unknown {
  return { ...unknown(node, 'it is an argument, and no call of this function was found'), isArgument: true };
}

/** A constructor is referenced by the name of its class. */
function namesOf({ node, owner }: FunctionValue): string[] {
  const name = labelOf(node);
  const isConstructor = owner && ['constructor', '__init__'].includes(name ?? '');
  return [(isConstructor ? labelOf(owner.node) : name) ?? []].flat();
}

function isConstant(test: Node): boolean {
  if (test.kind === 'unary') return isConstant(test.operand);
  return (
    test.kind === 'literal' ||
    (test.kind === 'name' && test.binding?.scope === programOf(test).root && !test.binding.writers)
  );
}
