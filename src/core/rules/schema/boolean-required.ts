import type { Edit } from '../../model/edit.js';
import type { Path } from '../../model/json/path.js';
import { IRREGULAR, describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const booleanRequired = defineRule({
  id: 'boolean-required',
  scope: 'source',
  summary: '"required" is a list of names on the object, not a flag on the parameter.',
  why: 'The flag comes from draft 3 and from OpenAPI parameters, and makes the schema invalid.',
  severity: 'error',
  evidence: [META_SCHEMA],
  fixable: true,
  example: () =>
    inSchema(
      objectOf({ query: { ...TEXT, required: true } }),
      objectOf({ query: TEXT }, { required: ['query'] }),
    ),

  triggers: [IRREGULAR],
  schema({ index, report }) {
    for (const node of index.withMalformed('required')) {
      const flag = node.schema.required;
      if (typeof flag !== 'boolean') continue;
      const at = pathOf(node, 'required');
      const object = node.keyword === 'properties' ? node.parent : undefined;
      report({
        at,
        message: `"required" must be a list of names, not ${flag}.`,
        help:
          flag && object
            ? `Remove it, and list ${describeNode(node)} in the "required" of the enclosing object.`
            : 'Remove it; a parameter is optional unless "required" lists it.',
        supersedes: flag ? [at, pathOf(node)] : [at],
        fix: object && fixFor(flag, String(node.key), at, object),
      });
    }
  },
});

function fixFor(flag: boolean, name: string, at: Path, object: SchemaNode): Edit[] | undefined {
  const { required = [] } = object.schema;
  const remove: Edit = { op: 'remove', path: at };
  const isListed = Array.isArray(required) && required.includes(name);
  if (flag === isListed) return [remove];
  // A flag that contradicts the list is ambiguous, and an invalid list must be corrected first.
  if (isListed || !Array.isArray(required)) return undefined;
  return [remove, { op: 'append', path: pathOf(object, 'required'), value: name }];
}
