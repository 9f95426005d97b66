import { isObject, type JsonObject } from '../../model/json/value.js';
import { capitalise, quote } from '../../model/text.js';
import { hasType } from '../../schema/query.js';
import { IRREGULAR, describeNode, pathOf } from '../../schema/schema-index.js';
import { META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

/** The fields that contain a tool's schema in some format. */
const SCHEMA_FIELD = /^((in|out)put_?schema|json(_?schema)?|schema|parameters(_?json_?schema)?)$/i;

export const wrappedSchema = defineRule({
  id: 'wrapped-schema',
  scope: 'source',
  summary: 'A schema must not be wrapped in a second one.',
  why: 'It happens when a whole schema is given to something that expects only the parameters, or a whole tool to something that expects the schema. The real parameters are then one level too deep, and the model does not get them.',
  severity: 'error',
  evidence: [META_SCHEMA],
  outranks: ['bare-property-map', 'invalid-keyword', 'misplaced-parameter', 'root-type'],
  example: () => inSchema(objectOf(objectOf({ query: TEXT })), objectOf({ query: TEXT })),

  triggers: [IRREGULAR],
  schema({ index, root, role, report }) {
    for (const node of index.withMalformed('properties')) {
      const { properties } = node.schema;
      if (!isObject(properties) || !isWholeSchema(properties)) continue;
      report({
        at: pathOf(node, 'properties'),
        message: `${capitalise(describeNode(node))} is wrapped twice: its "properties" contains a whole schema, not the parameters.`,
        help: 'Remove the outer level, and use the inner schema in its place.',
        supersedes: [pathOf(node, 'properties')],
        supersedesInside: true,
      });
    }
    if (root.properties !== undefined) return;
    const key = index.deviations.foreign.find((each) => {
      const inner = root[each];
      return SCHEMA_FIELD.test(each) && isObject(inner) && isWholeSchema(inner);
    });
    // Next to other schemas it is one of several parameters, which lack their "properties".
    if (key === undefined || Object.keys(root).some((each) => each !== key && isObject(root[each]))) return;
    report({
      at: [],
      atMost: role === 'output' || hasType(root, 'object') ? 'warning' : undefined,
      message: `The schema is wrapped twice: the real one is inside ${quote(key)}, so it declares no parameters.`,
      help: `Use the value of ${quote(key)} as the schema.`,
      supersedes: [[]],
      supersedesInside: true,
    });
  },
});

/** A map of parameters can have a "type" too, but that is then a schema and not a string. */
function isWholeSchema({ type, properties }: JsonObject): boolean {
  if (typeof type !== 'string' || type.toLowerCase() !== 'object' || !isObject(properties)) return false;
  return Object.values(properties).every((each) => isObject(each) || typeof each === 'boolean');
}
