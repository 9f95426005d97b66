import { unique } from '../../../model/collections.js';
import {
  isObject,
  objectFrom,
  own,
  sameJson,
  type Json,
  type JsonObject,
} from '../../../model/json/value.js';
import { rootLimit } from '../../../targets/matching.js';
import { listAt, propertiesOf, requiredOf } from '../../../schema/query.js';
import { COMBINATORS } from '../../../schema/keywords.js';
import { quote } from '../../../model/text.js';
import { allowsAnything, constraintsOf, declares, mayBe } from '../algebra/constraints.js';
import { asRemark, moveToDescription, withRemark } from './move-to-description.js';
import type { SchemaEditor } from '../schema-editor.js';
import { intersect } from '../algebra/intersect.js';
import { partsOf, withPropertiesOf } from './lift-properties.js';
import { flatten, mergeOrFail } from './merge-parts.js';
import { needsSelfContainedNodes } from '../capabilities.js';
import { withoutRedundantDiscriminator } from './one-of.js';
import { unionOf } from '../algebra/union-of.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/** Turns a root made of references, `allOf` and unions into one object with all the parameters. */
export const flattenRoot = nodeRewrite(NO_INVERSE, (root, editor) => {
  const { limits } = editor;
  const isWhole = needsSelfContainedNodes(limits);
  const isRefused = (keyword: string): boolean => {
    const limit = rootLimit(limits.rootKeywords, root, keyword);
    return limit ? !limit.tolerated : isWhole && (COMBINATORS as readonly string[]).includes(keyword);
  };
  const hidesProperties = isWhole || (limits.rootWithoutProperties && root.properties === undefined);

  let flat = root;
  if ((root.allOf !== undefined && isRefused('allOf')) || (root.$ref !== undefined && hidesProperties))
    flat = mergeOrFail(flat, editor, true);
  for (const keyword of COMBINATORS)
    if (Array.isArray(flat[keyword]) && isRefused(keyword))
      flat = dissolve(withoutRedundantDiscriminator(flat, editor), keyword, editor);
  const rest = Object.keys(flat).filter((keyword) => isRefused(keyword) && keyword !== '$ref');
  return moveToDescription(flat, rest, editor, 'it at the root');
});

/** Replaces a union, or what is left of `allOf` after merging, by its parameters and a remark. */
function dissolve(root: JsonObject, keyword: string, editor: SchemaEditor): JsonObject {
  const branches = listAt(root, keyword)
    // As a member, a branch loses its own "$id" and definitions.
    .map((branch) => flatten({ allOf: [branch] }, editor))
    .filter((branch): branch is JsonObject => branch !== false && mayBe(branch, 'object'));
  const [first] = branches;
  if (!first)
    throw editor.cannotAdapt(root, `no branch of ${quote(keyword)} allows an object`, undefined, [keyword]);
  const bare = editor.without(root, [keyword]);

  if (branches.length === 1 && COMBINATORS.every((inner) => first[inner] === undefined)) {
    const merged = intersect([bare, first], editor);
    if (merged && merged.allOf === root.allOf) {
      editor.note(root, [keyword], `Merged the only object branch of ${quote(keyword)} into the schema.`);
      return merged;
    }
  }

  const lifted = withPropertiesOf(branches, withShapesFrom(branches, bare, editor), editor);
  const required = unique([...requiredOf(root), ...requiredByAll(branches)]);
  const flat = editor.edit(lifted, {
    required: required.length > 0 ? required : root.required,
    additionalProperties: root.additionalProperties ?? opennessOf(branches, editor),
  });
  editor.noteLoss(
    root,
    [keyword],
    `Merged the branches of ${quote(keyword)} into one object, because ${editor.target} does not accept it at the root; only the description now says which parameters go together.`,
  );
  const outlines = branches.map((branch) => outline(branch, flat));
  return withRemark(flat, asRemark({ [keyword]: outlines }, editor), editor);
}

/** A parameter that the root does not constrain gets its schema from the branches, if all of them define it. */
function withShapesFrom(branches: readonly JsonObject[], root: JsonObject, editor: SchemaEditor): JsonObject {
  const shaped = Object.entries(propertiesOf(root)).map(([name, schema]): [string, Json] => {
    const isOpen = allowsAnything(schema) || (isObject(schema) && constraintsOf(schema).join() === 'type');
    if (!isOpen || !branches.every((branch) => declares(branch, name))) return [name, schema];
    const versions = branches.map((branch) => own(propertiesOf(branch), name) ?? false);
    const allowed = versions.filter((version) => version !== false);
    return [name, intersect([schema, unionOf(allowed, editor)], editor)];
  });
  return shaped.length > 0 ? editor.edit(root, { properties: objectFrom(shaped) }) : root;
}

function requiredByAll(branches: readonly JsonObject[]): string[] {
  const lists = branches.map((branch) => new Set(requiredOf(branch)));
  return [...(lists[0] ?? [])].filter((name) => lists.every((list) => list.has(name)));
}

/** Stays open if a branch is a map, so that the merged object is never mistaken for one that can be closed. */
function opennessOf(branches: readonly JsonObject[], editor: SchemaEditor): boolean | undefined {
  const parts = partsOf(branches, editor);
  if (parts.some((part) => part.additionalProperties || part.patternProperties)) return true;
  return branches.every((branch) => branch.additionalProperties === false) ? false : undefined;
}

/** A branch without the constraints that the merged object already has. */
function outline(branch: JsonObject, flat: JsonObject): JsonObject {
  const brief = ([name, schema]: [string, Json]): [string, Json] => {
    if (!isObject(schema)) return [name, schema];
    if (allowsAnything(schema) || sameJson(schema, own(propertiesOf(flat), name))) return [name, {}];
    return [
      name,
      objectFrom(Object.entries(schema).filter(([key]) => key !== 'description' && key !== 'title')),
    ];
  };
  const required = new Set(requiredOf(branch));
  const properties = Object.entries(propertiesOf(branch))
    .map(brief)
    .filter(([name, schema]) => !(required.has(name) && allowsAnything(schema)));
  const outlined = new Map<string, Json | undefined>(Object.entries(branch));
  outlined.delete('type');
  return objectFrom(outlined.set('properties', properties.length > 0 ? objectFrom(properties) : undefined));
}
