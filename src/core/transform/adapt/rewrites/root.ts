import { isObject, objectFrom } from '../../../model/json/value.js';
import { hasType, listAt, propertiesOf, requiredOf } from '../../../schema/query.js';
import { quote } from '../../../model/text.js';
import { mayBe } from '../algebra/constraints.js';
import { closesObjects } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/** Arguments are always an object, so adding the type changes nothing. */
export const typeRoot = nodeRewrite(NO_INVERSE, (root, editor) => {
  if (root.type === 'object') return root;
  const target = editor.resolve(root.$ref);
  if (!mayBe(root, 'object') || (isObject(target) && !mayBe(target, 'object')))
    throw editor.cannotAdapt(root, 'the schema does not describe an object', undefined, ['type']);
  const before = root.type === undefined ? '' : `, not ${quote(root.type)}`;
  editor.note(root, ['type'], `Gave the schema "type": "object"${before}.`);
  return objectFrom(new Map([['type', 'object'], ...Object.entries(editor.edit(root, { type: 'object' }))]));
});

/** At the root, no properties means no arguments. Anywhere else it means any properties. */
export const declareNoArguments = nodeRewrite(NO_INVERSE, (root, editor) => {
  const { limits } = editor;
  if (!hasType(root, 'object') || Object.keys(propertiesOf(root)).length > 0) return root;
  let declared = root;
  if (root.properties === undefined && (limits.rootWithoutProperties ?? limits.objectWithoutProperties)) {
    editor.note(root, [], `Added an empty "properties", which ${editor.target} expects at the root.`);
    declared = editor.edit(root, { properties: {} });
  }
  const hintsAtMap = [
    'additionalProperties',
    'patternProperties',
    'propertyNames',
    'minProperties',
    'maxProperties',
  ];
  if (!closesObjects(limits) || requiredOf(root).length > 0 || hintsAtMap.some((key) => key in root))
    return declared;
  editor.note(root, [], 'Added "additionalProperties": false to the schema, which declares no parameters.');
  return editor.edit(declared, { properties: {}, additionalProperties: false });
});

/** The root's type applies to every branch, but some targets require it in each one. */
export const typeRootBranches = nodeRewrite(NO_INVERSE, (root, editor) => {
  if (!editor.limits.rootUnionBranches) return root;
  return ['anyOf', 'oneOf'].reduce((node, keyword) => {
    const branches = listAt(node, keyword);
    if (branches.every((branch) => isObject(branch) && branch.type === 'object')) return node;
    const typed = branches.flatMap((branch) => {
      if (!isObject(branch)) return branch ? { type: 'object' } : [];
      return mayBe(branch, 'object') ? editor.edit(branch, { type: 'object' }) : [];
    });
    if (typed.length === 0) throw editor.cannotAdapt(node, `no branch of ${quote(keyword)} allows an object`);
    editor.note(
      node,
      [keyword],
      `Made every branch of ${quote(keyword)} have "type": "object", as the root does.`,
    );
    return editor.edit(node, { [keyword]: typed });
  }, root);
});
