import { unique } from '../../model/collections.js';
import { fromPointer, valueAt } from '../../model/json/path.js';
import { asNumber, type Json, type JsonObject } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import { SUBSCHEMA_KEYWORDS, TYPE_NAMES } from '../../schema/keywords.js';
import { keywordValidators } from '../../schema/meta-schema.generated.js';
import { olderDraft } from '../../schema/query.js';
import { pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { meantType } from '../../schema/type-names.js';
import { META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

export const invalidKeyword = defineRule({
  id: 'invalid-keyword',
  scope: 'source',
  summary: "A keyword's value must have the shape that JSON Schema defines.",
  why: 'Providers validate schemas against the meta-schema. Common causes are null for a keyword that is not set, and [] for an empty object, as PHP and Lua write it.',
  severity: 'error',
  limits: ['nullAtRoot'],
  evidence: [META_SCHEMA],
  fixable: true,
  outranks: ['undeclared-required'],
  example: () => inSchema({ type: 'object', properties: [] }, objectOf({})),

  schema({ index, root, limits, report }) {
    for (const [keyword, nodes] of index.byKeyword) {
      const validate = keywordValidators.get(keyword);
      if (!validate) continue;
      for (const node of nodes) {
        const value = node.schema[keyword] ?? null;

        if (validate(asNumber(value) ?? value) || isReportedElsewhere(keyword, value, root)) continue;
        // The branches of the meta-schema each report the same mistake, so only the places are kept.
        const members = unique(
          (validate.errors ?? []).flatMap(({ instancePath }) => fromPointer(instancePath).slice(0, 1)),
        );
        const isUnsetAtRoot =
          value === null && node.schema === root && ['properties', 'required'].includes(keyword);
        if (members.length === 0)
          report({ ...badValue(node, keyword, value), fact: isUnsetAtRoot ? limits.nullAtRoot : undefined });
        for (const member of members)
          report(badMember(node, keyword, Array.isArray(value) ? Number(member) : member));
      }
    }
  },
});

function isReportedElsewhere(keyword: string, value: Json, root: JsonObject): boolean {
  if (keyword === 'type')
    return !Array.isArray(value) || (value.length > 0 && unique(value).length === value.length);
  if (keyword === 'items') return Array.isArray(value) && value.length > 0;
  if (keyword === 'required' || keyword.startsWith('exclusiveM')) return typeof value === 'boolean';
  // Older drafts allow a fragment in "$id", and have a boolean "$recursiveAnchor".
  return (
    (keyword === '$id' || keyword === '$recursiveAnchor') && value !== null && olderDraft(root) !== undefined
  );
}

const SHAPES = new Map(
  Object.entries({
    'a number': 'minimum maximum exclusiveMinimum exclusiveMaximum',
    'a number above 0': 'multipleOf',
    'a whole number, 0 or more':
      'minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains',
    'true or false': 'uniqueItems deprecated readOnly writeOnly',
    'a list': 'enum examples',
    'a list of names without repeats': 'required',
    'a type, or a list of one or more types without repeats': 'type',
    'a list of one or more schemas': 'allOf anyOf oneOf prefixItems',
    'an object that maps names to schemas':
      'properties patternProperties dependentSchemas dependencies $defs definitions',
    'an object that maps names to lists of names': 'dependentRequired',
    'a URI without a fragment': '$id',
    'a plain name': '$anchor $dynamicAnchor $recursiveAnchor',
    'an object': '$vocabulary',
  }).flatMap(([shape, keywords]) => words(keywords).map((keyword) => [keyword, shape])),
);

function badValue(node: SchemaNode, keyword: string, value: Json): RuleDiagnostic {
  const at = pathOf(node, keyword);
  const holds = SUBSCHEMA_KEYWORDS['json-schema'].get(keyword);
  const shape = SHAPES.get(keyword) ?? (holds ? 'a schema' : 'a string');
  const diagnostic = {
    at,
    supersedes: [at],
    message: `${quote(keyword)} must be ${shape}, not ${quote(value)}.`,
  };
  if (value === null)
    return { ...diagnostic, help: 'Leave the keyword out instead.', fix: [{ op: 'remove', path: at }] };
  if (Array.isArray(value) && value.length === 0 && holds === 'named') {
    return { ...diagnostic, help: 'Write {}.', fix: [{ op: 'set', path: at, value: {} }] };
  }
  if (typeof value !== 'string') {
    return {
      ...diagnostic,
      help: shape === 'a string' && typeof value !== 'object' ? 'Put it in quotes.' : undefined,
    };
  }
  if (keyword === 'required' && /^(true|false)$/.test(value)) {
    return {
      ...diagnostic,
      help: 'Remove it, and list required names in the "required" of the enclosing object.',
    };
  }
  if (shape.startsWith('a list')) return { ...diagnostic, help: `Write [${quote(value)}].` };
  if (TYPE_NAMES.includes(value)) return { ...diagnostic, help: `Write {"type": ${quote(value)}}.` };
  return {
    ...diagnostic,
    help: /^(-?[\d.]+|true|false)$/.test(value) ? 'Write it without quotes.' : undefined,
  };
}

function badMember(node: SchemaNode, keyword: string, key: string | number): RuleDiagnostic {
  const at = pathOf(node, keyword, key);
  const value = valueAt(node.schema, [keyword, key]) ?? null;
  const subject =
    typeof key === 'string' ? `${quote(key)} in ${quote(keyword)}` : `Each item of ${quote(keyword)}`;
  const shape = SUBSCHEMA_KEYWORDS['json-schema'].has(keyword)
    ? 'a schema'
    : typeof key === 'string'
      ? 'a list of names'
      : 'a string';
  const diagnostic = { at, supersedes: [at], message: `${subject} must be ${shape}, not ${quote(value)}.` };
  if (shape !== 'a schema') return diagnostic;
  if (keyword === 'properties' && typeof key === 'string' && keywordValidators.get(key)?.(value)) {
    return { ...diagnostic, help: 'If it is meant as a keyword, move it out of "properties".' };
  }
  const type = typeof value === 'string' ? meantType(value) : undefined;
  return { ...diagnostic, help: `Write an object, such as {"type": ${quote(type ?? 'string')}}.` };
}
