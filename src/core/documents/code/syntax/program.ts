import type { Span } from '../../../model/source-file.js';
import { childrenOf } from './query.js';
import type { Binding, Block, ClassNode, FunctionNode, Language, Name, Node, Program } from './tree.js';

interface Scope {
  node: Block | FunctionNode | ClassNode;
  outer?: Scope;
  bindings: Map<string, Binding>;
}

type Write = Binding['writes'][number];

/** Completes a tree that a parser has made: links each node to its parent, and each name to its binding. */
export function toProgram(language: Language, text: string, root: Block, comments: () => Span[]): Program {
  const nodes: Node[] = [];
  const uses: { name: Name; scope: Scope }[] = [];
  const writes = new Map<Name, Write>();
  const top: Scope = { node: root, bindings: new Map() };

  function visit(node: Node, scope: Scope): void {
    nodes.push(node);
    if (node.kind === 'name') uses.push({ name: node, scope });
    if (isWrite(node)) {
      for (const name of namesSetBy(node)) {
        writes.set(name, node);
        name.binding = declare(name.name, node, scope);
      }
    }
    const opensScope =
      node.kind === 'function' || node.kind === 'class' || (node.kind === 'block' && node !== root);
    const inner: Scope = opensScope ? { node, outer: scope, bindings: new Map() } : scope;
    for (const child of childrenOf(node)) {
      child.parent = node;
      visit(child, 'decorators' in node && node.decorators.includes(child) ? scope : inner);
    }
  }

  visit(root, top);
  // Only now, since a name may be used above its declaration.
  for (const { name, scope } of uses) {
    name.binding ??= lookUp(name.name, scope, language);
    const write = writes.get(name);
    if (write) name.binding?.writes.push(write);
    else name.binding?.reads.push(name);
  }
  return { language, text, root, nodes, bindings: top.bindings, comments };
}

function isWrite(node: Node): node is Write {
  // A default inside a pattern is a parameter too, but the pattern's owner sets its name.
  if (node.kind === 'parameter') return node.parent?.kind === 'function';
  return ['assignment', 'function', 'class', 'import'].includes(node.kind);
}

function namesSetBy(write: Write): Name[] {
  if (write.kind === 'assignment' || write.kind === 'parameter') return namesIn(write.target);
  const name = write.kind === 'import' ? write.local : write.name;
  return name ? [name] : [];
}

function namesIn(target: Node): Name[] {
  if (target.kind === 'name') return [target];
  if (target.kind === 'property' || target.kind === 'spread') return namesIn(target.value);
  // A default value, as in `{ a = 1 }`.
  if (target.kind === 'parameter') return namesIn(target.target);
  return target.kind === 'object' || target.kind === 'array' ? childrenOf(target).flatMap(namesIn) : [];
}

function declare(name: string, write: Write, from: Scope): Binding | undefined {
  const reach = write.kind === 'assignment' ? write.declares : 'block';
  if (!reach) return undefined;
  let scope = from;
  while (reach === 'function' && scope.node.kind === 'block' && scope.outer) scope = scope.outer;
  if (scope.node.kind === 'function' && scope.node.outerNames?.includes(name)) return undefined;
  const binding = scope.bindings.get(name) ?? { writes: [], reads: [] };
  scope.bindings.set(name, binding);
  return binding;
}

function lookUp(name: string, from: Scope, language: Language): Binding | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.outer) {
    // A class's fields are variables only in Python, and only directly in its body.
    if (scope.node.kind === 'class' && (language !== 'python' || scope !== from)) continue;
    const binding = scope.bindings.get(name);
    if (binding) return binding;
  }
  return undefined;
}
