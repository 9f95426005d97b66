import { capitalise, listOf, quote } from '../../model/text.js';
import { hasType } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const unsupportedFormat = defineRule({
  id: 'unsupported-format',
  scope: 'target',
  summary: 'A string\'s "format" must be one that the strict mode knows.',
  why: 'The lists are short and differ: one target accepts "uri", and another refuses it.',
  limits: ['stringFormats'],
  adaptable: true,
  example: () =>
    inParameter('link', { ...TEXT, format: 'uri' }, { ...TEXT, description: 'A URI.' }, 'openai-chat:strict'),

  triggers: ['format'],
  schema({ index, limits: { stringFormats: fact }, report }) {
    for (const node of index.with('format')) {
      const { format } = node.schema;
      if (!fact || typeof format !== 'string' || fact.allowed.includes(format)) continue;
      if (!hasType(node.schema, 'string')) continue;
      report({
        at: pathOf(node, 'format'),
        fact,
        message: `${capitalise(describeNode(node))} has the format ${quote(format)}.`,
        constraint: `the formats are ${listOf(fact.allowed)}`,
        help: 'Remove it, and name the format in the description.',
      });
    }
  },
});
