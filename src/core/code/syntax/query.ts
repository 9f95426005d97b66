import type { SourceRange } from '../../model/source-file.js';
import type { Name, Node, Program } from './tree.js';

export function childrenOf(node: Node): Node[] {
  return slotsOf(node).filter((child) => child !== undefined);
}

function slotsOf(node: Node): (Node | undefined)[] {
  switch (node.kind) {
    case 'literal':
    case 'name':
      return [];
    case 'template':
      return node.parts;
    case 'object':
      return node.members;
    case 'array':
      return node.items;
    case 'property':
      return [node.key, node.value];
    case 'spread':
    case 'jump':
    case 'export':
      return [node.value];
    case 'member':
      return [node.object, node.key];
    case 'call':
      return [node.callee, ...node.args, ...node.keywords];
    case 'unary':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'conditional':
      return [node.test, node.then, node.otherwise];
    case 'assignment':
      return [node.target, node.annotation, node.value];
    case 'function':
      return [...node.decorators, node.name, ...node.parameters, node.returns, ...node.body];
    case 'parameter':
      return [node.target, node.annotation, node.default];
    case 'class':
      return [...node.decorators, node.name, ...node.bases, ...node.keywords, ...node.body];
    case 'import':
      return [node.local];
    case 'block':
    case 'comprehension':
      return node.body;
    case 'if':
      return [node.test, ...node.then, ...node.otherwise];
    case 'switch':
      return [node.subject, ...node.cases.flatMap(({ test, body }) => [test, ...body])];
    case 'each':
      return [node.collection, node.variable, ...node.body];
    case 'while':
      return [node.test, ...node.body, ...node.update];
    case 'try':
      return [...node.body, ...node.handler, ...node.finally];
    case 'other':
      return node.children;
  }
}

/** The variables that a target sets, at any depth of a pattern. */
export function namesIn(target: Node): Name[] {
  if (target.kind === 'name') return [target];
  if (target.kind === 'property' || target.kind === 'spread') return namesIn(target.value);
  if (target.kind === 'parameter') return namesIn(target.target);
  return target.kind === 'object' || target.kind === 'array' ? childrenOf(target).flatMap(namesIn) : [];
}

/** The text of a string literal, such as a key that is not computed. */
export function literalText(node: Node | undefined): string | undefined {
  return node?.kind === 'literal' && typeof node.value === 'string' ? node.value : undefined;
}

export function enclosing<K extends Node['kind']>(
  node: Node,
  kind: K,
): Extract<Node, { kind: K }> | undefined {
  let outer = node.parent;
  while (outer && outer.kind !== kind) outer = outer.parent;
  return outer as Extract<Node, { kind: K }> | undefined;
}

export function programOf(node: Node): Program {
  return node.program as Program;
}

export function rangeOf(node: Node): SourceRange {
  return { file: programOf(node), span: { start: node.start, end: node.end } };
}

export function sourceOf(node: Node): string {
  return programOf(node).text.slice(node.start, node.end);
}

/** The name of an expression in the code: the key, variable, function or class that contains it. */
export function labelOf(node: Node): string | undefined {
  if ((node.kind === 'class' || node.kind === 'function') && node.name) return node.name.name;
  const { parent } = node;
  // The result of a factory is named after the factory.
  const factory = parent?.kind === 'jump' ? enclosing(parent, 'function') : undefined;
  if (factory) return labelOf(factory);
  if (parent?.kind === 'property') return literalText(parent.key);
  return parent?.kind === 'assignment' ? lastWordOf(parent.target) : undefined;
}

/** The `c` of `a.b.c` and of `a.c()`. */
export function lastWordOf(node: Node): string | undefined {
  if (node.kind === 'call') return lastWordOf(node.callee);
  if (node.kind === 'member') return literalText(node.key);
  return node.kind === 'name' ? node.name : undefined;
}

/** Whether a node is a statement, so that its value is not used. */
export function isStatement({ parent, start }: Node): boolean {
  switch (parent?.kind) {
    case 'unary':
      return parent.operator === 'await' && isStatement(parent);
    case 'if':
    case 'while':
      return start >= parent.test.end;
    case 'each':
      return start >= parent.collection.end;
    case 'function':
      return !parent.decorators.some((decorator) => decorator.start === start);
    default:
      return parent?.kind === 'block' || parent?.kind === 'try' || parent?.kind === 'switch';
  }
}
