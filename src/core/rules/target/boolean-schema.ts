import { nameOf, pathOf } from '../../schema/schema-index.js';
import { KEYWORDS } from '../../schema/vocabulary.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

/** Here true and false are switches, which other rules check. */
const SWITCHES = ['additionalProperties', 'additionalItems', 'unevaluatedProperties', 'unevaluatedItems'];

export const booleanSchema = defineRule({
  id: 'boolean-schema',
  scope: 'target',
  summary: 'A schema must be an object, not true or false.',
  why: 'Go and Rust generators write true for "any value". It is valid JSON Schema, but strict modes, the OpenAPI dialect and older MCP clients refuse it.',
  limits: ['booleanSchema'],
  adaptable: true,
  example: () => inParameter('value', true, TEXT),

  schema({ index, limits: { booleanSchema: fact }, report }) {
    for (const node of index.booleans) {
      if (SWITCHES.includes(node.keyword ?? '')) continue;
      if (fact?.rootPropertiesOnly && (node.parent !== index.root || node.keyword !== 'properties')) continue;
      const isKeyword = node.keyword === 'properties' && KEYWORDS.includes(String(node.key)) && !node.schema;
      report({
        at: pathOf(node),
        fact,
        message: `The schema of ${nameOf(node)} is ${node.schema}.`,
        help: isKeyword
          ? 'If it is meant as a keyword, move it out of "properties".'
          : node.schema
            ? 'Write an object with a "type", or an "anyOf" of the types that it may have.'
            : 'Remove it.',
      });
    }
  },
});
