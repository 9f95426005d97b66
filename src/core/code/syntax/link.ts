import { childrenOf, enclosing, namesIn } from './query.js';
import type { Binding, Block, Name, Node, ParsedText, Program, ScopeNode } from './tree.js';

interface Scope {
  node: ScopeNode;
  outer?: Scope;
  bindings?: Map<string, Binding>;
}

/** Completes a parser's tree: links each node to its parent and its file, and each name to its binding. */
export function link(
  file: Pick<Program, 'name' | 'path' | 'text'>,
  { body, comments }: ParsedText,
  hasClassScope: boolean,
): Program {
  const root: Block = { kind: 'block', start: 0, end: file.text.length, body };
  const bindings = new Map<string, Binding>();
  const program: Program = { ...file, comments, root, bindings };
  const uses: { name: Name; scope: Scope }[] = [];
  const assigned: Name[] = [];

  function visit(node: Node, scope: Scope): void {
    node.program = program;
    if (node.kind === 'name' && !node.binding) uses.push({ name: node, scope });
    for (const name of namesSetBy(node)) {
      name.binding = declare(name, node, scope);
      if (!name.binding) assigned.push(name);
    }
    const inner = opensScope(node) && node !== root ? { node, outer: scope } : scope;
    if (node.kind === 'block' && node.parseBody) node.parseBody = linking(node.parseBody, node, inner);
    for (const child of childrenOf(node)) {
      child.parent = node;
      // Python evaluates types and defaults where the function is defined.
      const isSignature =
        hasClassScope &&
        (node.kind === 'parameter'
          ? child !== node.target
          : node.kind === 'function' && child === node.returns);
      if (isSignature) visit(child, node.kind === 'parameter' ? (scope.outer ?? scope) : scope);
      else visit(child, inner === scope || isEvaluatedOutside(child, node) ? scope : inner);
    }
  }

  /** Call this after the visit, because a name may be used above its declaration. */
  function bindUses(): void {
    for (const { name, scope } of uses.splice(0)) name.binding = lookUp(name, scope, hasClassScope);
    for (const name of assigned.splice(0)) {
      const writer = enclosing(name, 'function');
      const { binding } = name;
      if (binding && writer && writer !== binding.scope && isInside(writer, binding.scope))
        (binding.writers ??= []).push(writer);
    }
  }

  const linking = (parse: () => Node[], parent: Block, scope: Scope) => (): Node[] => {
    const nodes = parse();
    for (const node of nodes) visit(Object.assign(node, { parent }), scope);
    bindUses();
    return nodes;
  };

  visit(root, { node: root, bindings });
  bindUses();
  return program;
}

function opensScope(node: Node): node is ScopeNode {
  if (node.kind === 'each') return node.variable.declares === 'block';
  return ['function', 'class', 'block', 'comprehension'].includes(node.kind);
}

function isEvaluatedOutside(child: Node, parent: Node): boolean {
  if (parent.kind === 'each') return child === parent.collection;
  if (parent.kind === 'class') return !parent.body.includes(child);
  return parent.kind === 'function' && parent.decorators.includes(child);
}

function isInside({ start, end }: Node, outer: Node): boolean {
  return outer.start <= start && end <= outer.end;
}

function namesSetBy(node: Node): Name[] {
  switch (node.kind) {
    case 'assignment':
      return namesIn(node.target);
    case 'parameter':
      // A default inside a pattern is a parameter too, but the pattern's owner sets its name.
      return node.parent?.kind === 'function' ? namesIn(node.target) : [];
    case 'import':
      return node.local ? [node.local] : [];
    case 'function':
    case 'class':
      return node.name ? [node.name] : [];
    default:
      return [];
  }
}

function declare({ name, visibleFrom }: Name, declaration: Node, from: Scope): Binding | undefined {
  const reach = declaration.kind === 'assignment' ? declaration.declares : 'block';
  if (!reach) return undefined;
  let scope = from;
  while (reach === 'function' && scope.outer && !['function', 'class'].includes(scope.node.kind))
    scope = scope.outer;
  if (scope.node.kind === 'function' && scope.node.outerNames?.includes(name)) return undefined;
  const binding = scope.bindings?.get(name) ?? { name, scope: scope.node, visibleFrom };
  (scope.bindings ??= new Map()).set(name, binding);
  return binding;
}

function lookUp({ name, start }: Name, from: Scope, hasClassScope: boolean): Binding | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.outer) {
    // In languages where class fields are variables, they are visible only directly in the class body.
    if (scope.node.kind === 'class' && (!hasClassScope || scope !== from)) continue;
    const binding = scope.bindings?.get(name);
    if (binding && start >= (binding.visibleFrom ?? start)) return binding;
  }
  return undefined;
}
