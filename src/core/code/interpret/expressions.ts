import { literalText, programOf } from '../syntax/query.js';
import type {
  Assignment,
  Binary,
  Binding,
  Call,
  Comprehension,
  MemberNode,
  Name,
  Node,
  Property,
  Spread,
  Unary,
} from '../syntax/tree.js';
import { addYielded, superIn } from './calls.js';
import {
  itemsOf,
  joinAsText,
  newArray,
  newObject,
  newSet,
  objectFromPairs,
  spreadInto,
  writeEntry,
} from './collections.js';
import { booleanOf, not } from './conditions.js';
import { defineClass, defineFunction } from './definitions.js';
import type { Frame, Interpreter, Module } from './interpreter.js';
import { getItem, setMember } from './members.js';
import { nothingnessOf, truthOf } from './truth.js';
import {
  absent,
  isNothing,
  mayBeAbsent,
  scalar,
  unknown,
  unknownFrom,
  type Arguments,
  type ArrayValue,
  type ObjectValue,
  type Scope,
  type Value,
} from './value.js';
import { assign, newScope, readVariable } from './variables.js';

export function evaluate(node: Node, scope: Scope, interpreter: Interpreter): Value {
  interpreter.step();
  switch (node.kind) {
    case 'literal':
      return scalar(node, node.value);
    case 'template':
      return fillTemplate(
        node,
        node.parts.map((part) => evaluate(part, scope, interpreter)),
        interpreter,
      );
    case 'name':
      return evaluateName(node, scope, interpreter);
    case 'object': {
      const object = evaluateMembers(node, node.members, scope, interpreter);
      interpreter.environment.made(object);
      return object;
    }
    case 'array': {
      const { items, rest } = evaluateItems(node.items, scope, interpreter);
      const array = Object.assign(newArray(node, items, interpreter, rest), { collection: node.collection });
      return node.collection === 'set' ? newSet(array, node, interpreter) : array;
    }
    case 'member':
      return readFrom(evaluate(node.object, scope, interpreter), node, scope, interpreter);
    case 'call':
      return evaluateCall(node, scope, interpreter);
    case 'unary':
      return evaluateUnary(node, scope, interpreter);
    case 'binary':
      return operate(
        node,
        evaluate(node.left, scope, interpreter),
        () => evaluate(node.right, scope, interpreter),
        interpreter,
      );
    case 'conditional':
      return interpreter.conditions.branch(
        truthOf(evaluate(node.test, scope, interpreter), interpreter),
        () => evaluate(node.then, scope, interpreter),
        () => evaluate(node.otherwise, scope, interpreter),
      );
    case 'comprehension':
      return evaluateComprehension(node, scope, interpreter);
    case 'assignment':
      return evaluateAssignment(node, scope, interpreter);
    case 'function':
      return defineFunction(node, scope, interpreter);
    case 'class':
      return defineClass(node, evaluateMembers(node, node.keywords, scope, interpreter), scope, interpreter);
    case 'import':
      return interpreter.import(node.module, node.imported, node);
    case 'other':
      if (node.form && interpreter.language.evaluate)
        return interpreter.language.evaluate(node, scope, interpreter);
      for (const child of node.children) evaluate(child, scope, interpreter);
      return unknown(node);
    default:
      return unknown(node);
  }
}

/** One choice between two parts gives two strings, as for an optional prefix. More choices would grow exponentially. */
function fillTemplate(node: Node, parts: Value[], interpreter: Interpreter): Value {
  const [open, another] = parts.filter((part) => part.kind === 'choice');
  if (!open || another || open.size > 2) return joinAsText(node, parts, interpreter);
  return interpreter.conditions.fork(open, (one) =>
    joinAsText(node, parts.with(parts.indexOf(open), one), interpreter),
  );
}

function evaluateName(node: Name, scope: Scope, interpreter: Interpreter): Value {
  const { binding, name } = node;
  const value = binding && readVariable(binding, node, scope, interpreter);
  if (value) return value;
  if (name === 'this' || name === 'super') {
    let method: Scope | undefined = scope;
    while (method && !method.self) method = method.outer;
    if (name === 'super' && method) return superIn(method, node, interpreter);
    return method?.self && !isNothing(method.self) ? method.self : unknown(node);
  }
  // A class body reads the module's variable until it has assigned its own variable of that name.
  const module = interpreter.load(programOf(node).path);
  const early = module && binding?.scope === module.program.root ? declarationOf(node, module) : undefined;
  if (module && early) return evaluateEarly(early, node, module.scope, interpreter);
  const outer = binding?.scope.kind === 'class' ? module?.program.bindings.get(name) : undefined;
  return (
    (outer && readVariable(outer, node, scope, interpreter)) ??
    (module && interpreter.language.global(node, module, interpreter)) ??
    (binding ? undefined : interpreter.environment.undeclared(node)) ??
    unknown(node, binding ? `${name} has no value yet` : `${name} is not defined in the project`)
  );
}

