import type { Json } from '../../model/json/value.js';
import { capitalise, quote } from '../../model/text.js';
import { TYPE_NAMES } from '../../schema/keywords.js';
import { hasType, typesOf } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const keywordNeedsType = defineRule({
  id: 'keyword-needs-type',
  scope: 'target',
  summary: '"items", "properties" and "enum" must be next to the type that they apply to.',
  why: 'JSON Schema ignores a keyword that does not apply to the type. Some targets refuse it, even when the type is only omitted.',
  limits: ['keywordsNeedType'],
  adaptable: true,
  example: () =>
    inParameter('tags', { items: TEXT }, { type: 'array', items: TEXT }, 'gemini-declarations:openapi'),

  schema({ index, limits, report }) {
    for (const node of index.nodes) {
      const { schema } = node;
      // Another rule reports an unknown type, and the dialect allows "format": "enum" on numbers.
      if (!typesOf(schema).every((type) => TYPE_NAMES.includes(type)) || schema.format === 'enum') continue;
      for (const fact of limits.keywordsNeedType ?? []) {
        const keyword = fact.keywords.find((key) => isSet(schema[key]));
        if (keyword === undefined || hasType(schema, fact.type)) continue;
        const at = pathOf(node, schema.type == null ? 'type' : keyword);
        report({
          at,
          fact,
          message: `${capitalise(describeNode(node))} has ${quote(keyword)}, but is not of type ${quote(fact.type)}.`,
          help: `Give it that type, or remove ${quote(keyword)}.`,
          supersedes: [at],
        });
      }
    }
  },
});

/** The API cannot distinguish an empty list or map from an omitted one. */
function isSet(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}
