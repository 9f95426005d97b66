import type { Fact } from '../../model/fact.js';
import { quote } from '../../model/text.js';
import { loopingReferences, unavoidableSteps, usedNodes, type Follows } from '../../schema/recursion.js';
import { pathOf, type SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const recursiveSchema = defineRule({
  id: 'recursive-schema',
  scope: 'target',
  summary: 'A schema must not refer to itself where the target forbids it.',
  why: 'Some targets accept no recursion. Others accept a loop only if it goes through an optional property or an array that may be empty; allowing null is not enough.',
  limits: ['recursion', 'endlessRecursion', 'requiredRecursion'],
  example: () =>
    inSchema(
      objectOf({ next: { $ref: '#' } }, { required: ['next'] }),
      objectOf({ next: objectOf({ id: TEXT }) }),
      'gemini-declarations',
    ),

  triggers: ['$ref'],
  schema({ index, limits: { recursion, endlessRecursion, requiredRecursion }, allLimits, report }) {
    const reported = new Set<SchemaNode>();
    const reportAll = (nodes: SchemaNode[], fact: Fact, help: string, constraint?: string): void => {
      for (const node of nodes.filter((each) => !reported.has(each))) {
        reported.add(node);
        const message = `Reference ${quote(node.schema.$ref ?? null)} makes the schema recursive.`;
        report({ at: pathOf(node, '$ref'), fact, message, constraint, help });
      }
    };
    if (index.with('$ref').length === 0) return;
    if (recursion) {
      const otherwise = allLimits.unclosedObject ? ', or make the tool non-strict' : '';
      reportAll(loopingReferences(index), recursion, `Use a fixed number of levels${otherwise}.`);
    }
    const unavoidable = unavoidableSteps(endlessRecursion?.unionsEnd);
    const help = 'Remove one property of the loop from "required".';
    if (endlessRecursion) {
      const loops = endlessRecursion.unionsEnd
        ? forcedLoops(index, unavoidable)
        : loopingReferences(index, unavoidable);
      reportAll(
        loops,
        endlessRecursion,
        help,
        'a loop must go through an optional property or an array that may be empty',
      );
    }
    if (requiredRecursion) {
      const loops = forcedLoops(index, (child) => child.keyword === 'items' || unavoidable(child));
      reportAll(loops, requiredRecursion, help, 'a loop must go through an optional property');
    }
  },
});

/** The loops that no value of the root can avoid. */
function forcedLoops(index: SchemaIndex, follows: Follows): SchemaNode[] {
  const forced = usedNodes(index, follows);
  return loopingReferences(index, follows).filter((node) => forced.has(node));
}
