import { isObject, type JsonObject } from '../../model/json/value.js';
import { capitalise, quoteAll } from '../../model/text.js';
import { isBarePropertyMap } from '../../schema/query.js';
import { IRREGULAR, describeNode, pathOf } from '../../schema/schema-index.js';
import { isMisplacedParameter, isTypedSchema } from '../../schema/vocabulary.js';
import { API_TYPES, META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const barePropertyMap = defineRule({
  id: 'bare-property-map',
  scope: 'source',
  summary: 'Parameters must be under "properties", in a schema of type "object".',
  why: 'A map of parameters is read as a schema whose keywords are all unknown, so it describes nothing. At the root providers refuse it; further down it accepts any value, which is a warning.',
  severity: 'error',
  evidence: [META_SCHEMA, ...API_TYPES],
  fixable: true,
  outranks: ['boolean-required', 'undeclared-required'],
  example: () => inSchema({ query: TEXT }, objectOf({ query: TEXT })),

  triggers: [IRREGULAR],
  schema({ index, role, allLimits, report }) {
    for (const node of index.nodes) {
      const { schema, parent } = node;
      if (typeof schema.type === 'string') continue;
      const isInputRoot = !parent && role === 'input';
      if (!(isInputRoot ? isBarePropertyMap(schema) : isNestedMap(schema))) continue;
      const at = pathOf(node);
      const keys = Object.keys(schema);
      const except = keys.filter(
        (key) => !isObject(schema[key]) || key.startsWith('$') || key === 'additionalProperties',
      );
      const hasOneAnswer = except.every((key) => OBJECT_KEYWORDS.includes(key));
      report({
        at,
        atMost: isInputRoot ? undefined : 'warning',
        message: `${capitalise(describeNode(node))} lists ${quoteAll(keys.filter((key) => !except.includes(key)))} outside "properties", so it declares no parameters.`,
        help: `Write {"type": "object", "properties": {…}${allLimits.unclosedObject ? ', "required": […], "additionalProperties": false' : ''}}.`,
        supersedesInside: isInputRoot,
        supersedes: ['type', ...keys].map((key) => [...at, key]),
        fix: hasOneAnswer ? [{ op: 'wrap', path: at, except }] : undefined,
      });
    }
  },
});

const OBJECT_KEYWORDS = ['required', 'additionalProperties', 'description', 'title', '$schema', '$defs'];

/** Below the root a schema may well lack a type, so every key must look like a parameter. */
function isNestedMap(schema: JsonObject): boolean {
  const members = Object.entries(schema).filter(
    ([key, value]) => isObject(value) || !OBJECT_KEYWORDS.includes(key),
  );
  return (
    members.some(([key, value]) => isMisplacedParameter(key, value)) &&
    members.every(([, value]) => isTypedSchema(value))
  );
}
