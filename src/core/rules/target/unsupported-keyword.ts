import { unique } from '../../model/collections.js';
import { own, type JsonObject } from '../../model/json/value.js';
import { capitalise, quote } from '../../model/text.js';
import { camelCase } from '../../schema/keywords.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { KEYWORDS } from '../../schema/vocabulary.js';
import { isRefusedMember, keywordLimit, type Limits } from '../../targets/limits.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

export const unsupportedKeyword = defineRule({
  id: 'unsupported-keyword',
  scope: 'target',
  summary: 'A schema must use only the keywords that the target accepts.',
  why: 'Strict modes and the OpenAPI dialect each support a subset of JSON Schema, and refuse other keywords instead of ignoring them.',
  limits: ['keywords'],
  adaptable: true,
  example: () =>
    inParameter(
      'limit',
      { type: 'integer', maximum: 50 },
      { type: 'integer', description: 'At most 50.' },
      'anthropic:strict',
    ),

  schema({ index, dialect, limits, allLimits, report }) {
    // "if" must come before the "then" and "else" that it supersedes.
    for (const keyword of unique(['if', ...index.byKeyword.keys()])) {
      const name = dialect === 'openapi' ? camelCase(keyword) : keyword;
      const fact = keywordLimit(limits.keywords, name);
      if (!fact) continue;
      for (const node of index.with(keyword)) {
        // That dialect's SDKs dump every unset field as null, and drop it again before sending.
        if (dialect === 'openapi' && node.schema[keyword] === null) continue;
        const at = pathOf(node, keyword);
        report({
          at,
          fact,
          message: `${capitalise(describeNode(node))} uses ${quote(keyword)}.`,
          help:
            adviceFor(name, node.schema, allLimits) ??
            (isInert(name) ? 'Remove it.' : 'Remove it, and state the constraint in the description.'),
          supersedes: own(DEPENDANTS, name)?.map((dependant) => pathOf(node, dependant)),
          // A condition contains only a partial schema, which would cause more errors.
          supersedesInside:
            CONDITIONS.includes(name) || (fact.severity === 'error' && !CONTENTS_SURVIVE.includes(name)),
        });
      }
    }
  },
});

const INLINE = 'Inline each definition where it is used.';
export const ADVICE: Record<string, string> = {
  oneOf: 'Use "anyOf".',
  allOf: 'Merge its members into one schema.',
  const: 'Use an "enum" with one member.',
  prefixItems: 'Give "items" one schema that matches every position.',
  $ref: INLINE,
  $defs: INLINE,
  definitions: INLINE,
};

function adviceFor(keyword: string, schema: JsonObject, limits: Limits): string | undefined {
  if (keyword === 'const' && limits.enumMembers?.some((fact) => isRefusedMember(schema.const ?? null, fact)))
    return 'Remove it, and state the value in the description.';
  const mindsSibling = (key: string): boolean => key !== keyword && !!keywordLimit(limits.anyOfSiblings, key);
  if (keyword === 'oneOf' && Object.keys(schema).some(mindsSibling))
    return 'Use "anyOf", and move the keywords next to it into each branch.';
  return own(ADVICE, keyword);
}

const CONDITIONS = ['if', 'then', 'else'];

/** Keywords that are wrong or missing only because of another. */
const DEPENDANTS: Record<string, string[]> = { if: ['then', 'else'], prefixItems: ['items'], not: ['type'] };

/** The contents of these keywords remain when the advice is followed, so their problems still matter. */
const CONTENTS_SURVIVE = ['oneOf', '$defs', 'definitions'];

function isInert(keyword: string): boolean {
  return /^(\$|x-)/.test(keyword) || keyword === 'additionalProperties' || !KEYWORDS.includes(keyword);
}
