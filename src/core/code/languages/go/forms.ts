import {
  hasEntry,
  itemAt,
  itemsOf,
  listEntries,
  readEntry,
  writeEntry,
} from '../../interpret/collections.js';
import { booleanOf, undecided, type Truth } from '../../interpret/conditions.js';
import { forget } from '../../interpret/escape.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { setMember } from '../../interpret/members.js';
import { askUnknown, truthWhere } from '../../interpret/truth.js';
import {
  alternativesOf,
  arrayOf,
  isNothing,
  knownItems,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type ArrayValue,
  type ObjectValue,
  type Scope,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import { assign } from '../../interpret/variables.js';
import { literalText } from '../../syntax/query.js';
import type { FunctionNode, Name, Node, Other, Property } from '../../syntax/tree.js';
import { genericType, instantiate, typeArgument } from './generics.js';
import { noteIfNamed } from './named-objects.js';
import type { Form } from './nodes.js';
import { Package, packageAround, packagesOf } from './packages.js';
import { embedded } from './standard/embed.js';
import { reflectedType } from './standard/reflect.js';
import {
  fullNameOf,
  isBytes,
  isSameType,
  isType,
  NUMBERS,
  once,
  pointerType,
  typeIn,
  withoutPointers,
  type Field,
  type GoType,
} from './types.js';
import {
  appendTo,
  convert,
  copyOf,
  declaredAs,
  embeddingOf,
  fieldPlace,
  hasOwn,
  isStruct,
  isTuple,
  newMap,
  newSlice,
  newStruct,
  placeAround,
  pointerTo,
  pointerToPlace,
  targetOf,
  through,
  tuple,
  typeOf,
  typeValue,
  zeroOf,
  type Place,
} from './values.js';

/** A loop over a larger number is taken to be about something else than tools. */
const LONGEST_RANGE = 1000;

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
        declaredAs(unknown(call?.args.node ?? node, 'it is the result of input or output'), () =>
          typeAt(type),
        ),
      );
      for (const value of call?.args.values ?? []) {
        const target = targetOf(value)?.read();
        // As in `load(ctx, &config)`.
        if (target && value.node.parent === call?.args.node)
          forget(target, unknown(value.node, 'this call may change it'), interpreter);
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

function typeLiteral(
  node: Other,
  typeAt: (child: Node) => GoType,
  valueOf: (child: Node) => Value,
  interpreter: Interpreter,
): GoType {
  const { children } = node;
  const [first, second] = children as [Node, Node];
  const lazy = (child: Node): (() => GoType) => once(() => typeAt(child));
  const lazyList = (child: Node): (() => GoType[]) =>
    once(() => (child.kind === 'array' ? child.items.map(typeAt) : []));
  switch (node.form as Form) {
    case 'named-type': {
      const [name, home] = [literalText(first) ?? '', packageAround(node, interpreter)];
      const methodNamed = (method: string): Value | undefined => home.methodOf(name, method);
      return {
        ...typeAt(second),
        name,
        node: first,
        package: home.folder,
        methodNamed,
        behaviour: undefined,
        typeArguments: undefined,
      };
    }
    case 'pointer-type':
      return { kind: 'ptr', element: lazy(first) };
    case 'slice-type':
      return { kind: 'slice', element: lazy(first) };
    case 'array-type':
      return { kind: 'array', element: lazy(first), length: valueOf(second) };
    case 'map-type':
      return { kind: 'map', key: lazy(first), element: lazy(second) };
    case 'function-type':
      return { kind: 'func', parameters: lazyList(first), results: lazyList(second) };
    case 'interface-type': {
      const names = children.flatMap((child) => literalText(child) ?? []);
      return { kind: 'interface', asksFor: names.length === children.length ? names : undefined };
    }
    case 'struct-type': {
      const fields = (children as Other[]).map(({ form, children: [name, type, tag] }): Field => ({
        name: literalText(name) ?? '',
        type: lazy(type as Node),
        tag: literalText(tag) ?? '',
        isEmbedded: form === 'embedded-field',
        node: name,
        tagNode: tag,
      }));
      return { kind: 'struct', fields };
    }
    default:
      return { kind: 'chan' };
  }
}

/** A method gets a pointer or a copy, whichever of the two it was called on. */
function receiver(self: Value, type: Node, scope: Scope, interpreter: Interpreter): Value {
  declaredAs(self, () => typeIn(interpreter.evaluate(type, scope)));
  if (type.kind !== 'other' || type.form !== 'pointer-type')
    return through(self, interpreter, (one) => copyOf(one, interpreter));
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
  // Of a type from another package, only the elements tell what kind it is.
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

function resultAt(value: Value, position: number, node: Node, interpreter: Interpreter): Value {
  return interpreter.conditions.fork(
    value,
    (one) => (isTuple(one) && one.items[position]) || unknownFrom(node, one),
  );
}

function store(target: Node, value: Value, scope: Scope, interpreter: Interpreter): void {
  if (target.kind === 'array') {
    const all = value.kind === 'array' && !value.rest ? tuple(value.node, ...value.items) : value;
    for (const [i, item] of target.items.entries())
      store(item, resultAt(all, i, item, interpreter), scope, interpreter);
  } else if (target.kind !== 'name' || target.name !== '_')
    atPlace(target, scope, interpreter, (place) => (place.write(value), value));
}

/** Applies something to the place that an expression stands for, or to each if a condition decides. */
function atPlace(
  target: Node,
  scope: Scope,
  interpreter: Interpreter,
  apply: (place: Place) => Value,
): Value {
  const valueOf = (child: Node): Value => interpreter.evaluate(child, scope);
  if (target.kind === 'name') {
    const { binding, name } = target;
    let home = scope;
    while (binding && home.node !== binding.scope && home.outer) home = home.outer;
    const place = binding
      ? {
          born: home.born,
          read: () => valueOf(target),
          write: (value: Value) => assign(target, value, scope, interpreter),
        }
      : packageAround(target, interpreter).placeOf(name, target);
    return place ? apply(place) : unknown(target);
  }
  if (target.kind === 'other' && target.form === 'dereference')
    return interpreter.conditions.fork(valueOf(target.children[0] as Node), (pointer) => {
      const place = targetOf(pointer);
      return place ? apply(place) : unknownFrom(target, pointer);
    });
  if (target.kind !== 'member') return unknown(target);

  const key = valueOf(target.key);
  const name = stringIn(key) ?? '';
  const inOwner = (owner: Settled): Value => {
    if (owner.kind === 'native' && owner.data instanceof Package) {
      const place = owner.data.placeOf(name, target);
      return place ? apply(place) : unknown(target);
    }
    if (owner.kind !== 'object' && owner.kind !== 'array') return unknownFrom(target, owner);
    if (!isStruct(owner)) {
      const read = (): Value =>
        interpreter.conditions.fork(key, (one) => index(owner, one, target, interpreter));
      return apply({
        born: owner.born,
        read,
        write: (value) => setMember(owner, key, value, target.key, interpreter),
      });
    }
    const type = typeOf(owner);
    const embedding = type && !hasOwn(type, name) ? embeddingOf(type, name) : undefined;
    if (!embedding) return apply(fieldPlace(owner, name, target.key, interpreter));
    return through(interpreter.get(owner, embedding.field, target), interpreter, inOwner);
  };
  return through(valueOf(target.object), interpreter, inOwner);
}

/** `owner[key]`. */
export function index(owner: Settled, key: Settled, node: Node, interpreter: Interpreter): Value {
  const element = typeOf(owner)?.element;
  const zero = (): Value => (element ? zeroOf(element(), node, interpreter) : unknown(node));
  if (isNothing(owner)) return zero();
  if (owner.kind === 'object' && isComparedByValue(key)) return unknown(node);
  const value =
    owner.kind === 'object'
      ? readEntry(owner, key, node, interpreter, zero)
      : owner.kind === 'array'
        ? itemAt(owner, key, node, interpreter)
        : (instantiate(owner, [key], node, interpreter) ?? unknownFrom(node, owner));
  return element ? declaredAs(value, element) : value;
}

/** The interpreter keeps such a key by its identity, and would not find an equal one. */
function isComparedByValue(key: Settled): boolean {
  return key.kind === 'object' || key.kind === 'array' || reflectedType(key) !== undefined;
}

function slice(whole: Settled, bounds: readonly Value[], node: Node, interpreter: Interpreter): Value {
  const [start, end] = bounds.map(numberIn);
  if (isNothing(whole) || (start === 0 && bounds.length === 1)) return whole;
  const isKnown = bounds.every((bound) => numberIn(bound) !== undefined);
  const items = end === 0 ? [] : knownItems(whole);
  if (isKnown && items) return newSlice(typeOf(whole), node, items.slice(start, end), interpreter);
  // Go counts bytes.
  const text = stringIn(whole);
  if (!isKnown || text === undefined || /[^\0-\x7f]/.test(text.slice(0, end ?? start)))
    return unknownFrom(node, whole, ...bounds);
  return scalar(node, text.slice(start, end));
}

/** The pairs that a loop gets. */
function range(value: Value, node: Node, interpreter: Interpreter): Value {
  const { conditions } = interpreter;
  const pairsOf = (array: ArrayValue, isSequence = false): Value => {
    const isCounted = knownItems(array) !== undefined;
    const pair = (item: Value, i: number): Value =>
      isSequence
        ? isTuple(item)
          ? item
          : tuple(node, item)
        : tuple(node, isCounted ? scalar(node, i) : unknown(node), item);
    return arrayOf(
      node,
      array.items.map((item, i) => conditions.forkPresent(item, (one) => pair(one, i))),
      array.rest,
    );
  };
  return conditions.fork(value, (one) => {
    if (one.kind === 'object') return listEntries(one, 'entries', node, interpreter);
    // An iterator has no positions.
    if (one.kind === 'native' && one.contents) return pairsOf(itemsOf(one, node, interpreter), true);
    const count = numberIn(one);
    if (count === undefined || count > LONGEST_RANGE) return pairsOf(itemsOf(one, node, interpreter));
    return arrayOf(
      node,
      Array.from({ length: count }, (_, i) => tuple(node, scalar(node, i))),
    );
  });
}

/** Whether a value has a type, or implements it. Without a type, whether it is nil. */
function isOfType(value: Settled, type: GoType | undefined, node: Node, interpreter: Interpreter): Truth {
  if (value.kind === 'unknown' && !typeOf(value))
    return type?.name ? askUnknown(value, `is a ${fullNameOf(type)}`, node) : undecided(node);
  const actual = typeOf(value, interpreter);
  if (isNothing(value) && !actual) return !type;
  if (!type) return false;
  if (type.kind === 'interface') {
    const target = actual && withoutPointers(actual);
    const has = (name: string): boolean =>
      !!target && (hasOwn(target, name) || embeddingOf(target, name)?.isSure === true);
    if (type.asksFor?.every(has)) return true;
    const isClosed =
      target?.methodNamed !== undefined && !type.asksFor?.some((name) => embeddingOf(target, name));
    return type.asksFor && isClosed ? false : undecided(node);
  }
  if (!actual) {
    const kinds =
      value.kind === 'array' ? ['slice'] : value.kind === 'scalar' ? NUMBERS : ['ptr', 'func', 'struct'];
    return (kinds.includes(type.kind) || type.kind === 'unknown') && undecided(node);
  }
  // A type from another package may be an interface.
  const isSame = isSameType(actual, type);
  return isSame === undefined || (!isSame && type.kind === 'unknown') ? undecided(node) : isSame;
}
