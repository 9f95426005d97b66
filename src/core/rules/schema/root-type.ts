import type { Edit } from '../../model/edit.js';
import { NO_ARGUMENTS_HINT } from '../../model/format.js';
import { isObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { TYPE_NAMES } from '../../schema/keywords.js';
import { hasType } from '../../schema/query.js';
import { meantType } from '../../schema/type-names.js';
import { IRREGULAR } from '../../schema/schema-index.js';
import { API_TYPES } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const rootType = defineRule({
  id: 'root-type',
  scope: 'source',
  summary: 'The root of an input schema must have "type": "object".',
  why: 'Arguments are always an object, and providers require an explicit type, even next to "$ref" or a union. Some accept an empty schema.',
  severity: 'error',
  limits: ['emptySchema', 'rootUnionBranches'],
  evidence: API_TYPES,
  fixable: true,
  outranks: ['unknown-type', 'invalid-keyword'],
  example: () => inSchema({ properties: { query: TEXT } }, objectOf({ query: TEXT })),

  triggers: [IRREGULAR],
  schema({ root, role, dialect, limits, allLimits, report }) {
    const { type } = root;
    if (type === 'object' || role === 'output') return;
    // That dialect's "nullable" reads as a list of types.
    if (dialect === 'openapi' && hasType(root, 'object')) return;
    // Another rule reports a misspelt name. This rule applies after that is fixed.
    if (typeof type === 'string' && !TYPE_NAMES.includes(type) && meantType(type) === 'object') return;
    if (type === undefined && limits.rootUnionBranches && (root.anyOf ?? root.oneOf)) return;
    const at = ['type'];
    if (type !== undefined) {
      const message = `The schema's root has type ${quote(type)}, but it must be "object".`;
      const isObjectMeant = hasType(root, 'object') || isObject(root.properties);
      const help = isObjectMeant
        ? 'Write "type": "object".'
        : 'Make the value a parameter: {"type": "object", "properties": {"value": {…}}}.';
      return report({ at, message, help, supersedes: [at] });
    }
    const addType: Edit = { op: 'set', path: at, value: 'object' };
    const addNoParameters: Edit = { op: 'set', path: ['properties'], value: {} };
    const close: Edit[] = allLimits.unclosedObject
      ? [{ op: 'set', path: ['additionalProperties'], value: false }]
      : [];
    const isAnnotationOnly = Object.keys(root).every((key) =>
      ['$schema', 'title', 'description'].includes(key),
    );
    report({
      at,
      fact: Object.keys(root).length === 0 ? limits.emptySchema : undefined,
      message: 'The schema\'s root does not have "type": "object".',
      help: isAnnotationOnly
        ? `${NO_ARGUMENTS_HINT}${close.length > 0 ? ' Add "additionalProperties": false.' : ''}`
        : 'Add "type": "object".',
      supersedes: [at],
      fix: isAnnotationOnly
        ? [addType, addNoParameters, ...close]
        : isObject(root.properties)
          ? [addType]
          : undefined,
    });
  },
});
