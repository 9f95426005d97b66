import { asNumber } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { BOUNDS } from '../../schema/keywords.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

const KEYWORDS = BOUNDS.flatMap(({ exclusive, inclusive }) => [exclusive, inclusive]);

/** As a double this is also the largest 64-bit integer, which is what generators write. */
const TOO_LARGE = 2 ** 63;

export const hugeNumber = defineRule({
  id: 'huge-number',
  scope: 'target',
  summary: 'A bound should be inside the 64-bit range.',
  why: 'OpenAPI and Protobuf converters write the range of int64 as bounds, which tell the model nothing. Reports differ on which models and values fail.',
  limits: ['hugeNumbers'],
  example: () =>
    inParameter('id', { type: 'integer', maximum: TOO_LARGE }, { type: 'integer' }, 'openai-chat'),

  triggers: KEYWORDS,
  schema({ index, limits, report }) {
    for (const keyword of KEYWORDS) {
      for (const node of index.with(keyword)) {
        if (Math.abs(asNumber(node.schema[keyword]) ?? 0) < TOO_LARGE) continue;
        report({
          at: pathOf(node, keyword),
          fact: limits.hugeNumbers,
          message: `The ${quote(keyword)} of ${describeNode(node)} is at or beyond the end of the 64-bit range.`,
          help: 'Remove it, or give a realistic value.',
        });
      }
    }
  },
});
