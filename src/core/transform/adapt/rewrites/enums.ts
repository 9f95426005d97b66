import { objectFrom } from '../../../model/json/value.js';
import { repeatsIn } from '../../../schema/measure.js';
import { isRefusedMember, keywordLimit } from '../../../targets/limits.js';
import { fitsType, hasType, listAt } from '../../../schema/query.js';
import { quote, quoteAll } from '../../../model/text.js';
import { appliesTo, typesOfValues, valueKey, valuesOf } from '../algebra/constraints.js';
import { moveToDescription } from './move-to-description.js';
import { needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

export const dropEnumBesideConst = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (node.const === undefined || node.enum === undefined || !needsSelfContainedNodes(editor.limits))
    return node;
  if (!listAt(node, 'enum').map(valueKey).includes(valueKey(node.const)))
    throw editor.cannotAdapt(
      node,
      `"const" and "enum" of ${editor.describeNode(node)} contradict each other`,
    );
  editor.note(
    node,
    ['enum'],
    `Removed the "enum" of ${editor.describeNode(node)}, because its "const" is stricter.`,
  );
  return editor.without(node, ['enum']);
});

export const constToEnum = nodeRewrite(NO_INVERSE, (node, editor) => {
  const value = node.const;
  const isIgnored =
    keywordLimit(editor.limits.ignoredKeywords, 'const') !== undefined && node.enum === undefined;
  if (value === undefined || !(isIgnored || refuses(editor.limits, 'const'))) return node;
  editor.note(node, ['const'], `Wrote "const" of ${editor.describeNode(node)} as an "enum" with one value.`);
  return objectFrom(Object.entries(node).map((entry) => (entry[0] === 'const' ? ['enum', [value]] : entry)));
});

/** Members of another type than the declared one can never be sent, and some targets refuse them. */
export const fitEnumToType = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { enumAgainstType, emptyEnum, enumMembers } = editor.limits;
  const values = valuesOf(node);
  if (!values || !(enumAgainstType ?? emptyEnum ?? enumMembers)) return node;
  const name = editor.describeNode(node);
  const fitting = values.filter((value) => fitsType(value, node));
  if (values.length === 0 || (node.type === 'null' && fitting.length === 0)) {
    editor.noteLoss(node, ['enum'], `Removed the "enum" of ${name}, which allowed no value at all.`);
    return editor.without(node, ['enum', 'const']);
  }
  if (fitting.length === values.length) return node;
  if (fitting.length === 0)
    throw editor.cannotAdapt(node, `no listed value of ${name} is of its type`, undefined, ['enum']);
  const unfit = quoteAll(values.filter((value) => !fitsType(value, node)));
  editor.note(
    node,
    ['enum'],
    `Removed ${unfit} from the "enum" of ${name}, which its type already excludes.`,
  );
  return editor.edit(node, { enum: fitting });
});

/** OpenAI's guide writes a nullable enum with null in `type` only. Where that form is rewritten, null must survive. */
export const listNull = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { enumBesideTypeList, typeList } = editor.limits;
  if (!(enumBesideTypeList ?? typeList) || !Array.isArray(node.enum) || node.const !== undefined) return node;
  if (!hasType(node, 'null') || node.enum.includes(null)) return node;
  editor.noteLoss(
    node,
    ['enum'],
    `Added null to the "enum" of ${editor.describeNode(node)}, as its "type" intends.`,
  );
  return editor.edit(node, { enum: [...node.enum, null] });
});

/** Members are never converted to strings or removed: arguments would have the wrong type, or could not be sent. */
export const moveRefusedEnum = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { enumMembers, typeList } = editor.limits;
  const values = valuesOf(node);
  if (!values || !enumMembers) return node;
  // Next to a type, the OpenAPI dialect expresses null with `nullable`.
  const listed = typeList && Array.isArray(node.type) ? values.filter((value) => value !== null) : values;
  const refused = listed.find((value) =>
    enumMembers.some(
      (limit) => !limit.tolerated && (!limit.inConst || 'const' in node) && isRefusedMember(value, limit),
    ),
  );
  if (refused === undefined && listed.length > 0) return node;
  const keywords = ['const', 'enum'].filter((keyword) => node[keyword] !== undefined);
  const listsEveryValue = hasType(node, 'boolean')
    ? values.includes(true) && values.includes(false)
    : listed.length === 0 || node.type === 'null';
  if (!listsEveryValue)
    return moveToDescription(node, keywords, editor, `${quote(refused ?? null)} as a listed value`);
  editor.note(
    node,
    keywords.slice(0, 1),
    `Removed the listed values of ${editor.describeNode(node)}, because its type allows the same values.`,
  );
  return editor.edit(editor.without(node, keywords), { type: listed.length === 0 ? 'null' : node.type });
});

export const dropTypeListBesideEnum = nodeRewrite(NO_INVERSE, (node, editor) => {
  const values = valuesOf(node);
  if (!editor.limits.enumBesideTypeList || !Array.isArray(node.type) || !values) return node;
  const change = `Removed the type list of ${editor.describeNode(node)}`;
  editor.note(
    node,
    ['type'],
    `${change}, because ${editor.target} does not accept it next to listed values, which imply it.`,
  );
  const types = typesOfValues(values);
  return editor.without(node, ['type', ...Object.keys(node).filter((keyword) => !appliesTo(keyword, types))]);
});

export const dropRepeatedMembers = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (!editor.limits.repeatedEnumMember || !Array.isArray(node.enum)) return node;
  const repeats = new Set(repeatsIn(node.enum));
  if (repeats.size === 0) return node;
  editor.note(node, ['enum'], `Removed the duplicates from the "enum" of ${editor.describeNode(node)}.`);
  return editor.edit(node, { enum: node.enum.filter((_, i) => !repeats.has(i)) });
});
