import { byCodeUnit, memoise } from '../../../model/collections.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { hasEntry, itemsOf, joinAsText, listEntries } from '../../interpret/collections.js';
import { booleanOf, not, type Truth } from '../../interpret/conditions.js';
import { isSubclass } from '../../interpret/definitions.js';
import type { Interpreter, Language, Module } from '../../interpret/interpreter.js';
import { testUnknown, derive, equalityOf } from '../../interpret/truth.js';
import {
  arrayOf,
  isNothing,
  knownItems,
  nativeFunction,
  numberIn,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import { labelOf } from '../../syntax/query.js';
import type { Name, Node } from '../../syntax/tree.js';
import { arrayMember, mapMember } from './arrays.js';
import { globalValue } from './globals.js';
import { callSetter, enumerable, isSymbol, serialised } from './objects.js';
import { parseJavaScript } from './parse.js';
import { calledUnknown, skipped } from './side-effects.js';
import { numberMember, regexMember, stringMember } from './strings.js';

const NODE_MODULES = words(
  'assert buffer child_process crypto events fs http https os path process url util',
);

/** TypeScript and JavaScript, with ES modules and CommonJS. */
export const javascript: Language = {
  id: 'javascript',
  parse: (text, fileName) =>
    fileName.endsWith('.json') ? parseJsonModule(text, fileName) : parseJavaScript(text, fileName),
  hasClassScope: false,
  hasExplicitSelf: false,
  exportsAllNames: false,
  constructorName: 'constructor',
  global: (name, module, interpreter) =>
    moduleGlobal(name, module, interpreter) ?? globalValue(name.name, name, interpreter),
  otherExport,
  // A class stores its constructor as a method of that name.
  attribute: (owner, key) => (key === 'constructor' && owner.kind === 'object' ? owner.class : undefined),
  member,
  index: (owner, key, node) =>
    owner.kind === 'array' && (numberIn(key) ?? 0) < 0 ? scalar(node, undefined) : undefined,
  calledUnknown,
  skipped,
  enumerable,
  serialised,
  callSetter,
  missing: (node) => scalar(node, undefined),
  iterate(value, node, interpreter) {
    const text = stringIn(value);
    if (text !== undefined)
      return arrayOf(
        node,
        [...text].map((character) => scalar(node, character)),
      );
    return value.kind === 'object' && value.isMap
      ? listEntries(value, 'entries', node, interpreter)
      : undefined;
  },
  isTruthy: (value) => value.kind !== 'scalar' || Boolean(numberIn(value) ?? value.value),
  toText(value, interpreter) {
    if (value.kind === 'scalar') return String(numberIn(value) ?? (value.value as string));
    const items = knownItems(value);
    return items?.every(({ kind }) => kind === 'scalar')
      ? stringIn(joinAsText(value.node, items, interpreter, ','))
      : undefined;
  },
  unary,
  binary,
  isStandardModule: (module) =>
    module.startsWith('node:') || NODE_MODULES.includes(module.split('/')[0] ?? ''),
};

/** An imported JSON file is its own default export. */
function parseJsonModule(text: string, fileName: string): ReturnType<Language['parse']> {
  const { body, comments } = parseJavaScript(text, fileName);
  return {
    comments,
    body: body.map((value) => ({
      kind: 'export',
      start: value.start,
      end: value.end,
      exported: 'default',
      value,
    })),
  };
}

/** CommonJS's `module`. */
const commonJs = memoise(({ program: { root } }: Module): ObjectValue =>
  objectOf(root, { exports: objectOf(root) }),
);

function moduleGlobal(node: Name, module: Module, interpreter: Interpreter): Value | undefined {
  if (node.name === 'arguments') {
    const call = interpreter.frames.at(-1)?.call;
    return call && !call.callee.node.isArrow
      ? arrayOf(node, [...call.args.values], call.args.rest)
      : undefined;
  }
  if (node.name === 'module') return commonJs(module);
  if (node.name === 'exports') return interpreter.get(commonJs(module), 'exports', node);
  if (node.name !== 'require' && node.name !== 'import') return undefined;
  return nativeFunction(node, node.name, ({ values: [specifier], node: call }) => {
    const name = stringIn(specifier);
    return name === undefined
      ? undefined
      : interpreter.import(name, node.name === 'require' && name.endsWith('.json') ? 'default' : '*', call);
  });
}

function otherExport(module: Module, name: string, node: Node, interpreter: Interpreter): Value | undefined {
  const isJson = module.program.path.endsWith('.json');
  if (!isJson && (module.exports.size > 0 || module.reExports.length > 0)) return undefined;
  const exports = isJson
    ? interpreter.exportOf(module, 'default', node)
    : interpreter.get(commonJs(module), 'exports', node);
  if (name === '*' || !exports) return exports;
  const value = interpreter.get(exports, name, node);
  return !isNothing(value) ? value : name === 'default' ? exports : undefined;
}

function member(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value | undefined {
  // A promise is represented by its value.
  if (key === 'then' && isCalled(node))
    return nativeFunction(
      node,
      key,
      ({ values: [next], node: call }) => next && interpreter.call(next, { node: call, values: [owner] }),
    );
  if ((key === 'catch' || key === 'finally') && isCalled(node)) return nativeFunction(node, key, () => owner);
  switch (owner.kind) {
    case 'scalar': {
      const [{ value }, number] = [owner, numberIn(owner)];
      if (typeof value === 'string')
        return (
          stringMember(value, key, node, interpreter) ?? (key in String.prototype ? unknown(node) : undefined)
        );
      if (number !== undefined)
        return (
          numberMember(number, key, node, interpreter) ??
          (key in Number.prototype ? unknown(node) : undefined)
        );
      return value instanceof RegExp ? (regexMember(value, key, node) ?? unknown(node)) : undefined;
    }
    case 'array':
      return arrayMember(owner, key, node, interpreter);
    case 'object':
      if (owner.isMap) return mapMember(owner, key, node, interpreter);
      if (key !== 'hasOwnProperty') return key in Object.prototype ? unknown(node) : undefined;
      return nativeFunction(node, key, ({ self = owner, values: [name], node: call }) =>
        self.kind === 'object' && name ? booleanOf(call, hasEntry(self, name as Settled, call)) : undefined,
      );
    default:
      return functionMember(owner, key, node, interpreter);
  }
}

function isCalled(node: Node): boolean {
  return node.parent?.kind === 'call' && node.parent.callee === node;
}

function functionMember(
  callee: Settled,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (key === 'name' && callee.kind !== 'native') return scalar(callee.node, labelOf(callee.node) ?? '');
  if (key === 'prototype' && callee.kind === 'class') return callee.attributes;
  if (key === 'prototype' || key === 'length') return unknown(node);
  if (!['bind', 'call', 'apply'].includes(key)) return undefined;
  const callWith = (self: Value | undefined): Settled =>
    callee.kind === 'function' && !isNothing(self) ? { ...callee, self } : callee;
  return nativeFunction(
    node,
    key,
    ({ values: [self, ...given], rest, node: call }) => {
      if (key === 'call') return interpreter.call(callWith(self), { node: call, values: given, rest, self });
      if (key === 'bind')
        return given.length === 0
          ? callWith(self)
          : nativeFunction(
              call,
              'bound',
              (args) => interpreter.call(callWith(self), { ...args, values: [...given, ...args.values] }),
              true,
            );
      const list = itemsOf(given[0] ?? arrayOf(call, []), call, interpreter);
      return interpreter.call(callWith(self), { node: call, values: list.items, rest: list.rest, self });
    },
    true,
  );
}

function unary(operator: string, operand: Settled, node: Node): Value | undefined {
  if (operator === 'void') return scalar(node, undefined);
  if (operator === 'typeof') {
    if (operand.kind === 'unknown') return derive(operand, ' type', () => unknownFrom(node, operand));
    if (isSymbol(operand)) return scalar(node, 'symbol');
    if (operand.kind === 'scalar') return scalar(node, typeof (numberIn(operand) ?? operand.value));
    const isCallable =
      operand.kind === 'function' || operand.kind === 'class' || (operand.kind === 'native' && operand.call);
    return scalar(node, isCallable ? 'function' : 'object');
  }
  const number = numberIn(operand);
  return number !== undefined && (operator === '-' || operator === '+')
    ? scalar(node, operator === '-' ? -number : number)
    : undefined;
}

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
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
  const [a, b] = [numberIn(left), numberIn(right)];
  if (a !== undefined && b !== undefined) {
    const result = own(ARITHMETIC, operator)?.(a, b);
    return result === undefined ? undefined : scalar(node, result);
  }
  const [first, second] = [stringIn(left), stringIn(right)];
  if (first !== undefined && second !== undefined && /^[<>]=?$/.test(operator))
    return binary(operator, scalar(node, byCodeUnit(first, second)), scalar(node, 0), node, interpreter);
  const isText = operator === '+' && (first ?? second) !== undefined;
  return isText ? joinAsText(node, [left, right], interpreter) : undefined;
}

function comparison(
  operator: string,
  left: Settled,
  right: Settled,
  node: Node,
  interpreter: Interpreter,
): Truth | undefined {
  if (operator.startsWith('!=')) {
    const isEqual = comparison(operator.replace('!', '='), left, right, node, interpreter);
    return isEqual === undefined ? undefined : not(isEqual);
  }
  if (operator === '==' && left.kind === 'scalar' && right.kind === 'scalar') {
    // eslint-disable-next-line eqeqeq -- This is the program's own operator.
    return (numberIn(left) ?? left.value) == (numberIn(right) ?? right.value);
  }
  if (operator === '==' || operator === '===') return equalityOf(left, right, node);
  if (operator === 'in') {
    const name = stringIn(left);
    if (right.kind === 'unknown' && name !== undefined) return testUnknown(right, `has ${name}`, node);
    if (right.kind === 'object' && !right.class) return hasEntry(right, left, node);
    const value = name === undefined ? undefined : interpreter.get(right, name, node);
    return value && value.kind !== 'unknown' && value.kind !== 'choice' ? !isNothing(value) : undefined;
  }
  if (operator !== 'instanceof') return undefined;
  if (left.kind === 'scalar') return false;
  if (right.kind === 'native' && right.hasInstance) return right.hasInstance(left);
  return left.kind !== 'unknown' && right.kind === 'class'
    ? left.kind === 'object' && !!left.class && isSubclass(left.class, right)
    : undefined;
}
