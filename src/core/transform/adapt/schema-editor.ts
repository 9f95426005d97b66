import { LIMITS } from '../../model/input-limits.js';
import { fromPointer, valueAt, type Path } from '../../model/json/path.js';
import { toJsonText } from '../../model/json/text.js';
import { isObject, withKeys, type Json, type JsonObject } from '../../model/json/value.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import { parseReference } from '../../schema/resolver.js';
import { describeNode, pathOf, SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { mapSubschemas } from '../../schema/walk.js';
import type { Limits } from '../../targets/limits.js';
import type { Target } from '../../targets/target.js';
import type { AppliedInverse, Inverse } from './inverse.js';
import { CannotAdapt, type Change } from './outcome.js';

/** Rewrites one node, and returns the node itself when there is nothing to do. */
export type NodeEdit = (node: JsonObject, editor: SchemaEditor) => JsonObject;

/** Copies made for references and unions may add this much to a schema, so that time stays linear in the input. */
const COPY_BUDGET = { times: 25, characters: 1_000_000 } as const;

/** Leaves room for the envelope, so that the output stays within the nesting limit. */
const MAX_COPY_DEPTH = LIMITS.nesting - 20;

/** A schema that is being adapted to a target. Nodes are immutable: each copy remembers its original node. */
export class SchemaEditor {
  root: JsonObject;
  readonly limits: Limits;
  /** The target as messages name it. */
  readonly target: string;
  readonly changes: Change[] = [];
  readonly inverses: AppliedInverse[] = [];
  private readonly sources = new Map<JsonObject, SchemaNode>();
  private readonly firstIndex: SchemaIndex;
  private lastIndex: SchemaIndex;
  private depth = 0;
  private budgetLeft: number | undefined;

  constructor(
    private readonly original: TracedSchema,
    target: Target,
  ) {
    this.limits = target.limits;
    this.target = target.id;
    this.firstIndex = this.lastIndex = indexWithoutSharing(original.root);
    this.root = this.firstIndex.root.schema;
    for (const node of this.firstIndex.nodes) this.sources.set(node.schema, node);
  }

  get index(): SchemaIndex {
    if (this.lastIndex.root.schema !== this.root) this.lastIndex = new SchemaIndex(this.root);
    return this.lastIndex;
  }

  get hasCopies(): boolean {
    return this.budgetLeft !== undefined;
  }

  /** Whether the node being rewritten is the root. */
  get isAtRoot(): boolean {
    return this.depth === 0;
  }

  /** Applies the rewrites in turn to every node, parents first. `root` and `resolve` see the old schema meanwhile. */
  rewriteAll(...rewrites: NodeEdit[]): void {
    const visit = (node: JsonObject, depth: number): JsonObject => {
      if (depth > MAX_COPY_DEPTH && this.hasCopies)
        throw this.cannotAdapt(
          node,
          `${this.describeNode(node)} nests too deeply after references are inlined`,
        );
      this.depth = depth;
      const parent = this.apply(node, rewrites);
      const rewritten = mapSubschemas(parent, 'json-schema', (child, steps) =>
        isObject(child) ? visit(this.derive(parent, child), depth + steps.length) : child,
      );
      return this.derive(parent, rewritten);
    };
    this.root = visit(this.root, 0);
  }

  rewriteRoot(...rewrites: NodeEdit[]): void {
    this.depth = 0;
    this.root = this.apply(this.root, rewrites);
  }

  /** A copy of a node with some keywords set or, with `undefined`, removed. */
  edit(node: JsonObject, changes: Record<string, Json | undefined>): JsonObject {
    return this.derive(node, withKeys(node, changes));
  }

  without(node: JsonObject, keywords: readonly string[]): JsonObject {
    return this.edit(node, Object.fromEntries(keywords.map((keyword) => [keyword, undefined])));
  }

  /** Records that a new node replaces an older one. */
  derive(older: JsonObject, node: JsonObject): JsonObject {
    if (!this.sources.has(node)) this.sources.set(node, this.sourceOf(older));
    return node;
  }

  /** Adds a schema that is under an unknown key, which only a pointer can reach, and returns its index. */
  adopt(schema: JsonObject, pointer: string): SchemaIndex {
    const index = new SchemaIndex(schema);
    const place = stepsOf(pointer).reduce<SchemaNode>(
      (parent, keyword) => ({ schema, parent, keyword, key: undefined }),
      this.firstIndex.root,
    );
    Object.assign(index.root, place);
    for (const node of index.nodes) this.sources.set(node.schema, node);
    return index;
  }

  /** What a `$ref` leads to, if it is a pointer from the root. */
  resolve(ref: Json | undefined): Json | undefined {
    if (typeof ref !== 'string' || !/^#(\/|$)/.test(ref)) return undefined;
    return valueAt(this.root, stepsOf(ref));
  }

  /** Charges a copy that is made for a node to the copy budget. */
  spend(node: JsonObject, copy: Json): void {
    const size = (value: Json): number => toJsonText(value, '').length;
    this.budgetLeft ??= Math.min(COPY_BUDGET.times * size(this.original.root), COPY_BUDGET.characters);
    this.budgetLeft -= size(copy);
    if (this.budgetLeft < 0)
      throw this.cannotAdapt(node, 'inlining its references and unions would make the schema too large');
  }

  describeNode(node: JsonObject): string {
    return describeNode(this.sourceOf(node));
  }

  /** Lists a change that keeps the meaning, or only narrows what is valid. */
  note(node: JsonObject, steps: Path, message: string, lossy = false): void {
    this.changes.push({ at: this.placeOf(node, steps), message, lossy });
  }

  noteLoss(node: JsonObject, steps: Path, message: string): void {
    this.note(node, steps, message, true);
  }

  /** Records the inverse of a rewrite that changed the schema `before`. */
  addInverse(inverse: Inverse, before: JsonObject): void {
    if (!this.inverses.some((each) => each.inverse === inverse && each.before === before))
      this.inverses.push({ inverse, before, limits: this.limits });
  }

  cannotAdapt(node: JsonObject, reason: string, help?: string, steps: Path = []): CannotAdapt {
    return new CannotAdapt(this.placeOf(node, steps), reason, help);
  }

  result(): TracedSchema {
    if (this.root === this.firstIndex.root.schema) return this.original;
    const origins = new Map(this.index.nodes.map(({ schema }) => [schema, this.placeOf(schema, [])]));
    return { ...this.original, root: this.root, origins };
  }

  private apply(node: JsonObject, rewrites: readonly NodeEdit[]): JsonObject {
    let current = node;
    for (const rewrite of rewrites) {
      const rewritten = rewrite(current, this);
      if (rewritten !== current) current = this.derive(current, rewritten);
    }
    return current;
  }

  private sourceOf(node: JsonObject): SchemaNode {
    return this.sources.get(node) ?? this.firstIndex.root;
  }

  private placeOf(node: JsonObject, steps: Path): Path {
    return sourcePath(this.original, pathOf(this.sourceOf(node), ...steps));
  }
}

function stepsOf(pointer: string): string[] {
  return fromPointer(parseReference(pointer).fragment);
}

/** A YAML alias puts one object in several places, but a node is known by its identity. */
function indexWithoutSharing(root: JsonObject): SchemaIndex {
  const index = new SchemaIndex(root);
  if (new Set(index.nodes.map(({ schema }) => schema)).size === index.nodes.length) return index;
  const copy = (node: JsonObject): JsonObject =>
    withKeys(
      mapSubschemas(node, 'json-schema', (child) => (isObject(child) ? copy(child) : child)),
      {},
    );
  return new SchemaIndex(copy(root));
}
