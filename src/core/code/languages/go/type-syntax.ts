import { undecided, type Truth } from '../../interpret/conditions.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { testUnknown } from '../../interpret/truth.js';
import { isNothing, type Settled, type Value } from '../../interpret/value.js';
import { literalText } from '../../syntax/query.js';
import type { Node, Other } from '../../syntax/tree.js';
import type { Form } from './nodes.js';
import { packageAround } from './packages.js';
import { fullNameOf, isSameType, NUMBERS, once, withoutPointers, type Field, type GoType } from './types.js';
import { embeddingOf, hasOwn, typeOf } from './values.js';

export function typeLiteral(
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
      return { kind: 'interface', requiredMethods: names.length === children.length ? names : undefined };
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

/** Whether a value has a type, or implements it. Without a type, whether it is nil. */
export function isOfType(
  value: Settled,
  type: GoType | undefined,
  node: Node,
  interpreter: Interpreter,
): Truth {
  if (value.kind === 'unknown' && !typeOf(value))
    return type?.name ? testUnknown(value, `is a ${fullNameOf(type)}`, node) : undecided(node);
  const actual = typeOf(value, interpreter);
  if (isNothing(value) && !actual) return !type;
  if (!type) return false;
  if (type.kind === 'interface') {
    const target = actual && withoutPointers(actual);
    const has = (name: string): boolean =>
      !!target && (hasOwn(target, name) || embeddingOf(target, name)?.isSure === true);
    if (type.requiredMethods?.every(has)) return true;
    const isClosed =
      target?.methodNamed !== undefined && !type.requiredMethods?.some((name) => embeddingOf(target, name));
    return type.requiredMethods && isClosed ? false : undecided(node);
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
