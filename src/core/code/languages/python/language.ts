import { own } from '../../../model/json/value.js';
import {
  addItems,
  copyObject,
  hasEntry,
  includes,
  itemsOf,
  listEntries,
  newArray,
  newText,
  spreadInto,
} from '../../interpret/collections.js';
import { booleanOf, both, either, not, undecided, type Truth } from '../../interpret/conditions.js';
import type { Interpreter, Language, Module } from '../../interpret/interpreter.js';
import { fromClass } from '../../interpret/members.js';
import { testUnknown, equalityOf, presenceOf } from '../../interpret/truth.js';
import {
  arrayOf,
  isNothing,
  knownItems,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type ArrayValue,
  type ObjectValue,
  type Settled,
  type Unknown,
  type Value,
} from '../../interpret/value.js';
import { isStandardModule, moduleNameOf } from '../../project/python-modules.js';
import { labelOf, programOf } from '../../syntax/query.js';
import type { Name, Node } from '../../syntax/tree.js';
import { builtIn, classOf, missing, tupleOf } from './builtins.js';
import { ancestryOf, enumMemberOf, membersOfEnum } from './classes.js';
import { combineSets, compare, dictMember, listFrom, listMember } from './containers.js';
import { docstringOf, functionMember } from './functions.js';
import { parsePython } from './parse.js';
import { floatOf, formatted, isFloat, reprOf, stringMember, textOf, withPercent } from './strings.js';
import { formOf, isType, typeValue } from './types.js';

export const python: Language = {
  id: 'python',
  parse: parsePython,
  hasClassScope: true,
  hasExplicitSelf: true,
  exportsAllNames: true,
  constructorName: '__init__',
  global,
  otherExport,
  submodule({ module, names }, node, interpreter) {
    const name = [module, ...names].join('.').replace(/^(\.+)\.(?=\w)/, '$1');
    return names.length > 0 && interpreter.project.resolve(name, programOf(node).path)
      ? interpreter.import(name, '*', node)
      : undefined;
  },
  member,
  index,
  missing,
  iterate(value, node, interpreter) {
    const items =
      membersOfEnum(value) ?? [...(stringIn(value) ?? '')].map((character) => scalar(node, character));
    if (items.length > 0 || stringIn(value) === '') return arrayOf(node, items);
    return isDict(value) ? listEntries(value, 'keys', node, interpreter) : undefined;
  },
  isTruthy,
  toText: textOf,
  unary,
  binary,
  isStandardModule,
};

function isDict(value: Value): value is ObjectValue {
  return value.kind === 'object' && !value.class;
}

function global(node: Name, module: Module, interpreter: Interpreter): Value | undefined {
  const { name } = node;
  if (name === '__name__' || name === '__package__') {
    const { path } = module.program;
    return scalar(
      node,
      moduleNameOf(
        name === '__name__' ? path : path.replace(/[^/]*$/, '__init__.py'),
        interpreter.project.host,
      ),
    );
  }
  if (name === 'globals' && !node.binding) {
    const get = (key: Value, place: Node): Value | undefined =>
      interpreter.exportOf(module, stringIn(key) ?? '', place);
    return nativeFunction(node, name, (args) => ({
      kind: 'native',
      node: args.node,
      name: 'globals()',
      index: get,
    }));
  }
  return (
    builtIn(name, node, interpreter) ?? (node.binding ? undefined : interpreter.exportOf(module, name, node))
  );
}

function otherExport(
  { program }: Module,
  name: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (name === '*') return undefined;
  if (name === '__name__') return scalar(node, moduleNameOf(program.path, interpreter.project.host));
  const isPackage = program.path.endsWith('__init__.py');
  if (isPackage && interpreter.project.resolve(`.${name}`, program.path))
    return interpreter.import(`.${name}`, '*', program.root);
  // The project's package only has the same name as the imported library.
  return node.kind === 'import'
    ? interpreter.environment.external({ module: node.module, names: [name] }, node)
    : undefined;
}

