import { unique } from '../../../model/collections.js';
import { objectFrom, type Json, type JsonObject } from '../../../model/json/value.js';
import { fitsType, typesOf } from '../../../schema/query.js';
import { quote } from '../../../model/text.js';
import { isRefusedUnion } from '../../../targets/matching.js';
import {
  appliesTo,
  constraintsOf,
  KEYWORD_TYPES,
  typesOfValues,
  typeValue,
  valuesOf,
} from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';
import { moveToDescription } from './move-to-description.js';
import { needsSelfContainedNodes } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/** Gives an untyped node the type that its values or keywords imply. */
export const inferType = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { missingType, keywordsNeedType, enumBesideTypeList } = editor.limits;
  if ((node.type ?? node.anyOf) !== undefined) return node;
  // If the target tolerates a missing type, a type is only added if it excludes no value.
  if (
    !needsSelfContainedNodes(editor.limits) &&
    !(missingType?.some(({ keywords }) => !keywords.includes('enum')) && valuesOf(node))
  )
    return node;
  const keywords = constraintsOf(node);
  const hasAny = (limit: { keywords: readonly string[] }): boolean =>
    limit.keywords.some((keyword) => keyword in node);
  // Numbers have formats too, so "format" only decides when nothing else does.
  const telling = keywords.filter((keyword) => keyword !== 'format' || keywords.length === 1);
  const implied = unique(telling.flatMap((keyword) => KEYWORD_TYPES.get(keyword)?.[0] ?? []));
  const values = valuesOf(node);
  const types = values ? typesOfValues(values) : implied;
  // An enum without a type is only reported to work, so it gets a type too, unless the target may refuse a type next to
  // it.
  const isNeeded =
    (values !== undefined && !enumBesideTypeList) ||
    [...types, ...implied].some((type) => type === 'object' || type === 'array') ||
    missingType?.every(hasAny) === false ||
    keywordsNeedType?.some(hasAny);
  if (!isNeeded || types.length === 0) return node;
  const type = typeValue(types);
  editor.note(
    node,
    [],
    `Gave ${editor.describeNode(node)} "type": ${quote(type)}, which its other keywords imply.`,
  );
  return objectFrom([['type', type], ...Object.entries(node)]);
});

/** Properties on a string, or items on an object, constrain nothing, and confuse a target that reads them anyway. */
export const moveInapplicableKeywords = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (node.type === undefined || !needsSelfContainedNodes(editor.limits)) return node;
  const inapplicable = ['properties', 'required', 'additionalProperties', 'items', 'prefixItems'].filter(
    (keyword) => node[keyword] !== undefined && !appliesTo(keyword, typesOf(node)),
  );
  return moveToDescription(node, inapplicable, editor, `it next to "type": ${quote(node.type)}`);
});

export const unwrapSingleType = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { type } = node;
  if (!Array.isArray(type) || type.length !== 1 || !needsSelfContainedNodes(editor.limits)) return node;
  editor.note(node, ['type'], `Wrote the one type of ${editor.describeNode(node)} without a list.`);
  return editor.edit(node, { type: type[0] });
});

/** One branch for each type, with the keywords that apply to it. One type plus null is left for `nullable`. */
export const splitTypeList = nodeRewrite(NO_INVERSE, (node, editor) => {
  const types = typesOf(node);
  if (!editor.limits.typeList || types.filter((type) => type !== 'null').length < 2) return node;
  return withBranchForEachType(node, editor);
});

/** For a list that the target refuses in JSON Schema. It runs late, because allowing null makes such lists. */
export const splitTypeUnion = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { typeUnions } = editor.limits;
  return isRefusedUnion(typeUnions, node) && !typeUnions?.tolerated
    ? withBranchForEachType(node, editor)
    : node;
});

function withBranchForEachType(node: JsonObject, editor: SchemaEditor): JsonObject {
  const types = typesOf(node);
  const keywords = constraintsOf(node);
  const branches = types.flatMap((type): JsonObject[] => {
    const members = valuesOf(node)?.filter((value) => fitsType(value, { type }));
    if (members?.length === 0) return [];
    const entries = keywords
      .filter((keyword) => appliesTo(keyword, [type]) && !['type', 'const', 'enum'].includes(keyword))
      .map((keyword): [string, Json | undefined] => [keyword, node[keyword]]);
    const branch = objectFrom([['type', type], ...entries, ['enum', type === 'null' ? undefined : members]]);
    return [branch];
  });
  if (branches.length === 0) throw editor.cannotAdapt(node, `${editor.describeNode(node)} allows no value`);
  editor.note(
    node,
    ['type'],
    `Replaced the type list of ${editor.describeNode(node)} with "anyOf", one branch for each type.`,
  );
  return editor.edit(editor.without(node, keywords), { anyOf: branches });
}
