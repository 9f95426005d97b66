import { valueAt } from '../../model/json/path.js';
import { quote } from '../../model/text.js';
import { DEFINITION_KEYWORDS } from '../../schema/keywords.js';
import { referencesOf } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { limitAt } from '../../targets/matching.js';
import { META_SCHEMA } from '../evidence.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const danglingRef = defineRule({
  id: 'dangling-ref',
  scope: 'source',
  summary: 'A local "$ref" must be resolvable.',
  why: 'The parameter has no schema. This happens when a schema is cut out of a larger document without its definitions. Some providers accept it; others refuse it.',
  severity: 'warning',
  limits: ['danglingRef', 'outputSchemaRef'],
  evidence: [META_SCHEMA],
  example() {
    const properties = { folder: { $ref: '#/$defs/Folder' } };
    return inSchema(objectOf(properties), objectOf({ folder: TEXT }));
  },

  triggers: ['$ref'],
  schema({ index, root, role, limits, report }) {
    for (const { node, ref, resolution } of referencesOf(index)) {
      if (resolution.kind !== 'dangling') continue;
      const at = pathOf(node, '$ref');
      const name = ref.split('/').at(-1) ?? '';
      const home = DEFINITION_KEYWORDS.find((keyword) => valueAt(root, [keyword, name]) !== undefined);
      report({
        at,
        fact:
          (role === 'output' ? limits.outputSchemaRef : undefined) ??
          limitAt(limits.danglingRef, node, index),
        message: `Reference ${quote(ref)} cannot be resolved in this schema.`,
        help: home
          ? `Did you mean ${quote(`#/${home}/${name}`)}?`
          : 'Add the definition, or inline the schema.',
        supersedes: [at],
      });
    }
  },
});
