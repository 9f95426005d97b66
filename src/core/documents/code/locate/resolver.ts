import { groupBy } from '../../../model/collections.js';
import { chainOf, childrenOf, enclosing, memberOf, returnedBy, textOf } from '../syntax/query.js';
import type { Assignment, Call, ClassNode, Import, Member, Name, Node } from '../syntax/tree.js';
import type { Codebase, CodeFile } from './codebase.js';
import { Modules, specifierOf, submoduleOf } from './modules.js';

/** Calls that give back their argument, as far as its members or its text go. */
const PASS_THROUGH = /^(freeze|__importStar|__toESM|str|String|dedent|cleandoc)$/;

/**
 * Follows names, members and imports to what they stand for, across files. It looks for where something is
 * written and not for its exact value, so unlike the `Evaluator` it does not give up on what may be changed later.
 * A module is the root of its file.
 */
export class Resolver {
  readonly modules: Modules;
  private readonly followed = new Map<Node, Node>();
  private readonly assignments = new Map<CodeFile, Map<string, Assignment[]>>();
  private readonly searching = new Set<Node>();

  constructor(readonly code: Codebase) {
    this.modules = new Modules(code);
  }

  /** The last node that can be reached, which is the node itself if it refers to nothing known. */
  follow(node: Node): Node {
    let end = this.followed.get(node);
    if (!end) {
      // A cycle ends here.
      this.followed.set(node, node);
      const next = this.step(node);
      this.followed.set(node, (end = next ? this.follow(next) : node));
    }
    return end;
  }

  stringOf(node: Node): string | undefined {
    const end = this.follow(node);
    return this.once(end, () => {
      const returned = end.kind === 'function' ? returnedBy(end) : undefined;
      if (returned) return this.stringOf(returned);
      if (end.kind !== 'template' && (end.kind !== 'binary' || end.operator !== '+')) return textOf(end);
      const parts = childrenOf(end).map((part) => this.stringOf(part));
      const length = parts.reduce((sum, part) => sum + (part?.length ?? Infinity), 0);
      return length < 100_000 ? parts.join('') : undefined;
    });
  }

  /** A member of a module, an object or a class, an instance's method, or a member of an object that a call is given. */
  memberIn(owner: Node, key: string): Node | undefined {
    return this.once(owner, () => {
      if (!owner.parent) return this.exported(this.code.fileOf(owner), key);
      if (owner.kind === 'class') return this.inClass(owner, key);
      const maker = owner.kind === 'call' ? this.follow(owner.callee) : undefined;
      const method = maker?.kind === 'class' ? this.memberIn(maker, key) : undefined;
      if (method?.kind === 'function') return method;
      const parts = owner.kind === 'call' ? [...owner.args, ...owner.keywords] : childrenOf(owner);
      if (owner.kind !== 'call' && owner.kind !== 'object') return undefined;
      return firstOf(parts.toReversed(), (part) => {
        if (part.kind === 'property') return textOf(part.key) === key ? part.value : undefined;
        return this.memberIn(this.follow(part.kind === 'spread' ? part.value : part), key);
      });
    });
  }

  private step(node: Node): Node | undefined {
    if (node.kind === 'name') return this.named(node);
    if (node.kind === 'import') return this.imported(node);
    if (node.kind === 'member') return this.member(node);
    if (node.kind === 'call') return this.result(node);
    // `await x`, and the `(0, x)` of compilers.
    if (node.kind !== 'other' || node.isChoice) return undefined;
    return node.children.slice(0, -1).every(({ kind }) => kind === 'literal')
      ? node.children.at(-1)
      : undefined;
  }

  private named(node: Name): Node | undefined {
    if (['this', 'self', 'cls'].includes(node.name)) return enclosing(node, 'class');
    const file = this.code.fileOf(node);
    if (!node.binding)
      return file.language === 'javascript' ? undefined : this.memberIn(file.program.root, node.name);
    const write = node.binding.writes.find((each) => each.kind !== 'assignment' || each.value);
    if (write?.kind !== 'assignment') return write?.kind === 'parameter' ? undefined : write;
    if (write.target.kind === 'name' || !write.value) return write.value;
    const taken = childrenOf(write.target).find(
      (part) => part.kind === 'property' && chainOf(part.value)[0] === node.name,
    );
    const key = taken?.kind === 'property' ? textOf(taken.key) : undefined;
    return key === undefined ? undefined : this.memberIn(this.follow(write.value), key);
  }

