import { describeNode, pathOf } from '../../schema/schema-index.js';
import { KEYWORDS } from '../../schema/vocabulary.js';
import { refusedBooleans } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const booleanSchema = defineRule({
  id: 'boolean-schema',
  scope: 'target',
  summary: 'A schema must be an object, not true or false.',
  why: 'Go and Rust generators write true for "any value". It is valid JSON Schema, but strict modes, the OpenAPI dialect and several MCP clients refuse or misread it.',
  limits: ['booleanSchema'],
  adaptable: true,
  example: () => inParameter('value', true, TEXT),

  schema({ index, limits, report }) {
    for (const { node, fact } of refusedBooleans(index, limits.booleanSchema)) {
      const isKeyword = node.keyword === 'properties' && KEYWORDS.includes(String(node.key)) && !node.schema;
      report({
        at: pathOf(node),
        fact,
        message: `The schema of ${describeNode(node)} is ${node.schema}.`,
        help: isKeyword
          ? 'If it is meant as a keyword, move it out of "properties".'
          : node.schema
            ? 'Write an object with a "type", or an "anyOf" of the types that it may have.'
            : node.keyword === 'items'
              ? 'Limit the list with "maxItems" instead.'
              : 'Remove it.',
      });
    }
  },
});
