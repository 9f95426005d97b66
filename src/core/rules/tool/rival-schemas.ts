import { isObject, own } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { ABOUT, inFile, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const rivalSchemas = defineRule({
  id: 'rival-schemas',
  scope: 'target',
  summary: 'A declaration must give its schema in one field only.',
  why: '"parameters" excludes "parametersJsonSchema", and "response" excludes "responseJsonSchema".',
  limits: ['rivalSchemas'],
  example() {
    const declaration = { ...ABOUT, parametersJsonSchema: objectOf({}) };
    return inFile(
      { functionDeclarations: [{ ...declaration, parameters: objectOf({}) }] },
      { functionDeclarations: [declaration] },
    );
  },

  tool({ tool: { origin }, entry, limits, report }) {
    for (const { path } of entry ? origin.extras : []) {
      const key = String(path.at(-1));
      const part = own(origin.format.fields, key)?.holds;
      const first = part && part !== 'envelope' && origin.parts[part];
      if (!first || !isObject(entry?.[key])) continue;
      report({
        at: path,
        fact: limits.rivalSchemas,
        message: `${quote(key)} is set as well as ${quote(String(first.at(-1)))}.`,
        help: 'Remove one of them.',
      });
    }
  },
});