function member(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value | undefined {
  if (key === '__class__') return classOf(owner, node) ?? unknown(node);
  switch (owner.kind) {
    case 'scalar': {
      const [ofEnum, text] = [enumMemberOf(owner), stringIn(owner)];
      if (ofEnum && (key === 'name' || key === 'value')) return ofEnum[key];
      if (ofEnum?.type.kind === 'class' && ofEnum.type.attributes.members.has(key))
        return fromClass(owner, ofEnum.type, key, node, interpreter);
      return (text === undefined ? undefined : stringMember(text, key, node, interpreter)) ?? unknown(node);
    }
    case 'array':
      return listMember(owner, key, node, interpreter) ?? unknown(node);
    case 'object':
      if (owner.class)
        return key === '__doc__'
          ? docstringOf(owner.class, interpreter)
          : key === '__dict__'
            ? unknown(node)
            : undefined;
      return (
        dictMember(owner, key, node, interpreter) ??
        (owner.type && modelMember(owner, key, node, interpreter))
      );
    case 'function':
      return functionMember(owner, key, node, interpreter);
    case 'class':
      if (key === '__name__') return scalar(owner.node.name ?? node, labelOf(owner.node));
      return key === '__doc__'
        ? docstringOf(owner, interpreter)
        : key.startsWith('__')
          ? unknown(node)
          : undefined;
    case 'native': {
      const form = formOf(owner);
      return key === '__args__' && form?.name === 'Literal' ? tupleOf(node, [...form.args]) : undefined;
    }
    default:
      return undefined;
  }
}

/** A library's model, whose fields are `None` unless they are given. */
function modelMember(model: ObjectValue, key: string, node: Node, interpreter: Interpreter): Value {
  if (key !== 'model_copy' && key !== 'model_dump')
    return node.parent?.kind === 'call' && node.parent.callee === node ? unknown(node) : scalar(node, null);
  return nativeFunction(node, key, ({ keywords, node: call }) => {
    const [copy, changes] = [copyObject(model, call, interpreter), keywords?.members.get('update')?.value];
    if (changes) spreadInto(copy, changes, interpreter);
    return copy;
  });
}

function index(owner: Settled, key: Settled, node: Node, interpreter: Interpreter): Value | undefined {
  const bounds = key.kind === 'native' && key.name === 'slice' ? knownItems(key.contents?.()) : undefined;
  if (bounds) return slice(owner, bounds, node, interpreter) ?? unknownFrom(node, owner, ...bounds);
  const [text, position, name] = [stringIn(owner), numberIn(key), stringIn(key)];
  if (text !== undefined && position !== undefined) return scalar(node, [...text].at(position));
  if (owner.kind === 'class') {
    if (membersOfEnum(owner))
      return name === undefined ? unknownFrom(node, key) : interpreter.get(owner, name, node);
    // As a base or a constructor, a generic class is the class itself.
    const isUsedAsClass =
      node.parent?.kind === 'class' || (node.parent?.kind === 'call' && node.parent.callee === node);
    return isUsedAsClass ? owner : typeValue(node, 'Generic', [owner, key]);
  }
  // A library's generic class stays that class. A mapping such as `os.environ` is indexed with a string.
  const isGeneric =
    owner.kind === 'unknown' &&
    owner.origin &&
    (key.kind !== 'scalar' || isNothing(key) || /^[A-Z][a-z]/.test(owner.origin.names.at(-1) ?? ''));
  return isGeneric &&
    (key.kind !== 'unknown' || key.origin || /^[A-Z][a-z]/.test(owner.origin?.names.at(-1) ?? ''))
    ? owner
    : undefined;
}

function slice(owner: Settled, bounds: Value[], node: Node, interpreter: Interpreter): Value | undefined {
  const [start, end, step] = bounds.map(numberIn);
  if (step !== undefined || bounds.some((one) => !isNothing(one) && numberIn(one) === undefined))
    return undefined;
  const text = stringIn(owner);
  if (text !== undefined) return scalar(node, [...text].slice(start, end).join(''));
  if (owner.kind === 'array' && start === undefined && end === undefined)
    return listFrom(owner, node, interpreter);
  const items = knownItems(owner);
  return items && newArray(node, items.slice(start, end), interpreter);
}

function isTruthy(value: Exclude<Settled, Unknown>): Truth {
  if (value.kind === 'scalar') return Boolean(numberIn(value) ?? value.value);
  if (value.kind === 'object' && value.class) {
    const decidesItself = ancestryOf(value.class).some(
      ({ attributes: { members } }) => members.has('__bool__') || members.has('__len__'),
    );
    return decidesItself ? undecided(value.node) : true;
  }
  if (value.kind !== 'array' && (value.kind !== 'object' || value.type)) return true;
  const parts = value.kind === 'array' ? value.items : [...value.members.values()].map((one) => one.value);
  const presences = parts.map(presenceOf);
  if (presences.includes(true)) return true;
  if (value.rest) return testUnknown(value.rest, 'adds something', value.node);
  return presences.length > 2 ? undecided(value.node) : presences.reduce(either, false);
}

function unary(operator: string, operand: Settled, node: Node): Value | undefined {
  if (operator === 'type') return typeValue(node, 'TypeAlias', [operand]);
  if (operator === 'repr') {
    const text = reprOf(operand);
    return text === undefined ? undefined : scalar(node, text);
  }
  const number = numberIn(operand);
  if (operator !== '-' || number === undefined) return undefined;
  return isFloat(operand) ? floatOf(node, -number) : scalar(node, -number);
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => ((a % b) + b) % b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a * 2 ** b,
};

function binary(
  operator: string,
  left: Settled,
  right: Settled,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  const truth = comparison(operator, left, right, node, interpreter);
  if (truth !== undefined) return booleanOf(node, truth);
  const [a, b, text, other] = [numberIn(left), numberIn(right), stringIn(left), stringIn(right)];
  if (a !== undefined && b !== undefined) {
    const result = own(ARITHMETIC, operator)?.(a, b);
    if (result === undefined || !(Math.abs(result) <= Number.MAX_SAFE_INTEGER)) return undefined;
    return operator === '/' || isFloat(left) || isFloat(right) ? floatOf(node, result) : scalar(node, result);
  }
  if (operator === 'format' || text !== undefined) {
    const parts = textOperation(operator, left, text, right, other);
    return parts && newText(node, parts, interpreter);
  }
  if (
    operator === '|' &&
    (formOf(left) ??
      formOf(right) ??
      (isType(left) &&
        isType(right) &&
        (isNothing(right) || left.kind === 'class' || right.kind === 'class' || isInAnnotation(node))))
  )
    return typeValue(node, 'Union', [left, right]);
  if (operator === '|' && isNothing(right)) return typeValue(node, 'Union', [left, right]);
  if (operator === '|' && (isDict(left) || isDict(right))) return merge(left, right, node, interpreter);
  if (left.kind === 'array' && left.collection === 'set')
    return ['|', '&', '-'].includes(operator)
      ? combineSets(operator, left, right, node, interpreter)
      : undefined;
  return operator === '+' && (left.kind === 'array' || right.kind === 'array')
    ? concatenate(left, right, node, interpreter)
    : undefined;
}

function isInAnnotation(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === 'parameter' || parent?.kind === 'assignment') return parent.annotation === node;
  return (
    parent !== undefined && ['binary', 'member', 'array'].includes(parent.kind) && isInAnnotation(parent)
  );
}

