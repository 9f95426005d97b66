import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RULES } from '../../src/core/rules/registry.js';
import { VALIDITY_RULES } from '../../src/core/rules/validity.js';
import { IRREGULAR, SchemaIndex } from '../../src/core/schema/schema-index.js';
import { TARGETS } from '../../src/core/targets/registry.js';
import { brokenSchemas, inputSchemas } from '../support/schema-arbitraries.js';
import { closed, object, text } from '../support/tools.js';

const SCHEMAS = [
  object({ a: text }),
  closed({ a: { type: 'array', items: text }, required: text, b: { type: 'null' } }),
  ...fc.sample(fc.oneof(inputSchemas, brokenSchemas), { seed: 3, numRuns: 100 }),
];
// Small schemas lack most triggers, so each subschema is tried alone, as a parameter.
const INDEXES = SCHEMAS.flatMap((root) => new SchemaIndex(root).nodes.slice(0, 6))
  .flatMap(({ schema }) => [schema, object({ a: schema })])
  .map((schema) => new SchemaIndex(schema));

test.each(RULES.filter(({ triggers }) => triggers))('$id reports nothing without its triggers', (rule) => {
  const has = (index, trigger) => (trigger === IRREGULAR ? index.isIrregular : index.byKeyword.has(trigger));
  const skipped = INDEXES.filter((index) => !rule.triggers.some((trigger) => has(index, trigger)));
  const reported = [];
  const report = (diagnostic) => reported.push(diagnostic);
  for (const { limits } of TARGETS)
    for (const index of skipped) {
      const { root, dialect } = index;
      rule.schema({ index, root: root.schema, role: 'input', dialect, limits, allLimits: limits, report });
    }
  expect(skipped).not.toEqual([]);
  expect(reported).toEqual([]);
});

test('every rule that can report an error in a request is among those that prepare runs', () => {
  const others = RULES.filter((rule) => !VALIDITY_RULES.includes(rule) && rule.scope !== 'run');
  // A directory reviews a server, and gets no request.
  const isSet = (key) => TARGETS.some(({ limits }) => limits[key]);
  const refusing = others.filter(({ severity, limits }) => severity === 'error' || limits?.some(isSet));
  expect(refusing.map(({ id }) => id)).toEqual([]);
});
