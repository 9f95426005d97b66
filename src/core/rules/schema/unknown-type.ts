import type { Edit } from '../../model/edit.js';
import type { Json } from '../../model/json/value.js';
import { likelyMeant, quote, quoteAll } from '../../model/text.js';
import { TYPE_NAMES } from '../../schema/keywords.js';
import { IRREGULAR, pathOf } from '../../schema/schema-index.js';
import { irregularTypesIn, isMiscased, meantType, type WrittenType } from '../../schema/type-names.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

export const unknownType = defineRule({
  id: 'unknown-type',
  scope: 'source',
  summary: '"type" must be one of the seven JSON Schema types.',
  why: 'Names from Python, Java or TypeScript, such as "int" and "dict", make the schema invalid.',
  severity: 'error',
  evidence: [META_SCHEMA],
  fixable: true,
  triggers: [IRREGULAR],
  example: () => inParameter('limit', { type: 'int' }, { type: 'integer' }),

  schema({ index, allLimits, report }) {
    for (const written of irregularTypesIn(index)) {
      const { name, node, at } = written;
      if (isMiscased(name)) continue;
      const meant = certainTypeName(written);
      const mayLeaveOut = meansAny(node.schema.type) && !allLimits.missingType;
      const otherwise: Edit[] | undefined = mayLeaveOut ? [{ op: 'remove', path: at }] : undefined;
      report({
        at,
        message: `${quote(name)} is not a JSON Schema type.`,
        help: meant ? `Write ${quote(meant)}${name === null ? ', in quotes' : ''}.` : guess(name),
        supersedes: [pathOf(node, 'type')],
        fix: meant ? [{ op: 'set', path: at, value: meant }] : otherwise,
      });
    }
  },
});

function certainTypeName({ name, node: { schema, keyword } }: WrittenType): string | undefined {
  if (name !== null) return typeof name === 'string' ? meantType(name) : undefined;
  // YAML reads an unquoted null as no value. Only among other types is it surely the type.
  const isAlternative = (keyword === 'anyOf' || keyword === 'oneOf') && Object.keys(schema).length === 1;
  return isAlternative || Array.isArray(schema.type) ? 'null' : undefined;
}

function meansAny(name: Json | undefined): boolean {
  return typeof name === 'string' && name.toLowerCase() === 'any';
}

function guess(name: Json): string {
  if (meansAny(name)) return 'To allow any value, omit "type".';
  const near = typeof name === 'string' ? likelyMeant(name, TYPE_NAMES) : undefined;
  return near ? `Did you mean ${quote(near)}?` : `Use ${quoteAll(TYPE_NAMES, 'or')}.`;
}