  private imported(node: Import): Node | undefined {
    const from = this.code.fileOf(node);
    const root = this.modules.imported(node.module, from)?.program.root;
    if (node.imported === '*') return root;
    const found = root && this.memberIn(root, node.imported);
    if (found && found !== node) return found;
    if (from.language !== 'python') return node.imported === 'default' ? root : undefined;
    return this.modules.imported(submoduleOf(node) ?? '', from)?.program.root;
  }

  private member(node: Member): Node | undefined {
    const key = this.stringOf(node.key);
    if (key === undefined) return undefined;
    const owner = this.follow(node.object);
    // Zod's `.shape`, and the `.value` of a member of a Python enum.
    if ((key === 'shape' && owner.kind === 'call') || (key === 'value' && owner.kind === 'literal'))
      return owner;
    const name = owner.kind === 'name' || owner.kind === 'import' ? node.object : owner;
    const file = this.code.fileOf(node);
    const chain = [...chainOf(node.object), key];
    return (
      this.memberIn(owner, key) ??
      this.assigned(file, chain.join('.')) ??
      // A compiled enum is filled in by assignments, in the file that declares it.
      this.assigned(this.code.fileOf(owner), `${chainOf(name).at(-1) ?? chain.at(-2)}.${key}`) ??
      // A Go method is declared like a function.
      (file.language === 'go' && owner.kind !== 'import' && owner.parent && node.parent?.kind !== 'member'
        ? this.memberIn(file.program.root, key)
        : undefined)
    );
  }

  private result(node: Call): Node | undefined {
    const specifier = specifierOf(node);
    if (specifier) return this.modules.imported(specifier, this.code.fileOf(node))?.program.root;
    const isConversion = node.callee.kind === 'name' && node.callee.name === 'string' && !node.callee.binding;
    return isConversion || PASS_THROUGH.test(chainOf(node.callee).at(-1) ?? '') ? node.args[0] : undefined;
  }

  private inClass(owner: ClassNode, key: string): Node | undefined {
    const own = memberOf(owner, key);
    const isInside = (node: Node): boolean => enclosing(node, 'class') === owner;
    return (
      (own?.kind === 'assignment' ? own.value : own) ??
      firstOf(['this', 'self'], (self) =>
        this.assigned(this.code.fileOf(owner), `${self}.${key}`, isInside),
      ) ??
      firstOf(owner.bases, (base) => this.memberIn(this.follow(base), key))
    );
  }

  private exported(file: CodeFile, name: string): Node | undefined {
    const { root } = file.program;
    const passedOn = (node: Node): Node | undefined => {
      if (node.kind === 'export') return node.exported === '*' ? node.value : undefined;
      if (node.kind === 'call') return chainOf(node).at(-1) === '__exportStar' ? node.args[0] : undefined;
      return node.kind === 'import' && file.language === 'python' && !node.local ? node : undefined;
    };
    const declared = (path: string): Node | undefined => {
      const other = this.code.textAt(path)?.includes(name) ? this.code.fileAt(path) : undefined;
      const write = other?.program.bindings.get(name)?.writes[0];
      if (write?.kind === 'import' && file.language === 'go') return undefined;
      return write?.kind === 'assignment' && write.target.kind === 'name' ? write.target : write;
    };
    const renamed = root.body.find((node) => node.kind === 'export' && node.exported === name);
    return (
      (renamed?.kind === 'export' ? renamed.value : undefined) ??
      firstOf(this.modules.packageOf(file), declared) ??
      firstOf(['exports', 'module.exports'], (owner) => this.assigned(file, `${owner}.${name}`)) ??
      firstOf([...root.body.map(passedOn), this.assigned(file, 'module.exports')], (other) =>
        other ? this.memberIn(this.follow(other), name) : undefined,
      )
    );
  }

  /** What a file last assigns to a member, such as `exports.a`. */
  private assigned(
    file: CodeFile,
    chain: string,
    fits: (node: Node) => boolean = () => true,
  ): Node | undefined {
    let byChain = this.assignments.get(file);
    if (!byChain) {
      const all = file.program.nodes.filter((node) => node.kind === 'assignment');
      const toMembers = all.filter(({ target }) => target.kind === 'member');
      this.assignments.set(file, (byChain = groupBy(toMembers, ({ target }) => chainOf(target).join('.'))));
    }
    return byChain.get(chain)?.findLast(fits)?.value;
  }

  /** Runs a search, unless it has led back to a node that is being searched. */
  private once<T>(node: Node, search: () => T | undefined): T | undefined {
    if (this.searching.has(node)) return undefined;
    this.searching.add(node);
    try {
      return search();
    } finally {
      this.searching.delete(node);
    }
  }
}

export function firstOf<T, R>(items: readonly T[], find: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}
