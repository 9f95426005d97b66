import { isObject } from '../../model/json/value.js';
import { capitalise } from '../../model/text.js';
import { describesObject } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { closedObjectOf, inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const openObject = defineRule({
  id: 'open-object',
  scope: 'target',
  summary: 'In strict mode every object must have "additionalProperties": false.',
  why: 'The model can only be constrained to keys that are listed. A free-form map has no strict form: closing it would leave {} as its only value.',
  limits: ['openObject', 'unclosedObject'],
  adaptable: true,
  example: () =>
    inSchema(
      objectOf({ query: TEXT }, { required: ['query'] }),
      closedObjectOf({ query: TEXT }),
      'openai-chat:strict',
    ),

  schema({ index, limits, report }) {
    for (const node of index.nodes) {
      const { additionalProperties, properties, $ref } = node.schema;
      // Next to a reference, it is the definition that must be closed.
      if (additionalProperties === false || !describesObject(node.schema) || ($ref && !properties)) continue;
      const fact = additionalProperties === undefined ? limits.unclosedObject : limits.openObject;
      if (!fact) continue;
      const isMap = node.parent ? properties === undefined : isObject(additionalProperties);
      report({
        at: pathOf(node, 'additionalProperties'),
        fact,
        message: `${capitalise(describeNode(node))} is an open object.`,
        help: isMap
          ? 'List its properties and set "additionalProperties" to false, or make the tool non-strict.'
          : 'Set "additionalProperties" to false.',
        supersedes: [pathOf(node, 'properties')],
        supersedesInside: fact.severity === 'error',
      });
    }
  },
});
