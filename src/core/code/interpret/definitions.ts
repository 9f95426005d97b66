import type { ClassNode, FunctionNode, Node } from '../syntax/tree.js';
import { newObject, writeMember } from './collections.js';
import type { Interpreter } from './interpreter.js';
import {
  alternativesOf,
  isNothing,
  objectOf,
  scalar,
  unknown,
  unknownFrom,
  type ClassValue,
  type FunctionValue,
  type ObjectValue,
  type Scope,
  type Settled,
  type Value,
} from './value.js';
import { assign, newScope, readVariable } from './variables.js';

export function defineFunction(node: FunctionNode, scope: Scope, interpreter: Interpreter): Value {
  const owner = node.parent?.kind === 'class' ? scope.owner : undefined;
  const made: FunctionValue = {
    kind: 'function',
    node,
    scope,
    owner,
    role: node.accessor === 'get' ? 'getter' : undefined,
  };
  // Python evaluates a default at definition time. Functions in loops use this to capture the loop variable.
  for (const parameter of interpreter.language.hasExplicitSelf ? node.parameters : [])
    if (parameter.default?.kind === 'name')
      (made.defaults ??= new Map()).set(parameter, interpreter.evaluate(parameter.default, scope));
  interpreter.environment.made(made);
  const value = decorate(made, scope, interpreter);
  if (node.name && node.accessor !== 'set') assign(node.name, value, scope, interpreter);
  return value;
}

export function defineClass(
  node: ClassNode,
  keywords: ObjectValue,
  outer: Scope,
  interpreter: Interpreter,
): Value {
  const bases = node.bases.map((base) => {
    const value = interpreter.evaluate(base, outer);
    // For example, a base class that is imported with a fallback.
    return alternativesOf(value).find((one) => !isNothing(one)) ?? unknownFrom(base, value);
  });
  const scope = newScope(node, outer, interpreter);
  const made: ClassValue = {
    kind: 'class',
    node,
    scope,
    bases: bases.filter((base) => base.kind !== 'native' || !base.isEmptyBase),
    keywords,
    attributes: newObject(node, interpreter),
  };
  Object.assign(scope, { self: made, owner: made });
  // A static field may use its own class.
  if (node.name && !interpreter.language.hasExplicitSelf) assign(node.name, made, outer, interpreter);

  const isField = (member: Node): boolean => member.kind === 'assignment' && member.isInstanceField === true;
  const methodsFirst = interpreter.language.hasExplicitSelf
    ? node.body
    : node.body.toSorted((a, b) => Number(b.kind === 'function') - Number(a.kind === 'function'));
  for (const member of methodsFirst) {
    if (isField(member)) continue;
    interpreter.execute([member], scope);
    copyVariables(made, member, interpreter);
  }
  for (const base of new Set(externalBases(made))) if (base.kind === 'native') base.subclass?.(made);
  const hook = made.bases.map((base) => inheritedMethod(base, '__init_subclass__')).find(Boolean);
  if (hook) interpreter.call({ ...hook, self: made }, { node, values: [], keywords });
  interpreter.environment.made(made);
  const value = decorate(made, outer, interpreter);
  if (node.name) assign(node.name, value, outer, interpreter);
  return value;
}

function inheritedMethod(type: Settled, name: string): FunctionValue | undefined {
  if (type.kind !== 'class') return undefined;
  const method = type.attributes.members.get(name)?.value;
  return method?.kind === 'function'
    ? method
    : type.bases.map((base) => inheritedMethod(base, name)).find(Boolean);
}

/** Copies the variables that a class body has declared to the attributes of the class. */
function copyVariables({ scope, attributes }: ClassValue, statement: Node, interpreter: Interpreter): void {
  const name =
    statement.kind === 'assignment' ? statement.target : 'name' in statement ? statement.name : undefined;
  const bindings = typeof name === 'object' && name.kind === 'name' ? [name.binding] : scope.variables.keys();
  for (const binding of bindings) {
    const value = binding && readVariable(binding, statement, scope, interpreter);
    const key = typeof name === 'object' ? name : statement;
    if (value && attributes.members.get(binding.name)?.value !== value)
      writeMember(attributes, binding.name, { key, value }, interpreter);
  }
}

/** The direct and indirect base classes that are defined outside the project. */
export function externalBases({ bases }: ClassValue): Settled[] {
  return bases.flatMap((base) => (base.kind === 'class' ? externalBases(base) : base));
}

export function isSubclass(type: ClassValue, of: Value): boolean {
  return (
    type === of || type.bases.some((base) => base === of || (base.kind === 'class' && isSubclass(base, of)))
  );
}

/** A TypeScript decorator is called for its side effects, such as registration. It rarely replaces its target. */
function applyDecorator(
  decorator: FunctionValue,
  target: FunctionValue | ClassValue,
  node: Node,
  interpreter: Interpreter,
): void {
  const { name } = target.node;
  const values: Value[] =
    target.kind === 'function' && name
      ? [
          { ...newObject(node, interpreter), class: target.owner },
          scalar(name, name.name),
          objectOf(node, { value: target }),
        ]
      : [target];
  interpreter.call(decorator, { node, values });
}

/** An unknown decorator is assumed to return its target, possibly modified. */
function decorate(target: FunctionValue | ClassValue, scope: Scope, interpreter: Interpreter): Value {
  const { decorators } = target.node;
  const values = decorators.map((decorator) => interpreter.evaluate(decorator, scope));
  return decorators.reduceRight<Value>((inner, node, i) => {
    const decorator = values[i] as Value;
    const isFollowed =
      decorator.kind !== 'unknown' && (interpreter.language.hasExplicitSelf || decorator.kind === 'native');
    if (!isFollowed) interpreter.environment.decorated(target, node, scope);
    if (!isFollowed && decorator.kind === 'function') applyDecorator(decorator, target, node, interpreter);
    const result = isFollowed ? interpreter.call(decorator, { node, values: [inner] }) : decorator;
    if (isFollowed && result.kind !== 'unknown' && !isNothing(result)) return result;
    const decoratedBy = unknown(node, 'a decorator may change it');
    if (inner.kind === 'class') inner.decoratedBy = decoratedBy;
    return inner.kind === 'function' ? { ...inner, original: inner.original ?? inner, decoratedBy } : inner;
  }, target);
}
