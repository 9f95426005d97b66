import { isObject, type JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { listAt, propertiesOf } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { closedObjectOf, inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const anyOfFirstKey = defineRule({
  id: 'any-of-first-key',
  scope: 'target',
  summary: 'The object branches of an "anyOf" should differ in their first property.',
  why: 'A decoder that is constrained by the schema picks the branch by the first key that the model writes. A first property with fixed values also distinguishes branches.',
  limits: ['sameFirstKey'],
  example() {
    const beside = (properties: JsonObject): JsonObject => ({
      anyOf: [closedObjectOf({ folder: TEXT, id: TEXT }), closedObjectOf(properties)],
    });
    const [bad, good] = [beside({ folder: TEXT, title: TEXT }), beside({ title: TEXT, folder: TEXT })];
    return inParameter('note', bad, good, 'openai-chat:strict');
  },

  triggers: ['anyOf'],
  schema({ index, limits, report }) {
    for (const node of index.with('anyOf')) {
      const seen = new Set<string>();
      for (const [i, branch] of listAt(node.schema, 'anyOf').entries()) {
        const [name, schema] = (isObject(branch) && Object.entries(propertiesOf(branch))[0]) || [];
        if (name === undefined || (isObject(schema) && ('const' in schema || 'enum' in schema))) continue;
        if (seen.has(name)) {
          report({
            at: pathOf(node, 'anyOf', i),
            fact: limits.sameFirstKey,
            message: `Two branches of ${describeNode(node)} start with the property ${quote(name)}.`,
            help: 'Put a property first that only this branch has.',
          });
          break;
        }
        seen.add(name);
      }
    }
  },
});
