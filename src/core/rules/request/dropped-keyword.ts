import type { Path } from '../../model/json/path.js';
import { isObject, own, type Json } from '../../model/json/value.js';
import { count, listOf, quote } from '../../model/text.js';
import type { Origin, Tool } from '../../model/tool.js';
import { hasType, listAt } from '../../schema/query.js';
import { pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import type { DroppedKeywords } from '../../targets/limits.js';
import { reaches } from '../../targets/matching.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

const MAX_NAMED = 4;

const PLAIN_TYPE =
  'Give each list or object a plain "type", and make it optional instead of nullable; or also accept a string of JSON.';

const ADVICE: Record<string, string> = {
  anyOf: PLAIN_TYPE,
  oneOf: PLAIN_TYPE,
  $ref: 'Inline each definition where it is used.',
};

export const droppedKeyword = defineRule({
  id: 'dropped-keyword',
  scope: 'target',
  summary: 'Common keywords that a target drops do not constrain the model.',
  why: 'The tool is accepted, but the model may send values that the schema does not allow. Most tools have such keywords, so this is reported once for each list, at the first one.',
  limits: ['droppedKeywords'],
  example: () =>
    inParameter(
      'limit',
      { type: 'integer', maximum: 50 },
      { type: 'integer', description: 'At most 50.' },
      'ollama',
    ),

  request({ tools, indexOf, limits: { droppedKeywords = [] }, report }) {
    for (const fact of droppedKeywords) {
      const [used, users] = [new Set<string>(), new Set<Tool>()];
      let first: { tool: Tool; at: Path } | undefined;
      // If a union also accepts a string, a model that sends one makes a valid call.
      let isHarmful = false;
      for (const tool of tools) {
        if (!tool.schema) continue;
        const index = indexOf(tool.schema);
        for (const keyword of fact.keywords) {
          const nodes = index
            .with(keyword)
            .filter((each) => isLost(each, keyword, fact) && reaches(fact, each, index));
          const [node] = nodes;
          if (!node) continue;
          first ??= { tool, at: sourcePath(tool.schema, pathOf(node, keyword)) };
          isHarmful ||=
            !fact.ifStructured || nodes.some(({ schema }) => !listAt(schema, keyword).some(isString));
          used.add(keyword);
          users.add(tool);
        }
      }
      if (!first) continue;
      const keywords = listOf([...used].map(quote), 'and', MAX_NAMED);
      const messageFor = ([tool, ...others]: readonly Origin[]): string => {
        const subject = tool?.name === undefined ? 'This tool' : `Tool ${quote(tool.name)}`;
        return `${subject} ${others.length === 0 ? 'uses' : `and ${count(others.length, 'other')} use`} ${keywords}.`;
      };
      report(first.tool, {
        at: first.at,
        fact,
        atMost: isHarmful ? undefined : 'notice',
        // Targets drop different keywords, and each finding must name its own.
        key: fact.keywords.join(),
        message: messageFor([]),
        messageFor,
        help:
          own(ADVICE, fact.keywords.join()) ??
          'Also state the important constraints in the description, and check the arguments in your own code.',
        isAboutList: true,
        otherTools: [...users].slice(1).map(({ origin }) => origin),
      });
    }
  },
});

/** Whether the model misses something without the keyword. Conditions and unions at the root have their own rule. */
function isLost({ schema, parent }: SchemaNode, keyword: string, fact: DroppedKeywords): boolean {
  if (fact.ifStructured && !listAt(schema, keyword).some(isStructured)) return false;
  if (keyword !== 'additionalProperties') return parent !== undefined || keyword === '$ref';
  return isObject(schema.additionalProperties) && Object.keys(schema.additionalProperties).length > 0;
}

function isString(branch: Json): boolean {
  return isObject(branch) && hasType(branch, 'string');
}

function isStructured(branch: Json): boolean {
  return isObject(branch) && (hasType(branch, 'array') || hasType(branch, 'object') || '$ref' in branch);
}
