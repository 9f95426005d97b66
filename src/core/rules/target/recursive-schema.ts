import { quote } from '../../model/text.js';
import { loopingReferences, unavoidableSteps } from '../../schema/recursion.js';
import { pathOf } from '../../schema/schema-index.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const recursiveSchema = defineRule({
  id: 'recursive-schema',
  scope: 'target',
  summary: 'A schema must not refer to itself where the target forbids it.',
  why: 'Some targets take no recursion. Others take a loop only if it passes an optional property or an array that may be empty; allowing null is not enough.',
  limits: ['recursion', 'endlessRecursion'],
  example: () =>
    inSchema(
      objectOf({ next: { $ref: '#' } }, { required: ['next'] }),
      objectOf({ next: objectOf({ id: TEXT }) }),
      'gemini-declarations',
    ),

  schema({ index, limits: { recursion, endlessRecursion }, report }) {
    for (const node of loopingReferences(
      index,
      recursion ? undefined : unavoidableSteps(endlessRecursion?.unionsEnd),
    )) {
      report({
        at: pathOf(node, '$ref'),
        fact: recursion ?? endlessRecursion,
        message: `Reference ${quote(node.schema.$ref ?? null)} makes the schema recursive.`,
        constraint: recursion
          ? undefined
          : 'a loop must pass an optional property or an array that may be empty',
        help: recursion
          ? 'Write out a fixed number of levels, or make the tool non-strict.'
          : 'Take a property on the loop out of "required".',
      });
    }
  },
});
