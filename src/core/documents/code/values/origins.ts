import { append, unique } from '../../../model/collections.js';
import { tooIntricate } from '../../faults.js';
import { chainOf, childrenOf, enclosing, textOf } from '../syntax/query.js';
import type { Binding, Call, FunctionNode, Member, Name, Node, Parameter, Program } from '../syntax/tree.js';

/** Variables that all feed one another take time that grows with the square of their number. */
const MOST_STEPS = 5_000_000;

/**
 * Traces an expression back to the objects and arrays in the text that it may be at run time, through variables,
 * members, loops and calls. In doubt it names too many, since its use is to find what a statement may change.
 */
export class Origins {
  private readonly known = new Map<Node, Node[]>();
  private readonly spreads = new Map<Node, Map<string | undefined, Node[]>>();
  private steps = 0;
  /** Calls by the last name of what they call; methods, and what is assigned to a field, by their names. */
  private readonly methods = new Map<string, FunctionNode[]>();
  private readonly calls = new Map<string, Call[]>();
  private readonly fields = new Map<string, Node[]>();

  constructor({ nodes }: Program) {
    for (const node of nodes) {
      if (node.kind === 'call') append(this.calls, chainOf(node.callee).at(-1) ?? '', node);
      if (node.kind === 'function' && node.name && node.parent?.kind === 'class')
        append(this.methods, node.name.name, node);
      if (node.kind !== 'assignment' || !node.value) continue;
      const isField =
        node.parent?.kind === 'class' || (node.target.kind === 'member' && isSelf(node.target.object));
      if (isField) append(this.fields, chainOf(node.target).at(-1) ?? '', node.value);
    }
  }

  of(node: Node): Node[] {
    let origins = this.known.get(node);
    if (!origins) {
      // A cycle ends here.
      this.known.set(node, []);
      this.known.set(node, (origins = unique(this.trace(node))));
    }
    if ((this.steps += origins.length) > MOST_STEPS) throw tooIntricate(node.start);
    return origins;
  }

  /** The origins of an expression, and all that they hold at any depth. */
  within(node: Node): Node[] {
    const reached = new Set(this.of(node));
    for (const outer of reached) for (const inner of this.heldBy(outer)) reached.add(inner);
    return [...reached];
  }

  /** What the file assigns to the fields of this name, in any class. */
  assignedTo(field: string): readonly Node[] {
    return this.fields.get(field) ?? [];
  }

  private trace(node: Node): Node[] {
    switch (node.kind) {
      case 'object':
      case 'array':
      case 'block':
      case 'class':
        return [node];
      case 'name':
        return node.binding?.writes.flatMap((write) => this.setBy(write, node)) ?? [];
      case 'member':
        return this.membersAt(node);
      case 'call':
        return [node, ...this.resultsOf(node)];
      case 'binary':
      case 'other':
      case 'spread':
        return childrenOf(node).flatMap((child) => this.of(child));
      default:
        return [];
    }
  }

  private setBy(write: Binding['writes'][number], { binding }: Name): Node[] {
    if (write.kind === 'parameter') return this.passedTo(write).flatMap((argument) => this.within(argument));
    if (write.kind !== 'assignment') return this.of(write);
    if (!write.value) return [];
    // A name that is destructured, or that steps down a value in a loop, may be any part of it.
    const isWhole = write.target.kind === 'name' && binding?.writes.length === 1;
    return isWhole ? this.of(write.value) : this.within(write.value);
  }

  private membersAt({ object, key }: Member): Node[] {
    const name = textOf(key);
    const owners = this.of(object);
    const isField = isSelf(object) || owners.some(({ kind }) => kind === 'class');
    if (isField) return this.assignedTo(name ?? '').flatMap((value) => this.of(value));
    return owners.flatMap((owner) => this.heldBy(owner, name));
  }

  private heldBy(container: Node, key?: string): Node[] {
    if (container.kind === 'class') return [];
    const parts = container.kind === 'call' ? container.keywords : childrenOf(container);
    return parts.flatMap((part) => {
      if (part.kind === 'spread') return this.spreadMembers(part, key);
      if (part.kind !== 'property') return key === undefined ? this.of(part) : [];
      return key === undefined || (textOf(part.key) ?? key) === key ? this.of(part.value) : [];
    });
  }

  private spreadMembers(spread: Node, key: string | undefined): Node[] {
    const known = this.spreads.get(spread) ?? new Map<string | undefined, Node[]>();
    this.spreads.set(spread, known);
    if (!known.has(key)) {
      // A cycle ends here.
      known.set(key, []);
      known.set(key, unique(this.of(spread).flatMap((source) => this.heldBy(source, key))));
    }
    return known.get(key) ?? [];
  }

  /** A call may give back what its function returns, what it was given (`filter`), or a part of that (`find`). */
  private resultsOf({ callee, args }: Call): Node[] {
    const returned = this.functionsCalled(callee).flatMap(({ body }) => body.flatMap(returnedIn));
    const given = [...(callee.kind === 'member' ? [callee.object] : []), ...args].flatMap((node) =>
      this.of(node),
    );
    const key = textOf(args[0]);
    const parts = given.flatMap((container) => this.heldBy(container, key));
    return [...returned.flatMap((node) => this.of(node)), ...(key === undefined ? given : []), ...parts];
  }

  private functionsCalled(callee: Node): FunctionNode[] {
    if (callee.kind === 'member') return this.methods.get(textOf(callee.key) ?? '') ?? [];
    return (callee.kind === 'name' ? (callee.binding?.writes ?? []) : []).flatMap((write) => {
      const definition = write.kind === 'assignment' ? write.value : write;
      return definition?.kind === 'function' ? definition : [];
    });
  }

  /** The arguments that a parameter may get in this file. A callback gets the items of what it is run over. */
  private passedTo(parameter: Parameter): Node[] {
    const owner = enclosing(parameter, 'function') as FunctionNode;
    const name = owner.name ?? (owner.parent?.kind === 'assignment' ? owner.parent.target : undefined);
    const uses = [owner, ...(name?.kind === 'name' ? (name.binding?.reads ?? []) : [])];
    const runOver = uses.flatMap(({ parent }) =>
      parent?.kind === 'call' && parent.callee.kind === 'member' ? [parent.callee.object] : [],
    );
    const position = owner.parameters.filter(({ target }) => !isSelf(target)).indexOf(parameter);
    const calls = name && this.calls.get(chainOf(name).at(-1) ?? '');
    const passed = (calls ?? []).flatMap(({ args, keywords }) => [
      ...(position < 0 ? [] : args.slice(position, position + 1)),
      ...keywords
        .filter(
          (keyword) => keyword.kind === 'spread' || textOf(keyword.key) === chainOf(parameter.target)[0],
        )
        .map(({ value }) => value),
    ]);
    return [...runOver, ...passed];
  }
}

export function isSelf(node: Node): boolean {
  return node.kind === 'name' && ['this', 'self', 'cls'].includes(node.name);
}

function returnedIn(node: Node): Node[] {
  if (node.kind === 'return') return childrenOf(node);
  return node.kind === 'block' || node.kind === 'other' ? childrenOf(node).flatMap(returnedIn) : [];
}
