import type { Fact } from '../../model/fact.js';
import type { JsonObject } from '../../model/json/value.js';
import { capitalise, quoteAll } from '../../model/text.js';
import { referencedNode, referencesOf } from '../../schema/references.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { keywordLimit } from '../../targets/limits.js';
import { closedObjectOf, inSchema, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const refSiblings = defineRule({
  id: 'ref-siblings',
  scope: 'target',
  summary: '"$ref" must have no other keywords next to it, if the target forbids them.',
  why: 'Even a description next to it is refused, and Pydantic writes one for every documented field.',
  limits: ['refSiblings', 'refClashes'],
  adaptable: true,
  example() {
    const [reference, description] = [{ $ref: '#/$defs/Folder' }, 'Where to look.'];
    const around = (folder: JsonObject): JsonObject => ({
      ...closedObjectOf({ folder }),
      $defs: { Folder: TEXT },
    });
    return inSchema(
      around({ ...reference, description }),
      around({ anyOf: [reference], description }),
      'openai-chat:strict',
    );
  },

  triggers: ['$ref'],
  schema({ index, limits, report }) {
    for (const { node } of referencesOf(index)) {
      const definition = referencedNode(index, node)?.schema ?? {};
      const factFor = (key: string): Fact | undefined =>
        keywordLimit(limits.refSiblings, key) ??
        (key in definition && limits.refClashes?.keywords.includes(key) ? limits.refClashes : undefined);
      const siblings = Object.keys(node.schema).filter((key) => key !== '$ref' && factFor(key));
      const [first] = siblings;
      // A root without a type has already been reported.
      if (first === undefined || (!node.parent && node.schema.type === undefined)) continue;
      report({
        at: pathOf(node, '$ref'),
        fact: factFor(first),
        message: `${capitalise(describeNode(node))} has ${quoteAll(siblings)} next to "$ref".`,
        help: node.parent ? 'Wrap the reference as "anyOf": [{"$ref": …}].' : 'Inline the definition.',
      });
    }
  },
});
