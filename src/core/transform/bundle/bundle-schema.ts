import type { Location } from '../../model/document.js';
import { toPointer, type Path } from '../../model/json/path.js';
import { isObject, objectFrom, withKeys, type Json, type JsonObject } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import type { TracedSchema } from '../../model/traced-schema.js';
import { referencesOf } from '../../schema/references.js';
import { SchemaIndex } from '../../schema/schema-index.js';
import { mapSubschemas } from '../../schema/walk.js';
import type { ReferenceFault, References } from './follow-references.js';
import type { Definition } from './find-definition.js';

/** A copy needs none of these, because each of its references is pointed at a definition of the tool. */
const RESOURCE_KEYWORDS = words('$id $anchor $defs definitions');

/** Keywords next to a root's `$ref` that keep their meaning when the referenced schema is inlined. */
const MERGEABLE = words('$ref $schema $id $comment $defs definitions title description');

/** Copies what one schema refers to outside itself into its own `$defs`. */
export class SchemaBundler {
  readonly changes: { at: Path; message: string }[] = [];
  readonly faults: ReferenceFault[] = [];
  private readonly origins = new Map<JsonObject, Path>();
  /** By location. Copying one may add more, which the map's iterator then visits. */
  private readonly wanted = new Map<string, { name: string; definition: Definition }>();
  private readonly names: Set<string>;
  /** The schema's own nodes whose references point outside it. */
  private readonly outward = new Set<JsonObject>();
  private readonly home: Location;

  constructor(
    private readonly schema: TracedSchema,
    private readonly references: References,
  ) {
    const { root, dialect, path } = schema;
    this.home = { document: references.own, at: path };
    this.names = new Set(Object.keys(isObject(root.$defs) ? root.$defs : {}));
    for (const { node, ref, resolution } of referencesOf(new SchemaIndex(root, dialect))) {
      if (resolution.kind === 'local') continue;
      if (resolution.kind === 'external' || references.isToFile(ref, this.home))
        this.outward.add(node.schema);
      // No copy may use this name, or the reference would resolve to that copy.
      else this.names.add(ref.split('/').at(-1) ?? '');
    }
  }

  bundle(): TracedSchema {
    const { root, path } = this.schema;
    const own = root.$defs ?? {};
    if (this.outward.size === 0 || !isObject(own)) return this.schema;
    const rewritten = this.withRootInlined() ?? this.rewrite(root, this.home, path);
    const copies: [string, Json][] = [];
    for (const { name, definition } of this.wanted.values())
      copies.push([name, this.copy(definition, '$schema')]);
    if (copies.length === 0) return { ...this.schema, root: rewritten, origins: this.origins };

    const $defs = objectFrom([
      ...Object.entries(isObject(rewritten.$defs) ? rewritten.$defs : {}),
      ...copies,
    ]);
    const bundled = withKeys(rewritten, { $defs });
    this.origins.set($defs, [...path, '$defs']).set(bundled, this.origins.get(rewritten) ?? path);
    return { ...this.schema, root: bundled, origins: this.origins };
  }

  /** Providers require an object at the root, so a root that only refers to a schema is replaced by that schema. */
  private withRootInlined(): JsonObject | undefined {
    const { root, path } = this.schema;
    const { $ref } = root;
    const found =
      this.outward.has(root) && typeof $ref === 'string' && this.references.follow($ref, this.home, path);
    if (!found || !('schema' in found) || !isObject(found.schema)) return undefined;
    const { schema: target } = found;
    const isMergeable = (key: string): boolean =>
      MERGEABLE.includes(key) || root[key] === target[key] || (key === 'required' && !(key in target));
    if (!Object.keys(root).every(isMergeable)) return this.withTypeOf(target);

    const beside = this.rewrite(withKeys(root, { $ref: undefined }), this.home, path);
    const merged = withKeys(this.copy(found) as JsonObject, beside);
    if (isObject(beside.$defs)) this.origins.set(beside.$defs, [...path, '$defs']);
    this.origins.set(merged, this.references.pathOf(found));
    this.changes.push({ at: [...path, '$ref'], message: `The schema is copied from ${quote($ref)}.` });
    return merged;
  }

  /** A root whose other keywords would change their meaning in a merge keeps its reference, and repeats the type. */
  private withTypeOf({ type }: JsonObject): JsonObject | undefined {
    const { root, path } = this.schema;
    if (root.type !== undefined || type !== 'object') return undefined;
    const message = 'Gave the schema "type": "object", which its reference has.';
    this.changes.push({ at: [...path, '$ref'], message });
    return withKeys(this.rewrite(root, this.home, path), { type });
  }

  private copy(definition: Definition, ...without: string[]): Json {
    const { schema } = definition;
    if (!isObject(schema)) return schema;
    const path = this.references.pathOf(definition);
    const copy = this.rewrite(omit(schema, without), definition, path);
    this.references.spend(copy);
    this.origins.set(copy, path);
    return copy;
  }

  /** Points the references in a node and its descendants at copies. `from` is the schema that contains the node. */
  private rewrite(written: JsonObject, from: Location, path: Path): JsonObject {
    const isOwn = from === this.home;
    const node = mapSubschemas(
      isOwn ? written : omit(written, RESOURCE_KEYWORDS),
      this.schema.dialect,
      (child, steps) => (isObject(child) ? this.rewrite(child, from, [...path, ...steps]) : child),
    );
    const { $ref } = node;
    if (typeof $ref !== 'string' || (isOwn && !this.outward.has(written))) return node;
    const found = this.references.follow($ref, from, path);
    if (found && 'schema' in found)
      return withKeys(node, { $ref: `#/$defs/${this.nameFor(found, $ref, path)}` });
    if (found) this.faults.push(found);
    return node;
  }

  private nameFor(definition: Definition, ref: string, referrer: Path): string {
    const key = toPointer(this.references.pathOf(definition));
    const known = this.wanted.get(key);
    if (known) return known.name;
    const last = definition.at.slice(1).findLast((step) => typeof step === 'string');
    const file = definition.document.name.replace(/^.*\/|\..*$/g, '');
    const stem = (last ?? file).replace(/[^\w.-]+/g, '_') || 'schema';
    let name = stem;
    for (let suffix = 2; this.names.has(name); suffix++) name = `${stem}_${suffix}`;
    this.names.add(name);
    this.wanted.set(key, { name, definition });
    const message = `${quote(ref)} is copied into the tool's "$defs", as ${quote(name)}.`;
    this.changes.push({ at: [...referrer, '$ref'], message });
    return name;
  }
}

function omit(node: JsonObject, keywords: readonly string[]): JsonObject {
  return objectFrom(Object.entries(node).filter(([keyword]) => !keywords.includes(keyword)));
}