function declarationOf({ binding, start }: Name, { program }: Module): Node | undefined {
  return program.root.body.find((node) => {
    const name =
      node.kind === 'assignment'
        ? node.target
        : node.kind === 'import'
          ? node.local
          : 'name' in node
            ? node.name
            : undefined;
    const isAround =
      node.start <= start &&
      start < node.end &&
      node.kind === 'assignment' &&
      node.value?.kind !== 'function';
    return typeof name === 'object' && name.kind === 'name' && name.binding === binding && !isAround;
  });
}

/** This happens with circular imports, which may be run in a different order than in the real program. */
function evaluateEarly(declaration: Node, name: Name, scope: Scope, interpreter: Interpreter): Value {
  const binding = name.binding as Binding;
  scope.variables.set(binding, unknown(name, `${name.name} has no value yet`));
  interpreter.conditions.under(undefined, [], () => interpreter.execute([declaration], scope));
  return readVariable(binding, name, scope, interpreter) as Value;
}

function evaluateMembers(
  node: Node,
  members: readonly (Property | Spread)[],
  scope: Scope,
  interpreter: Interpreter,
): ObjectValue {
  const object = newObject(node, interpreter);
  for (const member of members) {
    if (member.kind === 'spread') {
      spreadInto(object, evaluate(member.value, scope, interpreter), interpreter);
      continue;
    }
    const name = literalText(member.key);
    const key = name === undefined ? evaluate(member.key, scope, interpreter) : undefined;
    const value = evaluate(member.value, scope, interpreter);
    if (key) writeEntry(object, key, value, member.key, interpreter);
    else object.members.set(name as string, { key: member.key, value });
  }
  return object;
}

interface Items extends Pick<ArrayValue, 'items' | 'rest'> {
  /** How many items come before the first spread of unknown length. */
  restAt?: number;
}

function evaluateItems(nodes: readonly Node[], scope: Scope, interpreter: Interpreter): Items {
  const all: Items = { items: [] };
  for (const node of nodes) {
    if (node.kind !== 'spread') {
      all.items.push(evaluate(node, scope, interpreter));
      continue;
    }
    const { items, rest, reorderedBy } = itemsOf(
      evaluate(node.value, scope, interpreter),
      node.value,
      interpreter,
    );
    interpreter.step(items.length);
    for (const item of items) all.items.push(item);
    all.rest ??= rest ?? reorderedBy;
    if (rest) all.restAt ??= all.items.length;
  }
  return all;
}

function readFrom(owner: Value, node: MemberNode, scope: Scope, interpreter: Interpreter): Value {
  const name = node.isIndex ? undefined : literalText(node.key);
  const key = name === undefined ? evaluate(node.key, scope, interpreter) : undefined;
  return interpreter.conditions.fork(owner, (one) => {
    if (node.isOptional && isNothing(one)) return scalar(node, undefined);
    return key ? getItem(one, key, node, interpreter) : interpreter.get(one, name as string, node);
  });
}

function evaluateCall(node: Call, scope: Scope, interpreter: Interpreter): Value {
  const { conditions } = interpreter;
  const self = node.callee.kind === 'member' ? evaluate(node.callee.object, scope, interpreter) : undefined;
  const plain = self ? undefined : evaluate(node.callee, scope, interpreter);
  const { items: values, rest, restAt } = evaluateItems(node.args, scope, interpreter);
  const keywords =
    node.keywords.length > 0 ? evaluateMembers(node, node.keywords, scope, interpreter) : undefined;
  const callOn = (callee: Value, owner?: Value): Value =>
    conditions.fork(callee, (one) => {
      if (node.isOptional && isNothing(one)) return scalar(node, undefined);
      const args: Arguments = { node, values, keywords, rest, self: owner };
      if (one.kind !== 'function') return interpreter.call(one, args);
      const result = interpreter.call(one, withFixedPositions(args, restAt, one.node.parameters));
      return node.isNew && isNothing(result)
        ? unknown(node, 'it is created by calling a function as a constructor')
        : result;
    });
  if (!self) return callOn(plain as Value);
  return conditions.fork(self, (owner) =>
    callOn(readFrom(owner, node.callee as MemberNode, scope, interpreter), owner),
  );
}

