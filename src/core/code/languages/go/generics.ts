import type { Interpreter } from '../../interpret/interpreter.js';
import {
  alternativesOf,
  unknown,
  unknownFrom,
  type Arguments,
  type FunctionValue,
  type Native,
  type Scope,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import { assign, newScope } from '../../interpret/variables.js';
import type { FunctionNode, Node } from '../../syntax/tree.js';
import { isType, partsOf, typeIn, type GoType } from './types.js';
import { signatureOf, typeOf, typeValue } from './values.js';

type Instantiate = (types: GoType[], node: Node) => Value;

const generics = new WeakMap<Value, Instantiate>();
const givenTypes = new WeakMap<FunctionValue, GoType[]>();

/** Makes a library's function or type accept type arguments. */
export function generic(native: Native, instantiate: Instantiate): Native {
  generics.set(native, instantiate);
  return native;
}

/** `owner[types…]`. Undefined if it is an index expression instead. */
export function instantiate(
  owner: Settled,
  given: readonly Value[],
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (owner.kind === 'unknown') return owner.origin && given.some(isType) ? owner : undefined;
  if (owner.kind === 'native') return generics.get(owner)?.(given.map(typeIn), node) ?? (owner.call && owner);
  if (owner.kind !== 'function') return undefined;
  const types = given.map(typeIn);
  const instance = {
    ...withTypeArguments(owner, (i) => types[i], interpreter),
    original: owner.original ?? owner,
  };
  givenTypes.set(instance, types);
  return instance;
}

/** One of the project's generic types. `declaration` has the type parameters, and the type as its body. */
export function genericType(declaration: FunctionNode, outer: Scope, interpreter: Interpreter): Native {
  return generic({ kind: 'native', node: declaration, name: 'a generic type' }, (types, node) => {
    const scope = newScope(declaration, outer, interpreter);
    for (const [i, { target }] of declaration.parameters.entries())
      assign(target, types[i] ? typeValue(types[i], node, interpreter) : unknown(node), scope, interpreter);
    const body = declaration.body[0] as Node;
    const type = typeIn(interpreter.evaluate(body, scope));
    const isAlias = body.kind !== 'other' || body.form !== 'named-type';
    return typeValue(isAlias ? type : { ...type, typeArguments: types }, node, interpreter);
  });
}

const inferred = new WeakMap<Arguments, Map<string, GoType>>();

/** A type argument of the running function, either explicit or inferred from its arguments. */
export function typeArgument(position: number, node: Node, interpreter: Interpreter): Value {
  const call = interpreter.frames.at(-1)?.call;
  if (!call) return unknown(node);
  const { callee, args } = call;
  if (!givenTypes.get(callee)?.[position] && !inferred.has(args))
    inferred.set(args, infer(callee, args, interpreter));
  const type = givenTypes.get(callee)?.[position] ?? inferred.get(args)?.get(String(position));
  if (type) return typeValue(type, node, interpreter);
  return args.rest ? unknownFrom(node, args.rest) : unknown(node, 'tooldef cannot infer this type');
}

/** A function whose type parameters are replaced with these types in its signature. */
function withTypeArguments(
  callee: FunctionValue,
  typeAt: (position: number) => GoType | undefined,
  interpreter: Interpreter,
): FunctionValue {
  const scope = newScope(callee.node, callee.scope, interpreter);
  for (const [i, node] of callee.node.body.entries()) {
    const isParameter =
      node.kind === 'assignment' && node.value?.kind === 'other' && node.value.form === 'type-argument';
    const type = typeAt(i);
    if (isParameter && type) assign(node.target, typeValue(type, node, interpreter), scope, interpreter);
  }
  return { ...callee, scope };
}

function infer(callee: FunctionValue, { values }: Arguments, interpreter: Interpreter): Map<string, GoType> {
  const open = withTypeArguments(callee, (i) => ({ kind: 'parameter', name: String(i) }), interpreter);
  const found = new Map<string, GoType>();
  const unify = (pattern: GoType, actual: GoType | undefined, depth: number): void => {
    if (!actual || depth > 4) return;
    if (pattern.kind === 'parameter')
      return void (found.has(pattern.name ?? '') || found.set(pattern.name ?? '', actual));
    const areInstances = pattern.typeArguments && actual.typeArguments && pattern.name === actual.name;
    if (!areInstances && (pattern.kind !== actual.kind || (pattern.name && !pattern.typeArguments))) return;
    const [left, right] = [pattern, actual].map((type) =>
      areInstances ? type.typeArguments : partsOf(type),
    );
    left?.forEach((part, i) => unify(part, right?.[i], depth + 1));
  };
  for (const [i, pattern] of (signatureOf(open, interpreter).parameters?.() ?? []).entries()) {
    const [value, other] = values[i] ? alternativesOf(values[i]) : [];
    const isVariadic = callee.node.parameters[i]?.takes !== undefined;
    if (value && !other) unify((isVariadic && pattern.element?.()) || pattern, typeOf(value, interpreter), 0);
  }
  return found;
}
