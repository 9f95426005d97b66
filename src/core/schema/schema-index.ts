import { append, groupBy } from '../model/collections.js';
import type { Path } from '../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../model/json/value.js';
import { quote } from '../model/text.js';
import type { Dialect } from '../model/traced-schema.js';
import { DEFINITION_KEYWORDS } from './keywords.js';
import { fitsWithMembers, KEYWORD_SHAPES } from './shapes.js';
import { forEachSubschema } from './walk.js';

/** A schema and its position: `parent.schema[keyword]`, then `[key]` if that is a list or a map. */
export interface SchemaNode<Schema = JsonObject> {
  schema: Schema;
  parent: SchemaNode | undefined;
  keyword: string | undefined;
  key: string | number | undefined;
}

/** Where a schema deviates from JSON Schema 2020-12. */
interface Deviations {
  /** By keyword, the nodes where its value has the wrong shape. */
  malformed: Map<string, SchemaNode[]>;
  /** The keys that are not keywords. */
  foreign: string[];
}

/** A trigger for rules: the schema has deviations, a node without exactly one type, or a root that is not an object. */
export const IRREGULAR = '(irregular)';

const NONE: readonly SchemaNode[] = [];

/** Every subschema of a schema, found in one walk and shared by all rules and targets. */
export class SchemaIndex {
  readonly root: SchemaNode;
  /** In document order, so that parents come before their children. */
  readonly nodes: SchemaNode[] = [];
  /** Subschemas written as `true` or `false`. */
  readonly booleans: SchemaNode<boolean>[] = [];
  readonly byKeyword = new Map<string, SchemaNode[]>();
  readonly deviations: Deviations = { malformed: new Map(), foreign: [] };
  private hasOneTypeEach = true;
  // Few schemas need these, so they are built on first use.
  private bySchema?: Map<Json | undefined, SchemaNode>;
  private byParent?: Map<SchemaNode | undefined, SchemaNode[]>;

  constructor(
    schema: JsonObject,
    readonly dialect: Dialect = 'json-schema',
  ) {
    this.root = { schema, parent: undefined, keyword: undefined, key: undefined };
    this.add(this.root);
  }

  /** The nodes that have a keyword. */
  with(keyword: string): readonly SchemaNode[] {
    return this.byKeyword.get(keyword) ?? NONE;
  }

  /** See `IRREGULAR`. */
  get isIrregular(): boolean {
    const { malformed, foreign } = this.deviations;
    return malformed.size + foreign.length > 0 || !this.hasOneTypeEach || this.root.schema.type !== 'object';
  }

  /** The nodes that have a keyword with a value of the wrong shape. */
  withMalformed(keyword: string): readonly SchemaNode[] {
    return this.deviations.malformed.get(keyword) ?? NONE;
  }

  /** The node of a subschema, looked up by identity. */
  nodeFor(schema: Json | undefined): SchemaNode | undefined {
    this.bySchema ??= new Map(this.nodes.map((node) => [node.schema, node]));
    return this.bySchema.get(schema);
  }

  childrenOf(node: SchemaNode): readonly SchemaNode[] {
    this.byParent ??= groupBy(this.nodes, ({ parent }) => parent);
    return this.byParent.get(node) ?? NONE;
  }

  private add(node: SchemaNode): void {
    const { schema } = node;
    this.nodes.push(node);
    if (typeof schema.type !== 'string') this.hasOneTypeEach = false;
    for (const keyword in schema) {
      const value = schema[keyword] ?? null;
      const shape = KEYWORD_SHAPES.get(keyword);
      const holders = this.byKeyword.get(keyword);
      if (holders) holders.push(node);
      else this.byKeyword.set(keyword, [node]);
      if (!shape && !holders) this.deviations.foreign.push(keyword);
      if (shape && !fitsWithMembers(shape, value)) append(this.deviations.malformed, keyword, node);
      if (typeof value !== 'string' && typeof value !== 'number') this.addChildren(node, keyword, value);
    }
  }

  private addChildren(parent: SchemaNode, keyword: string, value: Json | undefined): void {
    forEachSubschema(keyword, value, this.dialect, (schema, key) => {
      if (isObject(schema)) this.add({ schema, parent, keyword, key });
      else if (typeof schema === 'boolean') this.booleans.push({ schema, parent, keyword, key });
    });
  }
}

/** The path from the schema's root to a node, followed by `steps`. */
export function pathOf(node: SchemaNode<unknown>, ...steps: Path): Path {
  const path = [...steps];
  for (let at: SchemaNode<unknown> | undefined = node; at?.keyword !== undefined; at = at.parent) {
    path.unshift(...(at.key === undefined ? [at.keyword] : [at.keyword, at.key]));
  }
  return path;
}

/** Whether a node is under one of the keywords, at any distance. */
export function isUnder(node: SchemaNode<unknown>, keywords: readonly string[]): boolean {
  return (
    node.parent !== undefined && (keywords.includes(node.keyword ?? '') || isUnder(node.parent, keywords))
  );
}

/** A node in words, for a message: `"tags"`, `the items of "tags"`, `the schema`. */
export function describeNode({ parent, keyword = '', key }: SchemaNode<unknown>): string {
  if (!parent) return 'the schema';
  if (keyword === 'properties') return quote(String(key));
  if (DEFINITION_KEYWORDS.includes(keyword)) return `definition ${quote(String(key))}`;
  if (keyword === 'additionalProperties') return `each value of ${describeNode(parent)}`;
  if (keyword === 'items' || keyword === 'prefixItems')
    return `${typeof key === 'number' ? `item ${key + 1}` : 'each item'} of ${describeNode(parent)}`;
  return typeof key === 'number'
    ? `branch ${key + 1} of ${quote(keyword)} in ${describeNode(parent)}`
    : `${quote(keyword)} of ${describeNode(parent)}`;
}
