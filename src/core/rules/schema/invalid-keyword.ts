import { unique } from '../../model/collections.js';
import { valueAt } from '../../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { SUBSCHEMA_KEYWORDS, TYPE_NAMES } from '../../schema/keywords.js';
import { olderDraft } from '../../schema/query.js';
import { IRREGULAR, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import {
  fitsKeyword,
  fitsWithMembers,
  KEYWORD_SHAPES,
  SCHEMA,
  STRING,
  type Shape,
} from '../../schema/shapes.js';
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
  triggers: [IRREGULAR],
  outranks: ['undeclared-required'],
  example: () => inSchema({ type: 'object', properties: [] }, objectOf({})),

  schema({ index, root, limits, report }) {
    for (const [keyword, nodes] of index.deviations.malformed) {
      const shape = KEYWORD_SHAPES.get(keyword) as Shape;
      for (const node of nodes) {
        const value = node.schema[keyword] ?? null;
        if (isReportedElsewhere(keyword, value, root)) continue;
        const members = badMembers(node, keyword, shape);
        const isUnsetAtRoot =
          value === null && node.schema === root && ['properties', 'required'].includes(keyword);
        if (members.length > 0) members.forEach((member) => report(member));
        else
          report({ ...badValue(node, keyword, shape), fact: isUnsetAtRoot ? limits.nullAtRoot : undefined });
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

function badValue(node: SchemaNode, keyword: string, shape: Shape): RuleDiagnostic {
  const at = pathOf(node, keyword);
  const value = node.schema[keyword] ?? null;
  const holds = SUBSCHEMA_KEYWORDS['json-schema'].get(keyword);
  const diagnostic = {
    at,
    supersedes: [at],
    message: `${quote(keyword)} must be ${shape.description}, not ${quote(value)}.`,
  };
  if (value === null)
    return { ...diagnostic, help: 'Omit the keyword instead.', fix: [{ op: 'remove', path: at }] };
  const takesObject = holds === 'named' || (keyword === 'items' && node.schema.additionalItems === undefined);
  if (Array.isArray(value) && value.length === 0 && takesObject) {
    return { ...diagnostic, help: 'Write {}.', fix: [{ op: 'set', path: at, value: {} }] };
  }
  if (Array.isArray(value) && unique(value).length < value.length && shape.fits(unique(value))) {
    return {
      ...diagnostic,
      help: 'Remove the duplicates.',
      fix: [{ op: 'set', path: at, value: unique(value) }],
    };
  }
  if (typeof value !== 'string') {
    return {
      ...diagnostic,
      help: shape === STRING && typeof value !== 'object' ? 'Put it in quotes.' : undefined,
    };
  }
  if (keyword === 'required' && /^(true|false)$/.test(value)) {
    return {
      ...diagnostic,
      help: 'Remove it, and list required names in the "required" of the enclosing object.',
    };
  }
  if (shape.fits([value])) return { ...diagnostic, help: `Write [${quote(value)}].` };
  if (TYPE_NAMES.includes(value)) return { ...diagnostic, help: `Write {"type": ${quote(value)}}.` };
  return {
    ...diagnostic,
    help: /^(-?[\d.]+|true|false)$/.test(value) ? 'Write it without quotes.' : undefined,
  };
}

function badMembers(node: SchemaNode, keyword: string, { fits, member }: Shape): RuleDiagnostic[] {
  const value = node.schema[keyword];
  // A list where an object belongs, or the reverse, is one mistake.
  if (!member || !(Array.isArray(value) || isObject(value)) || fits({}) !== isObject(value)) return [];
  const members = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return members.flatMap(([key, item]) =>
    fitsWithMembers(member, item) ? [] : badMember(node, keyword, key, member),
  );
}

function badMember(node: SchemaNode, keyword: string, key: string | number, shape: Shape): RuleDiagnostic {
  const at = pathOf(node, keyword, key);
  const value = valueAt(node.schema, [keyword, key]) ?? null;
  const subject =
    typeof key === 'string' ? `${quote(key)} in ${quote(keyword)}` : `Each item of ${quote(keyword)}`;
  const diagnostic = {
    at,
    supersedes: [at],
    message: `${subject} must be ${shape.description}, not ${quote(value)}.`,
  };
  if (shape !== SCHEMA) return diagnostic;
  if (keyword === 'properties' && typeof key === 'string' && fitsKeyword(key, value)) {
    return { ...diagnostic, help: 'If it is meant as a keyword, move it out of "properties".' };
  }
  const type = typeof value === 'string' ? meantType(value) : undefined;
  return { ...diagnostic, help: `Write an object, such as {"type": ${quote(type ?? 'string')}}.` };
}
