import { hasEntry, itemsOf, writeEntry } from '../../interpret/collections.js';
import { booleanOf, undecided, type Truth } from '../../interpret/conditions.js';
import { invalidateContents } from '../../interpret/escape.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { truthWhere } from '../../interpret/truth.js';
import {
  alternativesOf,
  arrayOf,
  isNothing,
  numberIn,
  scalar,
  unknown,
  unknownFrom,
  type ObjectValue,
  type Scope,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import { assign } from '../../interpret/variables.js';
import { literalText } from '../../syntax/query.js';
import type { FunctionNode, Name, Node, Other, Property } from '../../syntax/tree.js';
import { genericType, instantiate, typeArgument } from './generics.js';
import { index, isComparedByValue, range, slice } from './indexing.js';
import { noteIfNamed } from './named-objects.js';
import type { Form } from './nodes.js';
import { packageAround, packagesOf } from './packages.js';
import { atPlace, resultAt, store } from './places.js';
import { embedded } from './standard/embed.js';
import { isOfType, typeLiteral } from './type-syntax.js';
import { isBytes, isType, pointerType, typeIn, withoutPointers, type GoType } from './types.js';
import {
  appendTo,
  convert,
  copyOf,
  declaredAs,
  isTuple,
  newMap,
  newSlice,
  newStruct,
  placeAround,
  pointerTo,
  pointerToPlace,
  targetOf,
  mapThroughPointer,
  tuple,
  typeOf,
  typeValue,
  zeroOf,
} from './values.js';

/** Evaluates the syntax that only Go has. `Form` says what the children of each are. */
export function evaluateForm(node: Other, scope: Scope, interpreter: Interpreter): Value {
  const { conditions } = interpreter;
  const { children } = node;
  const [first, second, third] = children as [Node, Node, Node?];
  const valueOf = (child: Node): Value => interpreter.evaluate(child, scope);
  const typeAt = (child: Node): GoType => typeIn(valueOf(child));
  const call = interpreter.frames.at(-1)?.call;
  const form = node.form as Form;

  switch (form) {
    case 'constant':
    case 'variable':
      packageAround(node, interpreter).declare(first as Name, second, scope, form === 'variable');
      break;
    case 'method': {
      const { key, value } = second as Property;
      packageAround(node, interpreter).declareMethod(
        literalText(first) ?? '',
        literalText(key) ?? '',
        valueOf(value),
      );
      break;
    }
    case 'initialise': {
      const packages = packagesOf(interpreter);
      packages.initialise(
        ...children.map((child) => () => void packages.atTopLevel(child, () => valueOf(child))),
      );
      break;
    }
    case 'embed':
      return embedded(literalText(second) ?? '', typeAt(first), node, interpreter);
    case 'generic-type':
      return genericType(first as FunctionNode, scope, interpreter);
    case 'instantiate':
      return conditions.fork(
        valueOf(first),
        (owner) => instantiate(owner, children.slice(1).map(valueOf), node, interpreter) ?? owner,
      );
    case 'type-argument':
      return typeArgument(numberIn(valueOf(first)) ?? 0, node, interpreter);
    case 'receiver-type-argument': {
      const own = call?.callee.self && typeOf(call.callee.self as Settled);
      const type = own && withoutPointers(own).typeArguments?.[numberIn(valueOf(first)) ?? 0];
      return type ? typeValue(type, node, interpreter) : unknownFrom(node, call?.args.rest);
    }
    case 'receiver':
      return receiver(call?.callee.self ?? unknownFrom(node, call?.args.rest), first, scope, interpreter);
    case 'receive':
      for (const child of children) {
        const [name, type] = (child.kind === 'array' ? child.items : []) as [Node, Node?];
        const value = valueOf(name);
        const copy = copyOf(type ? declaredAs(value, () => typeAt(type)) : value, interpreter);
        if (copy !== value) assign(name, copy, scope, interpreter);
      }
      break;
    case 'not-run': {
      const results = (first.kind === 'array' ? first.items : []).map((type) =>
        declaredAs(unknown(call?.args.node ?? node, 'tooldef does not run this function'), () =>
          typeAt(type),
        ),
      );
      for (const value of call?.args.values ?? []) {
        const target = targetOf(value)?.read();
        // As in `load(ctx, &config)`.
        if (target && value.node.parent === call?.args.node)
          invalidateContents(target, unknown(value.node, 'this call may change it'), interpreter);
      }
      return results.length === 1 ? (results[0] as Value) : tuple(node, ...results);
    }
    case 'is-conditional':
      return scalar(node, conditions.since(interpreter.frames.at(-1)?.entry).length > 0);
    case 'composite':
      return composite(typeAt(first), node, children.slice(1), scope, interpreter);
    case 'zero':
      return zeroOf(typeAt(first), node, interpreter);
    case 'store': {
      const value = copyOf(valueOf(first), interpreter);
      const type =
        children.length > 1 && (value.kind === 'scalar' || value.kind === 'unknown')
          ? typeAt(second)
          : undefined;
      return type && type.kind !== 'unknown' ? convert(value, type, node, interpreter) : value;
    }
    case 'assign':
      store(first, copyOf(valueOf(second), interpreter), scope, interpreter);
      break;
    case 'append': {
      const items = itemsOf(valueOf(second), second, interpreter);
      atPlace(first, scope, interpreter, (place) => (appendTo(place, items, second, interpreter), items));
      break;
    }
    case 'address':
      if (first.kind === 'other' && first.form === 'composite') return pointerTo(valueOf(first), interpreter);
      return atPlace(first, scope, interpreter, (place) => pointerToPlace(place, node));
    case 'dereference':
      return conditions.fork(valueOf(first), (pointer) => {
        // In `(*T)(nil)`, the star makes a type.
        const isOfType =
          isType(pointer) ||
          (pointer.kind === 'unknown' &&
            pointer.origin &&
            node.parent?.kind === 'call' &&
            node.parent.callee === node);
        if (isOfType) return typeValue(pointerType(typeIn(pointer)), node, interpreter);
        return (
          targetOf(pointer)?.read() ?? (pointer.kind === 'unknown' ? pointer : unknownFrom(node, pointer))
        );
      });
    case 'assert':
      return declaredAs(valueOf(first), () => typeAt(second));
    case 'assert-ok':
    case 'is-type': {
      const value = valueOf(first);
      const type = second.kind === 'literal' ? undefined : typeAt(second);
      const truth = truthWhere(conditions.narrow(value), (one) => isOfType(one, type, node, interpreter));
      if (form === 'is-type' || !type) return booleanOf(node, truth);
      const held =
        value.kind === 'unknown'
          ? value
          : conditions.branch(
              truth,
              () => value,
              () => zeroOf(type, node, interpreter),
            );
      return tuple(node, held, booleanOf(node, truth));
    }
    case 'index-ok': {
      const [map, key] = [valueOf(first), valueOf(second)];
      const each = (get: (owner: Settled, one: Settled) => Value): Value =>
        conditions.fork(map, (owner) => conditions.fork(key, (one) => get(owner, one)));
      const has = (owner: Settled, one: Settled): Truth =>
        owner.kind === 'object' && !isComparedByValue(one)
          ? hasEntry(owner, one, node)
          : !isNothing(owner) && undecided(node);
      return tuple(
        node,
        each((owner, one) => index(owner, one, node, interpreter)),
        each((owner, one) => booleanOf(node, has(owner, one))),
      );
    }
    case 'slice': {
      const bounds = [second, third].flatMap((bound) => (bound ? valueOf(bound) : []));
      return conditions.fork(valueOf(first), (whole) => slice(whole, bounds, node, interpreter));
    }
    case 'range':
      return range(conditions.narrow(valueOf(first)), node, interpreter);
    case 'results': {
      const value = valueOf(first);
      const several = alternativesOf(value).find(isTuple);
      return arrayOf(
        node,
        several ? several.items.map((_, i) => resultAt(value, i, node, interpreter)) : [value],
      );
    }
    default:
      return typeValue(typeLiteral(node, typeAt, valueOf, interpreter), node, interpreter);
  }
  return scalar(node, undefined);
}

/** A method receives a pointer or a copy as it declares, regardless of which it was called on. */
function receiver(self: Value, type: Node, scope: Scope, interpreter: Interpreter): Value {
  declaredAs(self, () => typeIn(interpreter.evaluate(type, scope)));
  if (type.kind !== 'other' || type.form !== 'pointer-type')
    return mapThroughPointer(self, interpreter, (one) => copyOf(one, interpreter));
  if (self.kind === 'object' || self.kind === 'array')
    return pointerToPlace(placeAround(self, interpreter), self.node);
  return self.kind === 'scalar' && !isNothing(self) ? pointerTo(self, interpreter) : self;
}

function composite(
  type: GoType,
  node: Node,
  elements: readonly Node[],
  scope: Scope,
  interpreter: Interpreter,
): Value {
  interpreter.step();
  if (type.kind === 'ptr' && type.element)
    return pointerTo(composite(type.element(), node, elements, scope, interpreter), interpreter);
  const valueOf = (child: Node, childType = type.element): Value =>
    child.kind === 'other' && child.form === 'elided'
      ? composite(childType?.() ?? typeIn(unknown(child)), child, child.children, scope, interpreter)
      : copyOf(interpreter.evaluate(child, scope), interpreter);
  const keyed = elements.filter((element) => element.kind === 'property');
  // For a type from another package, only the elements show its kind.
  const guess =
    keyed.length < elements.length
      ? 'slice'
      : keyed.every(({ key }) => key.kind === 'name')
        ? 'struct'
        : 'map';
  const kind = type.kind === 'unknown' ? guess : type.kind;

  let object: ObjectValue;
  if (kind === 'map') {
    object = newMap(type, node, interpreter);
    for (const { key, value } of keyed)
      writeEntry(object, valueOf(key, type.key), valueOf(value), key, interpreter);
  } else if (kind === 'struct') {
    object = newStruct(type, node, interpreter);
    for (const [i, element] of elements.entries()) {
      const [key, value] = element.kind === 'property' ? [element.key, element.value] : [element, element];
      const name = key !== value && key.kind === 'name' ? key.name : type.fields?.[i]?.name;
      object.members.set(name ?? String(i), { key, value: valueOf(value) });
    }
  } else {
    if (keyed.length > 0 || isBytes(type)) return unknown(node);
    return newSlice(
      type,
      node,
      elements.map((element) => valueOf(element)),
      interpreter,
    );
  }
  noteIfNamed(object, interpreter);
  return object;
}
