import { capitalise, quote, quoteAll } from '../../model/text.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { siblingLimit } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const anyOfSiblings = defineRule({
  id: 'any-of-siblings',
  scope: 'target',
  summary: '"anyOf" must not have constraints next to it.',
  why: 'Some targets require each branch to be self-contained. A title or a description may stay outside.',
  limits: ['anyOfSiblings', 'anyOfClashes'],
  adaptable: true,
  example() {
    const [date, email] = [
      { ...TEXT, format: 'date' },
      { ...TEXT, format: 'email' },
    ];
    return inParameter(
      'key',
      { ...TEXT, anyOf: [date, email] },
      { anyOf: [date, email] },
      'anthropic:strict',
    );
  },

  triggers: ['anyOf', 'any_of'],
  schema({ index, limits, report }) {
    for (const union of ['anyOf', 'any_of']) {
      for (const node of index.with(union)) {
        const { schema } = node;
        const siblings = Object.keys(schema).filter(
          (key) => key !== union && schema[key] !== null && siblingLimit(limits, schema, key),
        );
        const facts = siblings.map((key) => siblingLimit(limits, schema, key));
        if (siblings.length === 0 || !Array.isArray(schema[union])) continue;
        report({
          at: pathOf(node, union),
          fact: limits.anyOfSiblings?.find((fact) => facts.includes(fact)) ?? limits.anyOfClashes,
          // Only the camelCase key makes an SDK throw.
          atMost: union === 'any_of' ? 'warning' : undefined,
          message: `${capitalise(describeNode(node))} has ${quoteAll(siblings)} next to ${quote(union)}.`,
          help: `Move ${siblings.length === 1 ? 'it' : 'them'} into each branch.`,
        });
      }
    }
  },
});
