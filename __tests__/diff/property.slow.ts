import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv/dist/2020.js';
import { compareSchemas } from '../../src/core/diff/schemas/compare-schemas.js';
import { forAjv, randomSchemas } from './random-schemas.js';

const SEED = Number(process.env.DIFF_SEED ?? 1);
const PAIRS = Number(process.env.DIFF_PAIRS ?? 120);
const VALUES = 300;

const ajv = new Ajv({ strict: false, validateSchema: false, meta: false, code: { optimize: false } });
// Its tracking of evaluated properties, which no random schema needs, throws on some of them.
ajv.opts.unevaluated = false;

/** A call that used a name before any schema declared it does not count, so such a pair has no verdict to test. */
const declaresNewName = ({ kind, message }) =>
  kind === 'parameter-renamed' || /parameter .* was added/.test(message);

describe.each(['input', 'output'] as const)('random pairs of %s schemas, against Ajv', (role) => {
  test('every example is valid, no breaking change is called compatible, and few are unsure', () => {
    const random = randomSchemas(role === 'input' ? SEED : -SEED);
    const values = Array.from({ length: VALUES }, random.value);
    const verdicts = { breaking: 0, unsure: 0, compatible: 0 };
    for (let i = 0; i < PAIRS; i++) {
      const pair = random.pair();
      const [before, after] = [pair.before, pair.after].map((schema) => ajv.compile(forAjv(schema)));
      const breaks = (value) =>
        role === 'input' ? before(value) && !after(value) : after(value) && !before(value);
      const changes = compareSchemas(pair, role);
      const fail = (fault, value) => expect({ fault, value, ...pair, changes }).toBeUndefined();

      for (const { breaking, example, kind } of changes) {
        if (example !== undefined && !(breaking && breaks(example)))
          fail('the example is not valid', example);
        if (breaking && example === undefined && !/^(parameter|alternative)-(removed|renamed)$/.test(kind))
          fail('a break has no example', kind);
      }
      if (changes.some(({ breaking }) => breaking)) verdicts.breaking++;
      else if (changes.some(({ breaking }) => breaking === null)) verdicts.unsure++;
      else {
        verdicts.compatible++;
        const broken = changes.some(declaresNewName) ? undefined : values.find(breaks);
        if (broken) fail('a break was missed', broken);
      }
      ajv.removeSchema();
    }
    expect(Math.min(verdicts.breaking, verdicts.compatible)).toBeGreaterThan(PAIRS / 5);
    expect(verdicts.unsure).toBeLessThanOrEqual(PAIRS * 0.03);
  });
});