/** After an unknown spread or an optional argument, positions are unknown. A rest parameter still accepts them all. */
function withFixedPositions(
  args: Arguments,
  spreadAt: number | undefined,
  parameters: readonly { takes?: string | undefined }[],
): Arguments {
  const first = args.values.findIndex((value, i) => i === spreadAt || mayBeAbsent(value));
  const restAt = parameters.findIndex(({ takes }) => takes === 'arguments');
  if (first < 0 || (restAt >= 0 && restAt <= first)) return args;
  return {
    ...args,
    values: args.values.slice(0, first),
    rest: unknownFrom(args.node, args.rest, args.values[first]),
  };
}

function evaluateUnary(node: Unary, scope: Scope, interpreter: Interpreter): Value {
  const { operator, operand } = node;
  if (operator === 'delete') {
    if (operand.kind === 'member') {
      const owner = evaluate(operand.object, scope, interpreter);
      setMember(owner, evaluate(operand.key, scope, interpreter), absent(node), operand.key, interpreter);
    }
    return scalar(node, true);
  }
  const value = evaluate(operand, scope, interpreter);
  if (operator === 'await') return value;
  if (operator === '!') return booleanOf(node, not(truthOf(value, interpreter)));
  if (operator === 'yield' || operator === 'yield*') {
    const { items, rest } =
      operator === 'yield' ? { items: [value], rest: undefined } : itemsOf(value, node, interpreter);
    addYielded({ values: items, rest }, interpreter);
    return unknown(node);
  }
  return interpreter.conditions.fork(
    value,
    (one) => interpreter.language.unary(operator, one, node, interpreter) ?? unknownFrom(node, one),
  );
}

/** `right` is a function, since a logical operator may not evaluate it. */
function operate(
  node: Binary | Assignment,
  left: Value,
  right: () => Value,
  interpreter: Interpreter,
): Value {
  const { conditions, language } = interpreter;
  const { operator = '' } = node;
  if (operator === ',') return right();
  if (operator === '??') return conditions.branch(nothingnessOf(left), right, () => left);
  if (operator === '||') return conditions.branch(truthOf(left, interpreter), () => left, right);
  if (operator === '&&') {
    // An unknown value is known to be falsy here, so `...(flag && {…})` adds nothing.
    const whenFalse = (): Value =>
      conditions.fork(left, (one) =>
        one.kind === 'unknown' && isOnlyTested(node) ? scalar(node, false) : one,
      );
    return conditions.branch(truthOf(left, interpreter), right, whenFalse);
  }
  const other = right();
  return conditions.fork(left, (a) =>
    conditions.fork(
      other,
      (b) => language.binary(operator, a, b, node, interpreter) ?? unknownFrom(node, a, b),
    ),
  );
}

/** Whether only the truthiness of an expression is used. */
function isOnlyTested({ parent }: Node): boolean {
  if (parent?.kind === 'binary')
    return parent.operator === '||' || (parent.operator === '&&' && isOnlyTested(parent));
  return parent?.kind === 'spread' || parent?.kind === 'array' || parent?.kind === 'if';
}

function evaluateAssignment(node: Assignment, scope: Scope, interpreter: Interpreter): Value {
  const { target, value: source, operator } = node;
  if (!source) return unknown(node);
  const right = (): Value => evaluate(source, scope, interpreter);
  const value = operator ? operate(node, evaluate(target, scope, interpreter), right, interpreter) : right();
  assign(target, value, scope, interpreter);
  return value;
}

function evaluateComprehension(node: Comprehension, scope: Scope, interpreter: Interpreter): Value {
  const { frames, conditions } = interpreter;
  const yields = newArray(node, [], interpreter);
  const frame: Frame = { entry: conditions.current, returns: [], loops: [], yields };
  frames.push(frame);
  interpreter.execute(node.body, newScope(node, scope, interpreter));
  frames.pop();
  conditions.current = frame.entry;
  if (node.makes === 'object') return objectFromPairs(yields, node, interpreter);
  return node.makes === 'set' ? newSet(yields, node, interpreter) : yields;
}
