import { asNumber } from '../../../model/json/value.js';
import { hasType, listAt } from '../../../schema/query.js';
import { allowsAnything, distinct } from '../algebra/constraints.js';
import { asRemark, withRemark } from './move-to-description.js';
import { drops, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/** Gives `items` the types of all positions. `items: {}` would be accepted too, but would lose them. */
export const replaceTuple = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (
    !Array.isArray(node.prefixItems) ||
    !(refuses(editor.limits, 'prefixItems') || drops(editor.limits, 'prefixItems'))
  )
    return node;
  const positions = listAt(node, 'prefixItems');
  const hasRest = node.items !== false && (asNumber(node.maxItems) ?? Infinity) > positions.length;
  const rest = hasRest && !allowsAnything(node.items) ? [node.items ?? true] : [];
  const kinds = distinct([...positions, ...rest]);
  const list = editor.edit(node, {
    prefixItems: undefined,
    items: kinds.length === 1 ? kinds[0] : { anyOf: kinds },
    maxItems:
      node.items === false ? Math.min(positions.length, asNumber(node.maxItems) ?? Infinity) : node.maxItems,
  });
  const change = `Replaced the tuple in ${editor.describeNode(node)} with a list`;
  if (kinds.length === 1 && (!hasRest || rest.length > 0)) {
    editor.note(node, ['prefixItems'], `${change}, because its positions all have the same schema.`);
    return list;
  }
  editor.noteLoss(
    node,
    ['prefixItems'],
    `${change} of the same types; only its description now gives their order.`,
  );
  return withRemark(list, asRemark({ prefixItems: positions }, editor), editor);
});

export const addItems = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (!editor.limits.arrayWithoutItems || node.items !== undefined || !hasType(node, 'array')) return node;
  editor.note(
    node,
    [],
    `Added "items": {} to ${editor.describeNode(node)}, because ${editor.target} requires it on every array.`,
  );
  return editor.edit(node, { items: {} });
});
