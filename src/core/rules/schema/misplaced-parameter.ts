import { quote } from '../../model/text.js';
import { hasType, listAt } from '../../schema/query.js';
import { IRREGULAR, pathOf } from '../../schema/schema-index.js';
import { isMisplacedParameter, unknownKeywordsIn } from '../../schema/vocabulary.js';
import { META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const misplacedParameter = defineRule({
  id: 'misplaced-parameter',
  scope: 'source',
  summary: 'A parameter belongs inside "properties", not next to it.',
  why: 'Next to "properties" it is an unknown keyword, so the tool does not have that parameter. In YAML the cause is usually wrong indentation.',
  severity: 'warning',
  evidence: [META_SCHEMA],
  outranks: ['invalid-keyword', 'misspelt-keyword'],
  example: () =>
    inSchema(objectOf({ query: TEXT }, { folder: TEXT }), objectOf({ query: TEXT, folder: TEXT })),

  triggers: [IRREGULAR],
  schema({ index, report }) {
    for (const key of unknownKeywordsIn(index)) {
      for (const node of index.with(key)) {
        if (!hasType(node.schema, 'object') || !isMisplacedParameter(key, node.schema[key])) continue;
        const at = pathOf(node, key);
        const listed = listAt(node.schema, 'required').indexOf(key);
        report({
          at,
          message: `${quote(key)} looks like a parameter, but is outside "properties".`,
          help: 'Move it into "properties".',
          supersedes: [at, pathOf(node, 'properties'), pathOf(node, 'required', listed)],
        });
      }
    }
  },
});
