import type { Interpreter } from '../../interpret/interpreter.js';
import {
  isNothing,
  knownItems,
  stringIn,
  unknown,
  type Native,
  type Scope,
  type Value,
} from '../../interpret/value.js';
import { childrenOf, lastWordOf, programOf } from '../../syntax/query.js';
import type { Binding, Node } from '../../syntax/tree.js';
import { Unparseable } from '../../../documents/faults.js';

/** A built-in type or a construct of `typing`, with its arguments if it has any: `str`, `list[int]`, `Union[…]`. */
export class TypeForm {
  constructor(
    readonly name: string,
    readonly args: readonly Value[] = [],
  ) {}
}

export function formOf(value: Value | undefined): TypeForm | undefined {
  return value?.kind === 'native' && value.data instanceof TypeForm ? value.data : undefined;
}

/** `list[str]` is the same type wherever it is written. */
function identityOf(name: string, args: readonly Value[]): string | undefined {
  const parts = args.map((one) =>
    one.kind === 'native' ? one.identity : isNothing(one) ? 'None' : undefined,
  );
  if (parts.includes(undefined)) return undefined;
  return parts.length === 0 ? name : `${name}[${parts.join(', ')}]`;
}

export function typeValue(
  node: Node,
  name: string,
  args: readonly Value[] = [],
  more: Partial<Native> = {},
): Native {
  return {
    kind: 'native',
    node,
    name,
    identity: identityOf(name, args),
    data: new TypeForm(name, args),
    index(key, place) {
      const given = key.kind === 'array' && key.collection === 'tuple' ? knownItems(key) : [key];
      // An alias with type variables would have to be filled in.
      if (!given || args.length > 0) return undefined;
      if (name === 'Optional')
        return typeValue(place, 'Union', [...given, { kind: 'scalar', node: place, value: null }]);
      return typeValue(place, name, given, more);
    },
    ...more,
  };
}

/** Whether `|` creates a union from it. */
export function isType(value: Value): boolean {
  return (
    value.kind === 'class' || value.kind === 'native' || isNothing(value) || importedName(value) !== undefined
  );
}

/** The full name of what is imported from outside the project, such as `datetime.date`. */
export function importedName(value: Value | undefined): string | undefined {
  const origin = value?.kind === 'unknown' ? value.origin : undefined;
  return origin && [origin.module, ...origin.names].join('.');
}

/** Whether a type is a library's class, or extends it. */
export function extendsImported(type: Value, pattern: RegExp): boolean {
  const form = formOf(type);
  if (form?.name === 'Generic') return form.args.slice(0, 1).some((one) => extendsImported(one, pattern));
  if (type.kind === 'class') return type.bases.some((base) => extendsImported(base, pattern));
  return pattern.test(importedName(type) ?? '');
}

/** Whether a file keeps its annotations as text, for a library to evaluate. */
export function isPostponed(node: Node): boolean {
  return programOf(node).root.body.some(
    (one) => one.kind === 'import' && one.module === '__future__' && one.imported === 'annotations',
  );
}

/** Whether an annotation names a type in quotes, such as `list["Order"]`. */
export function hasQuotedType(node: Node): boolean {
  if (node.kind === 'literal') return typeof node.value === 'string';
  if (node.kind !== 'member' || !node.isIndex)
    return node.kind === 'binary' && childrenOf(node).some(hasQuotedType);
  const [name, args] = [lastWordOf(node.object), node.key.kind === 'array' ? node.key.items : [node.key]];
  return name !== 'Literal' && (name === 'Annotated' ? args.slice(0, 1) : args).some(hasQuotedType);
}

/** An annotation's value, in which quoted types are replaced by what they name. */
export function evaluateAnnotation(node: Node, scope: Scope, interpreter: Interpreter): Value {
  return withoutQuotes(interpreter.evaluate(node, scope), scope, interpreter, 0);
}

function withoutQuotes(given: Value, scope: Scope, interpreter: Interpreter, depth: number): Value {
  interpreter.step();
  const type = interpreter.conditions.narrow(given);
  const [text, form] = [stringIn(type), formOf(type)];
  if (depth > 20) return unknown(type.node, 'it contains itself');
  if (text !== undefined)
    return withoutQuotes(evaluateQuoted(text, type.node, scope, interpreter), scope, interpreter, depth + 4);
  if (!form || form.name === 'Literal') return type;
  const args = form.args.map((one, i) =>
    i > 0 && form.name === 'Annotated' ? one : withoutQuotes(one, scope, interpreter, depth + 1),
  );
  return args.every((one, i) => one === form.args[i]) ? type : typeValue(type.node, form.name, args);
}

function evaluateQuoted(text: string, place: Node, from: Scope, interpreter: Interpreter): Value {
  const program = programOf(place);
  // A quoted name in an alias from another file is resolved in that file.
  const scope = from.node.program === program ? from : (interpreter.load(program.path)?.scope ?? from);
  let expression: Node | undefined;
  try {
    [expression] = interpreter.language.parse(`(${text}\n)`, program.path).body;
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
  }
  if (!expression) return unknown(place, 'it is not a valid type');
  const adopt = (node: Node, parent: Node | undefined): void => {
    Object.assign(node, { program, parent, start: place.start, end: place.end });
    if (node.kind === 'name')
      node.binding = bindingNamed(node.name, scope) ?? program.bindings.get(node.name);
    for (const child of childrenOf(node)) adopt(child, node);
  };
  adopt(expression, place.parent);
  return interpreter.evaluate(expression, scope);
}

function bindingNamed(name: string, scope: Scope): Binding | undefined {
  if (!scope.outer) return undefined;
  return (
    [...scope.variables.keys()].find((binding) => binding.name === name) ?? bindingNamed(name, scope.outer)
  );
}

/** A type without its outer `Annotated`, and what that adds. */
export function splitAnnotated(type: Value): { type: Value; metadata: Value[] } {
  const form = formOf(type);
  const [first, ...added] = form?.name === 'Annotated' ? form.args : [];
  if (!first) return { type, metadata: [] };
  const inner = splitAnnotated(first);
  return { type: inner.type, metadata: [...inner.metadata, ...added] };
}

/** The members of a union at any depth. Any other type is its only member. */
export function unionMembers(type: Value): Value[] {
  const form = formOf(type);
  return form?.name === 'Union' && form.args.length > 0 ? form.args.flatMap(unionMembers) : [type];
}
