import { isObject, jsonType, type Json, type JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { looksLikeObjectSchema, propertiesOf } from '../../schema/query.js';
import { IRREGULAR, describeNode, pathOf } from '../../schema/schema-index.js';
import { fitsKeyword } from '../../schema/shapes.js';
import { meantType } from '../../schema/type-names.js';
import { isBorrowedKeyword } from '../../schema/vocabulary.js';
import { API_TYPES, META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule, type RuleDiagnostic } from '../rule.js';

export const notASchema = defineRule({
  id: 'not-a-schema',
  scope: 'source',
  summary: 'A schema must describe the arguments, and not be a sample of them or a Zod object.',
  why: 'Sample values and the internal fields of a Zod object are not keywords, so the model learns nothing about the parameters. At the root providers refuse it.',
  severity: 'error',
  evidence: [META_SCHEMA, ...API_TYPES],
  outranks: ['bare-property-map', 'invalid-keyword', 'root-type'],
  example: () => inSchema({ query: 'meeting notes' }, objectOf({ query: TEXT })),

  triggers: [IRREGULAR],
  schema({ index, root, role, report }) {
    const sample = role === 'input' && root.type !== 'object' ? sampleFault(root) : sampleInProperties(root);
    if (sample) report(sample);
    for (const node of index.nodes) {
      if (!isZodObject(node.schema)) continue;
      report({
        at: pathOf(node),
        atMost: node.parent || node.schema.type === 'object' ? 'warning' : undefined,
        message: `A Zod object is sent instead of JSON Schema for ${describeNode(node)}.`,
        help: 'Convert it with z.toJSONSchema(), or give it to a function that takes Zod schemas.',
        supersedes: [pathOf(node)],
        supersedesInside: true,
      });
    }
  },
});

function isZodObject({ _def, def, '~standard': standard }: JsonObject): boolean {
  return (
    (isObject(_def) && typeof _def.typeName === 'string') ||
    (isObject(def) && isObject(standard) && standard.vendor === 'zod')
  );
}

function sampleFault(root: JsonObject): RuleDiagnostic | undefined {
  const members = Object.entries(root);
  const isData = ([key, value]: [string, Json]): boolean =>
    fitsKeyword(key, value) === undefined && !isBorrowedKeyword(key) && !/^(\$|x-|_)/.test(key);
  // Arguments may be named "title" or "type" too, so one keyword with a scalar value is no evidence of a schema.
  const isSchemaPart = ([key, value]: [string, Json]): boolean =>
    looksLikeObjectSchema(value) ||
    (isObject(value) && ['type', 'description', '$ref'].some((each) => each in value)) ||
    (key === 'type' && typeof value === 'string' && meantType(value) === 'object') ||
    ['properties', '$ref', '$schema', 'anyOf', 'oneOf', 'allOf'].includes(key);
  const first = members.find(isData) ?? members.find(([key]) => key === 'id');
  if (!first || members.some(isSchemaPart) || isZodObject(root)) return undefined;
  const [name, value] = first;
  const named = typeof value === 'string' ? meantType(value) : undefined;
  return {
    at: [],
    message: `The schema ${named ? 'only maps names to types' : 'is a sample of arguments'}, so it declares no parameters.`,
    help: `Write {"type": "object", "properties": {${quote(name)}: {"type": "${named ?? jsonType(value ?? '')}"}}}.`,
    supersedesInside: true,
  };
}

function sampleInProperties(root: JsonObject): RuleDiagnostic | undefined {
  const members = Object.entries(propertiesOf(root));
  // A type's name, or a keyword with its value, is another mistake, which "invalid-keyword" explains.
  const isValue = ([key, value]: [string, Json]): boolean =>
    !isObject(value) && !(typeof value === 'string' && meantType(value)) && !fitsKeyword(key, value);
  const first = members.find(([, value]) => typeof value !== 'boolean' && value !== null);
  if (!first || members.length < 2 || !members.every(isValue)) return undefined;
  return {
    at: ['properties'],
    message: '"properties" contains sample values, not the schemas of the parameters.',
    help: `Describe each one, as in ${quote(first[0])}: {"type": "${jsonType(first[1])}"}.`,
    supersedes: [['properties']],
    supersedesInside: true,
  };
}
