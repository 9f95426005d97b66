import { quote } from '../../model/text.js';
import { optionalOf } from '../../schema/query.js';
import { pathOf } from '../../schema/schema-index.js';
import { closedObjectOf, inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const optionalProperty = defineRule({
  id: 'optional-property',
  scope: 'target',
  summary: 'Every property must be listed in "required", if the target does not support optional ones.',
  why: 'An optional parameter is written as a required one that may be null. The code that receives the call must then treat null as absent.',
  limits: ['optionalProperty'],
  adaptable: true,
  example: () =>
    inSchema(
      objectOf({ folder: TEXT }, { additionalProperties: false }),
      closedObjectOf({ folder: { type: ['string', 'null'] } }),
      'openai-chat:strict',
    ),

  schema({ index, limits, report }) {
    for (const node of index.with('properties')) {
      for (const name of optionalOf(node.schema)) {
        report({
          at: pathOf(node, 'properties', name),
          fact: limits.optionalProperty,
          message: `${quote(name)} is optional.`,
          help: 'List it in "required", and allow null with "anyOf" if it may be omitted.',
        });
      }
    }
  },
});
