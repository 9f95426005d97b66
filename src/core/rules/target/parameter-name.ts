import { quote } from '../../model/text.js';
import { propertiesOf } from '../../schema/query.js';
import { pathOf } from '../../schema/schema-index.js';
import { KEYWORDS } from '../../schema/vocabulary.js';
import { namePattern } from '../../targets/limits.js';
import { inSchema, objectOf, TEXT } from '../example.js';
import { nameFault } from '../name-fault.js';
import { defineRule } from '../rule.js';

export const parameterName = defineRule({
  id: 'parameter-name',
  scope: 'target',
  summary: "A top-level parameter's name must match the target's pattern.",
  why: 'Names taken from HTTP APIs, such as "$filter" and "tags[]", are refused. Adapting a file never renames a parameter, because the code that receives the call depends on it. The library\'s "prepare" does, because it restores the call.',
  limits: ['parameterNames', 'reservedParameters'],
  example: () => inSchema(objectOf({ $filter: TEXT }), objectOf({ filter: TEXT }), 'anthropic'),

  schema({ index, root, limits: { parameterNames: fact, reservedParameters: reserved }, report }) {
    for (const name of reserved?.names ?? []) {
      for (const node of index.with('properties')) {
        const names = propertiesOf(node.schema);
        if (!(name in names) || !((reserved?.beside ?? name) in names)) continue;
        if (reserved?.only && node.parent) continue;
        const message = `Parameter name ${quote(name)} is ${KEYWORDS.includes(name) ? 'also a keyword' : 'reserved'}.`;
        report({
          at: pathOf(node, 'properties', name),
          fact: reserved,
          message,
          help: 'Rename the parameter.',
        });
      }
    }
    if (!fact) return;
    const pattern = namePattern(fact);
    for (const name in propertiesOf(root)) {
      if (pattern.test(name)) continue;
      report({
        at: ['properties', name],
        fact,
        message: `Parameter name ${quote(name)} ${nameFault(name, fact)}.`,
        constraint: `top-level parameter names must match ${pattern.source}`,
        help: 'Rename the parameter.',
      });
    }
  },
});
