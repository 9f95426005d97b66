import type { Call, ClassNode, FunctionNode, Import, Name, Node, ObjectNode, Property } from './tree.js';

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
    case 'return':
    case 'export':
      return [node.value];
    case 'member':
      return [node.object, node.key];
    case 'call':
      return [node.callee, ...node.args, ...node.keywords];
    case 'binary':
      return [node.left, node.right];
    case 'assignment':
      return [node.target, node.annotation, node.value];
    case 'function':
      return [...node.decorators, node.name, ...node.parameters, ...node.body];
    case 'parameter':
      return [node.target, node.annotation, node.default];
    case 'class':
      return [...node.decorators, node.name, ...node.bases, ...node.body];
    case 'import':
      return [node.local];
    case 'block':
      return node.body;
    case 'other':
      return node.children;
  }
}

/** The text of a string literal, such as a key that is not computed. */
export function textOf(node: Node | undefined): string | undefined {
  return node?.kind === 'literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** An object's member, or a call's keyword argument. Of two with one key, the last counts. */
export function propertyOf(node: ObjectNode | Call, key: string): Property | undefined {
  const members = node.kind === 'object' ? node.members : node.keywords;
  return members.findLast(
    (member): member is Property => member.kind === 'property' && textOf(member.key) === key,
  );
}

/** `a.b.c` as its names. Calls are looked through, so `z.string().min(1)` is `z`, `string`, `min`. */
export function chainOf(node: Node): string[] {
  if (node.kind === 'name') return [node.name];
  if (node.kind === 'call') return chainOf(node.callee);
  return node.kind === 'member' ? [...chainOf(node.object), textOf(node.key) ?? ''] : [];
}

/** A chain as text, with the name that its start was exported under, whatever the file calls it. */
export function exportedNameOf(node: Node): string {
  const chain = chainOf(node);
  const { imported = '*' } = importOf(node) ?? {};
  return (['*', 'default'].includes(imported) ? chain : [imported, ...chain.slice(1)]).join('.');
}

/** What a name stands for, if the file sets it just once: a value, a function, a class or an import. */
export function definitionOf({ binding }: Pick<Name, 'binding'>): Node | undefined {
  const [write, another] = binding?.writes ?? [];
  if (!write || another || write.kind === 'parameter') return undefined;
  if (write.kind !== 'assignment') return write;
  return write.target.kind === 'name' && !write.isUpdate ? write.value : undefined;
}

/** The import that a chain such as `types.Tool` starts from. */
export function importOf(node: Node): Import | undefined {
  if (node.kind === 'member') return importOf(node.object);
  if (node.kind === 'call') return importOf(node.callee);
  return node.kind === 'name' ? node.binding?.writes.find((write) => write.kind === 'import') : undefined;
}

export function enclosing<K extends Node['kind']>(
  node: Node,
  kind: K,
): Extract<Node, { kind: K }> | undefined {
  let outer = node.parent;
  while (outer && outer.kind !== kind) outer = outer.parent;
  return outer as Extract<Node, { kind: K }> | undefined;
}

/** A class's own field or method. */
export function memberOf({ body }: ClassNode, name: string): Node | undefined {
  return body.findLast((member) => {
    const declared = member.kind === 'assignment' ? member.target : member.kind === 'function' && member.name;
    return declared && declared.kind === 'name' && declared.name === name;
  });
}

/** What a function returns, if its last statement is its only `return`. */
export function returnedBy({ body }: FunctionNode): Node | undefined {
  const last = body.at(-1);
  return last?.kind === 'return' && !body.slice(0, -1).some(returns) ? last.value : undefined;
}

function returns(node: Node): boolean {
  return node.kind === 'return' || (node.kind !== 'function' && childrenOf(node).some(returns));
}
