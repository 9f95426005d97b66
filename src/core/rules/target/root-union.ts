import { isObject, type JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { listAt } from '../../schema/query.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const rootUnion = defineRule({
  id: 'root-union',
  scope: 'target',
  summary: 'Every branch of a union at the root must have "type": "object".',
  why: 'A target that accepts such a union checks each branch separately, so the type next to the union does not count.',
  limits: ['rootUnionBranches'],
  adaptable: true,
  example() {
    const either = (rest: JsonObject): JsonObject =>
      objectOf(
        { id: TEXT, title: TEXT },
        { anyOf: ['id', 'title'].map((name) => ({ ...rest, required: [name] })) },
      );
    return inSchema(either({}), either({ type: 'object' }), 'xai');
  },

  triggers: ['anyOf', 'oneOf'],
  schema({ root, limits, report }) {
    for (const keyword of ['anyOf', 'oneOf']) {
      const branches = listAt(root, keyword);
      const first = branches.findIndex((branch) => !isObject(branch) || branch.type !== 'object');
      const branch = branches[first];
      if (branch === undefined) continue;
      report({
        at: [keyword, first],
        fact: limits.rootUnionBranches,
        // The reports show no branch that implies its type.
        atMost:
          isObject(branch) && !branch.type && (branch.properties ?? branch.$ref) ? 'warning' : undefined,
        message: `Branch ${first + 1} of the root's ${quote(keyword)} does not have "type": "object".`,
        help: 'Add it to every branch.',
      });
    }
  },
});
