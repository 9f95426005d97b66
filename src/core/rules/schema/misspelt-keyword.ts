import type { Path } from '../../model/json/path.js';
import { likelyMeant, quote } from '../../model/text.js';
import { listAt, optionalOf } from '../../schema/query.js';
import { IRREGULAR, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { isBorrowedKeyword, KEYWORDS, unknownKeywordsIn } from '../../schema/vocabulary.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const misspeltKeyword = defineRule({
  id: 'misspelt-keyword',
  scope: 'source',
  summary: 'A key that is very similar to a keyword is probably a typo.',
  why: 'JSON Schema ignores keywords that it does not know, so the constraint is silently lost.',
  severity: 'warning',
  evidence: [META_SCHEMA],
  example: () => inParameter('tags', { type: 'array', item: TEXT }, { type: 'array', items: TEXT }),

  triggers: [IRREGULAR],
  schema({ index, report }) {
    for (const key of unknownKeywordsIn(index)) {
      const meant = isBorrowedKeyword(key) ? undefined : likelyMeant(key, KEYWORDS);
      if (meant === undefined) continue;
      for (const node of index.with(key)) {
        if (node.schema[meant] !== undefined) continue;
        const at = pathOf(node, key);
        report({
          at,
          message: `${quote(key)} is not a JSON Schema keyword.`,
          help: `Did you mean ${quote(meant)}?`,
          supersedes: [at, pathOf(node, meant), ...consequences(node, meant)],
        });
      }
    }
  },
});

/** Without its "properties" an object requires unknown names, and without "required" all of them are optional. */
function consequences(node: SchemaNode, meant: string): Path[] {
  if (meant === 'properties')
    return listAt(node.schema, 'required').map((_, i) => pathOf(node, 'required', i));
  return meant === 'required' ? optionalOf(node.schema).map((name) => pathOf(node, 'properties', name)) : [];
}
