import { groupBy } from '../../../model/collections.js';
import { asNumber, type JsonObject } from '../../../model/json/value.js';
import { quote } from '../../../model/text.js';
import { listAt } from '../../../schema/query.js';
import { describeNode } from '../../../schema/schema-index.js';
import { mapSubschemas } from '../../../schema/walk.js';
import { refusedBooleans } from '../../../targets/matching.js';
import { nodeRewrite, NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** `"items": false` allows nothing after the tuple, which "maxItems" can express too. */
export const countClosedItems = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { booleanSchema, arrayWithoutItems } = editor.limits;
  if (
    node.items !== false ||
    !(
      arrayWithoutItems?.some(({ literally }) => literally) ||
      booleanSchema?.some(({ within }) => within?.includes('items'))
    )
  )
    return node;
  const maxItems = Math.min(listAt(node, 'prefixItems').length, asNumber(node.maxItems) ?? Infinity);
  editor.note(
    node,
    ['items'],
    `Wrote "items": false of ${editor.describeNode(node)} as "maxItems": ${maxItems}.`,
  );
  return editor.edit(node, { items: undefined, maxItems });
});

/** Writes each `true` or `false` that the target refuses as the object that means the same. */
export const replaceBooleanSchemas = schemaRewrite(NO_INVERSE, (editor) => {
  const refused = groupBy(
    refusedBooleans(editor.index, editor.limits.booleanSchema).map(({ node }) => node),
    ({ parent }) => parent?.schema,
  );
  if (refused.size === 0) return;
  editor.rewriteAll((node) => {
    const booleans = refused.get(node);
    if (!booleans) return node;
    return mapSubschemas(node, 'json-schema', (child, steps) => {
      const boolean = booleans.find(({ keyword, key }) => keyword === steps[0] && key === steps[1]);
      if (!boolean) return child;
      const object: JsonObject = boolean.schema ? {} : { not: {} };
      editor.note(
        node,
        steps,
        `Wrote the schema ${boolean.schema} of ${describeNode(boolean)} as ${quote(object)}.`,
      );
      return object;
    });
  });
});
