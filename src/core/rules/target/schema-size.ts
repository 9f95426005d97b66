import type { Path } from '../../model/json/path.js';
import { figure, quote } from '../../model/text.js';
import { bytesKept, sizeOf, type SizeMeasure } from '../../schema/measure.js';
import { listAt } from '../../schema/query.js';
import { pathOf, SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

const UNITS: Record<SizeMeasure, string> = {
  bytes: 'bytes as compact JSON',
  maxItems: 'as the sum of its "maxItems"',
  'values in one enum': 'values in one enum',
  'branches in one anyOf': 'branches in one "anyOf"',
  properties: 'properties',
  characters: 'characters in its property names, definition names and enum and const values',
  'enum values': 'enum values',
  'characters in a large enum': 'characters in one enum of more than 250 values',
};

export const schemaSize = defineRule({
  id: 'schema-size',
  scope: 'target',
  summary: "A schema must be within the target's size limits.",
  why: 'Properties, enum values and the characters in names and values are each limited for one schema.',
  limits: ['sizes'],
  adaptable: true,
  example: () =>
    inParameter(
      'code',
      { type: 'integer', enum: Array.from({ length: 1001 }, (_, i) => i) },
      { type: 'integer', minimum: 0, maximum: 1000 },
      'openai-chat:strict',
    ),

  schema({ index, limits, report }) {
    const exceeded = new Set<SizeMeasure>();
    for (const fact of limits.sizes ?? []) {
      let size = sizeOf(index, fact.measure);
      if (size > fact.max && fact.counted) size = bytesKept(index.root.schema, fact.counted);
      if (size <= fact.max || exceeded.has(fact.measure)) continue;
      exceeded.add(fact.measure);
      const amount = `${figure(size)} ${UNITS[fact.measure]}`;
      report({
        at: fact.measure.includes('enum') ? largestEnum(index) : [],
        fact,
        key: fact.measure,
        message: `The schema has ${amount}.`,
        // In code, many tools can get their schemas on one line.
        messageFor: ([tool]) => `The schema${tool?.name ? ` of ${quote(tool.name)}` : ''} has ${amount}.`,
        constraint: `at most ${figure(fact.max)}`,
        help:
          fact.measure === 'maxItems'
            ? 'Lower the largest, or state it in the description instead.'
            : 'Make it smaller, or split the tool.',
      });
    }
  },
});

function largestEnum(index: SchemaIndex): Path {
  const members = ({ schema }: SchemaNode): number => listAt(schema, 'enum').length;
  return pathOf(
    index.with('enum').reduce((a, b) => (members(b) > members(a) ? b : a)),
    'enum',
  );
}
