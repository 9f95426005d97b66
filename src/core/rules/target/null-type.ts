import type { JsonObject } from '../../model/json/value.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { capitalise } from '../../model/text.js';
import { ABOUT, inFile, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const nullType = defineRule({
  id: 'null-type',
  scope: 'target',
  summary: 'In the OpenAPI dialect, "type": "null" is allowed only in a branch of "anyOf".',
  why: 'The JavaScript SDK throws on it before it sends the request. It accepts the upper-case name, which is what conversion writes.',
  limits: ['nullType'],
  example() {
    const declared = (type: string): JsonObject => ({
      functionDeclarations: [{ ...ABOUT, parameters: objectOf({ cursor: { type } }) }],
    });
    return inFile(declared('null'), declared('NULL'));
  },

  schema({ index, limits, report }) {
    for (const node of index.with('type')) {
      if (node.schema.type !== 'null' || !['properties', 'items'].includes(node.keyword ?? '')) continue;
      report({
        at: pathOf(node, 'type'),
        fact: limits.nullType,
        message: `${capitalise(describeNode(node))} has "null" as its only type.`,
        help: 'Write "NULL", or give it another type and "nullable": true.',
      });
    }
  },
});
