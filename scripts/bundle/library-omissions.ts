import { canRefuse } from '../../src/core/rules/refusing.js';
import { ruleNamed } from '../../src/core/rules/registry.js';
import type { Omission } from './without-properties.js';

// __tests__/library/package.test.ts checks that the bundles still answer as the sources do.

/** The library has no `explain`, so it needs no rule's manual entry and no fact's address. */
export const MANUAL: Omission[] = [
  { files: /src\/core\/rules\//, keys: (id) => (id ? ['summary', 'why', 'evidence', 'example'] : []) },
  { files: /src\/core\/(rules|targets)\//, keys: () => [], calls: ['documented', 'observed', 'unconfirmed'] },
];

/** `prepare` reports only errors of the tools as they are sent, without advice or fixes. */
export const NOT_FOR_PREPARE: Omission[] = [
  ...MANUAL,
  { files: /src\/core\/(formats|targets|read|rules)\//, keys: () => ['help', 'hint', 'note', 'related'] },
  { files: /src\/core\/targets\//, keys: () => ['title', 'via'] },
  { files: /src\/core\/write\/write-document/, keys: () => ['leftovers'] },
  // Adapting makes the fix of this one rule itself.
  {
    files: /src\/core\/(read|rules)\/(?!schema\/bare-property-map)/,
    keys: () => ['fix', 'fixable', 'adaptable'],
  },
  { files: /src\/core\/rules\//, keys: unusedHooksOf },
  // The validator words its own reasons.
  {
    files: /@cfworker\/json-schema\/.*\/validate\.js/,
    keys: () => ['error', 'keyword', 'keywordLocation', 'instanceLocation'],
  },
  { files: /meta-schema\.generated/, keys: () => ['schemaPath', 'params'] },
];

function unusedHooksOf(id = ''): string[] {
  const rule = ruleNamed(id);
  if (rule && !canRefuse(rule)) return ['tool', 'schema', 'request'];
  return rule?.scope === 'source' ? ['tool'] : [];
}