function textOperation(
  operator: string,
  left: Value,
  text: string | undefined,
  right: Value,
  other: string | undefined,
): string[] | undefined {
  const times = numberIn(right) ?? Infinity;
  if (operator === '*') return times <= 1000 ? Array<string>(Math.max(times, 0)).fill(text ?? '') : undefined;
  const parts =
    operator === 'format'
      ? [other === undefined ? undefined : formatted(left, other)]
      : operator === '%'
        ? [withPercent(text ?? '', right)]
        : [text, operator === '+' ? other : undefined];
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

/** `a | b`, or `a |= b`, which changes `a`. */
function merge(left: Settled, right: Settled, node: Node, interpreter: Interpreter): Value {
  const isInPlace = node.kind === 'assignment' && isDict(left);
  const dict = isInPlace ? left : copyObject({ kind: 'object', node, members: new Map() }, node, interpreter);
  for (const part of isInPlace ? [right] : [left, right]) spreadInto(dict, part, interpreter);
  return dict;
}

function concatenate(left: Settled, right: Settled, node: Node, interpreter: Interpreter): ArrayValue {
  const collection = left.kind === 'array' ? left.collection : undefined;
  const isInPlace = node.kind === 'assignment' && left.kind === 'array' && !collection;
  const list = isInPlace ? left : Object.assign(listFrom(left, node, interpreter), { collection });
  addItems(list, itemsOf(right, node, interpreter), interpreter);
  return list;
}

const OPPOSITES: Record<string, string> = { '!=': '==', '!==': '===', 'not in': 'in', '>=': '<', '<=': '>' };

function comparison(
  operator: string,
  left: Settled,
  right: Settled,
  node: Node,
  interpreter: Interpreter,
): Truth | undefined {
  const opposite = own(OPPOSITES, operator);
  if (opposite) {
    const truth = comparison(opposite, left, right, node, interpreter);
    return truth === undefined ? undefined : not(truth);
  }
  if (operator === '<' || operator === '>') {
    const order = compare(left, right);
    return order === undefined ? undefined : operator === '<' ? order < 0 : order > 0;
  }
  // Any file may be the main module.
  if (operator === '==' && stringIn(right) === '__main__') return undecided(node);
  if (operator === '==' || operator === '===')
    return operator === '==' ? isEqual(left, right, node) : equalityOf(left, right, node);
  if (operator !== 'in') return undefined;
  const [part, text] = [stringIn(left), stringIn(right)];
  if (right.kind === 'unknown')
    return part === undefined ? undefined : testUnknown(right, `has ${part}`, node);
  if (text !== undefined) return part === undefined ? undefined : text.includes(part);
  if (right.kind === 'array') right.isSelectedFrom = true;
  return isDict(right)
    ? hasEntry(right, left, node)
    : includes(itemsOf(right, node, interpreter), left, node, interpreter);
}

/** Lists and dicts are compared by their contents. */
function isEqual(left: Settled, right: Settled, node: Node): Truth | undefined {
  const isContainer = left.kind === right.kind && (left.kind === 'array' || left.kind === 'object');
  if (!isContainer || left === right) return equalityOf(left, right, node);
  const [a, b] = [knownItems(left), knownItems(right)];
  if (!a || !b || ![...a, ...b].every(({ kind }) => kind === 'scalar')) return undefined;
  if (left.kind === 'array' && left.collection === 'set') return undefined;
  return (
    a.length === b.length && a.map((item, i) => equalityOf(item, b[i] as Value, node)).reduce(both, true)
  );
}
