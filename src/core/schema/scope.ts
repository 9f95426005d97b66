import { valueAt } from '../model/json/path.js';
import { IN_PLACE_KEYWORDS } from './keywords.js';
import { referencedNode, referrersIn } from './references.js';
import { SchemaIndex, type SchemaNode } from './schema-index.js';
import { forEachSubschema } from './walk.js';

/** Finds the schemas that may apply to the same value as a node: through combinators, conditions and references. */
export class Scopes {
  private readonly referrers: ReturnType<typeof referrersIn>;
  private readonly known = new Map<SchemaNode, Set<SchemaNode>>();

  constructor(private readonly index: SchemaIndex) {
    this.referrers = referrersIn(index);
  }

  of(node: SchemaNode): ReadonlySet<SchemaNode> {
    const known = this.known.get(node);
    if (known) return known;
    const scope = new Set([node]);
    const add = (member: SchemaNode | undefined): unknown => member && scope.add(member);
    // Stored before it is filled, so that a recursive schema ends here.
    this.known.set(node, scope);
    const rivals = this.addEnclosing(scope);
    for (const member of [...scope]) for (const twin of this.twinsOf(member)) scope.add(twin);
    for (const member of scope) {
      for (const keyword of IN_PLACE_KEYWORDS) {
        if (keyword === rivals.get(member)) continue;
        forEachSubschema(keyword, member.schema[keyword], this.index.dialect, (schema) =>
          add(this.index.nodeFor(schema)),
        );
      }
      add(referencedNode(this.index, member));
    }
    return scope;
  }

  /** Adds the schemas that apply the node, and returns for each the union whose other branches do not count. */
  private addEnclosing(scope: Set<SchemaNode>): Map<SchemaNode, string> {
    const rivals = new Map<SchemaNode, string>();
    for (const member of scope) {
      const { parent, keyword = '' } = member;
      if (parent && IN_PLACE_KEYWORDS.has(keyword)) scope.add(parent);
      if (parent && (keyword === 'anyOf' || keyword === 'oneOf')) rivals.set(parent, keyword);
      for (const referrer of this.referrers.get(member) ?? []) scope.add(referrer);
    }
    return rivals;
  }

  /** `then.properties.address` describes the same value as the root's `properties.address`. */
  private twinsOf({ parent, keyword, key }: SchemaNode): SchemaNode[] {
    if (!parent || (keyword !== 'properties' && keyword !== 'items')) return [];
    const steps = key === undefined ? [keyword] : [keyword, key];
    return [...this.of(parent)].flatMap((peer) => this.index.nodeFor(valueAt(peer.schema, steps)) ?? []);
  }
}
