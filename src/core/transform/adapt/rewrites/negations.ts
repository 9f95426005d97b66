import { append } from '../../../model/collections.js';
import type { JsonObject } from '../../../model/json/value.js';
import { DEFINITION_KEYWORDS } from '../../../schema/keywords.js';
import { referrersIn } from '../../../schema/references.js';
import type { SchemaNode } from '../../../schema/schema-index.js';
import { moveToDescription } from './move-to-description.js';
import type { SchemaEditor, NodeEdit } from '../schema-editor.js';
import { withConditionalProperties } from './lift-properties.js';
import { oneOfToAnyOf } from './one-of.js';

/**
 * Under `not`, `if` or `oneOf`, loosening a schema makes the whole stricter, or unsatisfiable. Returns a rewrite that
 * removes these keywords wherever they depend on a node that is about to be loosened.
 */
export function guardNegations(loosened: Iterable<SchemaNode>, { index }: SchemaEditor): NodeEdit {
  const referrers = referrersIn(index);
  const keywordsOf = new Map<JsonObject, string[]>();
  const affected = new Set(loosened);
  for (const node of affected) {
    const { parent, keyword = '' } = node;
    for (const referrer of referrers.get(node) ?? []) affected.add(referrer);
    if (!parent || DEFINITION_KEYWORDS.includes(keyword)) continue;
    append(keywordsOf, parent.schema, keyword);
    affected.add(parent);
  }

  return (node, editor) => {
    const holds = (keyword: string): boolean => keywordsOf.get(node)?.includes(keyword) ?? false;
    const negating = [
      ...(holds('not') ? ['not'] : []),
      ...(holds('if') ? ['if', 'then', 'else'] : []),
      ...(holds('contains') ? ['maxContains'] : []),
    ].filter((keyword) => node[keyword] !== undefined);
    const declaring = holds('if') ? withConditionalProperties(node, editor) : node;
    const guarded = moveToDescription(declaring, negating, editor, 'a part of it');
    return holds('oneOf') ? oneOfToAnyOf(guarded, editor) : guarded;
  };
}
