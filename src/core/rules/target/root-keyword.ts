import { quote } from '../../model/text.js';
import { rootLimit } from '../../targets/matching.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const rootKeyword = defineRule({
  id: 'root-keyword',
  scope: 'target',
  summary: 'The root of a schema must be a plain object, without a combinator.',
  why: 'MCP allows "oneOf", "anyOf" and "allOf" at the root, but most APIs refuse them there, even next to "type": "object". One level down they are fine.',
  limits: ['rootKeywords'],
  adaptable: true,
  example() {
    const properties = { id: TEXT, title: TEXT };
    return inSchema(
      objectOf(properties, { anyOf: [{ required: ['id'] }, { required: ['title'] }] }),
      objectOf(properties),
      'anthropic',
    );
  },

  schema({ root, limits, report }) {
    for (const keyword in root) {
      const fact = rootLimit(limits.rootKeywords, root, keyword);
      if (!fact) continue;
      report({
        at: [keyword],
        fact,
        message: `The schema has ${quote(keyword)} at its root.`,
        help: 'Declare all the parameters in "properties", and state the condition in the description.',
        supersedes: [[keyword]],
        supersedesInside: fact.severity === 'error',
      });
    }
  },
});
