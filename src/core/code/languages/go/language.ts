import type { Parser } from 'web-tree-sitter';
import { own } from '../../../model/json/value.js';
import { joinAsText } from '../../interpret/collections.js';
import { booleanOf, not, undecided, type Truth } from '../../interpret/conditions.js';
import { invalidateContents } from '../../interpret/escape.js';
import type { Interpreter, Language, Module } from '../../interpret/interpreter.js';
import { equalityOf } from '../../interpret/truth.js';
import {
  alternativesOf,
  isNothing,
  numberIn,
  scalar,
  stringIn,
  unknown,
  type Arguments,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import { isStatement, lastWordOf } from '../../syntax/query.js';
import type { Name, Node } from '../../syntax/tree.js';
import { builtIn } from './built-ins.js';
import { evaluateForm } from './forms.js';
import { index } from './indexing.js';
import { packagesOf } from './packages.js';
import { reflectedType } from './standard/reflect.js';
import { standardExport } from './standard/standard.js';
import { parseGo } from './translate.js';
import { isSameType } from './types.js';
import { isStruct, select, targetOf, typeOf } from './values.js';

/** `parser` has tree-sitter's Go grammar. */
export function createGoLanguage(parser: Parser): Language {
  return {
    id: 'go',
    parse: (text) => parseGo(parser, text),
    hasClassScope: false,
    hasExplicitSelf: false,
    exportsAllNames: true,
    constructorName: '',
    evaluate: evaluateForm,
    global,
    otherExport: ({ program }, name, node, interpreter) =>
      name === '*' ? packagesOf(interpreter).importedAt(program.path).asValue(node) : undefined,
    attribute(owner, key, node, interpreter) {
      const origin = owner.kind === 'unknown' ? owner.origin : undefined;
      return origin?.names.length === 0
        ? standardExport(origin.module, key, node, interpreter)
        : select(owner, key, node, interpreter);
    },
    member: () => undefined,
    index,
    missing: (node) => unknown(node),
    iterate: () => undefined,
    isTruthy: (value) => (value.kind === 'scalar' ? value.value === true : undecided(value.node)),
    toText: (value) =>
      value.kind === 'scalar' && value.value != null
        ? String(numberIn(value) ?? (value.value as string))
        : undefined,
    unary: (operator, operand, node) => {
      const number = numberIn(operand);
      return number === undefined || !['-', '+'].includes(operator)
        ? undefined
        : scalar(node, operator === '-' ? -number : number);
    },
    binary,
    isStandardModule,
    calledUnknown,
  };
}

function isStandardModule(module: string): boolean {
  return !/^[^/]*\./.test(module);
}

function global(node: Name, { program, scope }: Module, interpreter: Interpreter): Value | undefined {
  const { name } = node;
  const home = packagesOf(interpreter).of(program.path);
  const known = home.valueOf(name, node) ?? builtIn(name, node, interpreter);
  if (known) return known;
  const imports = program.root.body.flatMap((one) =>
    one.kind === 'import' && one.local ? { ...one, local: one.local } : [],
  );
  // A package need not be named after its folder.
  for (const { module, local } of imports) {
    const path = interpreter.project.resolve(module, program.path);
    if (path && packagesOf(interpreter).importedAt(path).name === name)
      return interpreter.evaluate(local, scope);
  }
  const opened = imports.filter(({ local }) => local.name.startsWith('. '));
  const found = opened.map(({ local }) => interpreter.get(interpreter.evaluate(local, scope), name, node));
  return found.find(({ kind }) => kind !== 'unknown') ?? home.search(name, node) ?? found[0];
}

/** Functions that write to a pointer argument. */
const FILLS_IN = /unmarshal|decode|parse|bind|scan|load|process|read|merge|copy|var|fill|apply|default|set/i;

/** Code that receives a pointer may change its target. */
function calledUnknown(callee: Settled, { values, node }: Arguments, interpreter: Interpreter): void {
  const origin = callee.kind === 'unknown' ? callee.origin : undefined;
  for (const pointer of values.flatMap(alternativesOf)) {
    const place = targetOf(pointer);
    if (!place) continue;
    const name = lastWordOf(node) ?? 'this call';
    const by = unknown(node, `${name}() may change it`);
    const target = place.read();
    const onlyChanges = origin !== undefined && !isStandardModule(origin.module) && isStatement(node);
    if (target.kind !== 'object') place.write(by);
    else if (FILLS_IN.test(name) || onlyChanges) invalidateContents(target, by, interpreter);
  }
}

/** Division is known only where it is exact, since a constant does not show whether it is an integer. */
const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (Number.isInteger(a) && Number.isInteger(b) && a % b !== 0 ? NaN : a / b),
  '%': (a, b) => a % b,
  '<<': (a, b) => a * 2 ** b,
  '>>': (a, b) => Math.floor(a / 2 ** b),
  '|': (a, b) => (Math.max(a, b) < 2 ** 31 ? a | b : NaN),
  '&': (a, b) => (Math.max(a, b) < 2 ** 31 ? a & b : NaN),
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
  if (operator === '==' || operator === '!=') {
    const truth = equality(left, right, node);
    return booleanOf(node, operator === '==' ? truth : not(truth));
  }
  const [first, second] = [stringIn(left), stringIn(right)];
  const areTexts = first !== undefined && second !== undefined;
  if (areTexts && operator === '+') return joinAsText(node, [left, right], interpreter);
  const [a, b] = areTexts
    ? [Number(first > second), Number(first < second)]
    : [numberIn(left), numberIn(right)];
  const result = a === undefined || b === undefined ? undefined : own(ARITHMETIC, operator)?.(a, b);
  return result === undefined ||
    (typeof result === 'number' && !(Math.abs(result) <= Number.MAX_SAFE_INTEGER))
    ? undefined
    : scalar(node, result);
}

function equality(left: Settled, right: Settled, node: Node): Truth {
  const [a, b] = [reflectedType(left), reflectedType(right)];
  if (a && b) return isSameType(a, b) ?? undecided(node);
  if (left !== right && isStruct(left) && isStruct(right)) return undecided(node);
  // The zero value of a slice type with methods is kept as an empty slice.
  const mayBeNil = (one: Settled): boolean =>
    one.kind === 'array' && one.items.length === 0 && !!typeOf(one)?.methodNamed;
  return mayBeNil(left) && isNothing(right) ? undecided(node) : equalityOf(left, right, node);
}
