import { observed } from '../../model/fact.js';
import { isObject } from '../../model/json/value.js';
import { likelyMeant, quote } from '../../model/text.js';
import { propertiesOf, requiredButNotOwn } from '../../schema/query.js';
import { referencedNode } from '../../schema/references.js';
import { isUnder, pathOf, SchemaIndex, type SchemaNode } from '../../schema/schema-index.js';
import { Scopes } from '../../schema/scope.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const undeclaredRequired = defineRule({
  id: 'undeclared-required',
  scope: 'source',
  summary: 'A name in "required" must be declared in "properties".',
  why: 'The model is told to send an argument that it knows nothing about; usually a parameter was renamed or removed. Properties declared through a combinator, a condition or a reference count.',
  severity: 'error',
  evidence: [observed('probelabs/probe#569', '2026-05-28')],
  example: () =>
    inSchema(
      objectOf({ query: TEXT }, { required: ['qeury'] }),
      objectOf({ query: TEXT }, { required: ['query'] }),
    ),

  triggers: ['required'],
  schema({ index, role, report }) {
    let scopes: Scopes | undefined;
    let guesses = 0;
    for (const node of index.with('required')) {
      const missing = requiredButNotOwn(node.schema);
      // A condition on a name does not require it.
      if (missing.length === 0 || isUnder(node, ['not', 'if'])) continue;
      const scope = [...(scopes ??= new Scopes(index)).of(node)];
      if (scope.some((member) => mayDeclareAnything(member, index))) continue;
      const declared = scope.map(({ schema }) => propertiesOf(schema));
      for (const [i, name] of missing) {
        if (declared.some((properties) => Object.hasOwn(properties, name))) continue;
        const at = pathOf(node, 'required', i);
        const meant = guesses++ < MAX_GUESSES ? likelyMeant(name, declared.flatMap(Object.keys)) : undefined;
        report({
          at,
          atMost: role === 'output' ? 'warning' : undefined,
          message: `${quote(name)} is required, but no "properties" declares it.`,
          help: meant ? `Did you mean ${quote(meant)}?` : 'Declare it, or remove it from "required".',
          supersedes: [at, pathOf(node, 'required'), ...(meant ? [pathOf(node, 'properties', meant)] : [])],
        });
      }
    }
  },
});

/** Guessing compares every missing name with every declared one. */
const MAX_GUESSES = 20;

function mayDeclareAnything(node: SchemaNode, index: SchemaIndex): boolean {
  const { properties, patternProperties, propertyNames, additionalProperties, $ref } = node.schema;
  return (
    (patternProperties ?? propertyNames) !== undefined ||
    (properties === undefined && Boolean(additionalProperties)) ||
    (isObject(additionalProperties) && Object.keys(additionalProperties).length > 0) ||
    (Array.isArray(properties) && properties.length > 0) ||
    ($ref !== undefined && !referencedNode(index, node))
  );
}
