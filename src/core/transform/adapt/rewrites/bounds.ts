import { asNumber } from '../../../model/json/value.js';
import { typesOf } from '../../../schema/query.js';
import { BOUNDS } from '../../../schema/keywords.js';
import { quote } from '../../../model/text.js';
import { boundLimit } from '../../../targets/matching.js';
import { moveToDescription } from './move-to-description.js';
import { refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/**
 * For an integer, an exclusive bound equals the next inclusive one. For other numbers, only the boundary value changes.
 */
export const makeBoundsInclusive = nodeRewrite(NO_INVERSE, (node, editor) => {
  return BOUNDS.reduce((current, { exclusive, inclusive, inward }) => {
    const edge = asNumber(node[exclusive]);
    if (edge === undefined || !refuses(editor.limits, exclusive) || refuses(editor.limits, inclusive))
      return current;
    const next = (Math.floor(edge * inward) + 1) * inward || 0;
    const isExact =
      typesOf(node).includes('integer') && !typesOf(node).includes('number') && Number.isSafeInteger(next);
    const isTighter = (edge - (asNumber(node[inclusive]) ?? -inward * Infinity)) * inward >= 0;
    const bound = (isTighter ? (isExact ? next : node[exclusive]) : node[inclusive]) ?? null;
    const bounded = editor.edit(current, { [inclusive]: bound });
    if (isTighter && !isExact) return moveToDescription(bounded, [exclusive], editor);
    const message = `Replaced ${quote(exclusive)} of ${editor.describeNode(node)} with ${quote(inclusive)}: ${quote(bound)}, which means the same.`;
    editor.note(node, [exclusive], message);
    return editor.without(bounded, [exclusive]);
  }, node);
});

export const capMinItems = nodeRewrite(NO_INVERSE, (node, editor) => {
  const limit = editor.limits.minItems;
  if (!limit || (asNumber(node.minItems) ?? 0) <= limit.max) return node;
  const described = moveToDescription(node, ['minItems'], editor, `more than ${limit.max}`);
  return editor.edit(node, { minItems: limit.max, description: described.description });
});

export const moveLargeBounds = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { largeBounds } = editor.limits;
  if (!largeBounds) return node;
  const large = Object.keys(node).filter((keyword) => boundLimit(largeBounds, node, keyword));
  return moveToDescription(node, large, editor, 'such a large bound');
});
