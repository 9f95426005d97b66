import { canRefuse } from '../../src/core/rules/refusing.js';
import { RULES } from '../../src/core/rules/registry.js';
import type { Omission } from './without-properties.js';

const ADVISORY_RULES = RULES.filter((rule) => !canRefuse(rule)).map(({ id }) => id);

/**
 * `prepare` shares its rules and facts with `lint`, but shows only the headlines of errors. The rest would take it
 * past its 70 kB, and a bundler cannot drop a property by itself. No other build leaves anything out.
 * __tests__/library/package.test.ts checks that it answers as the sources do, for each rule and each target.
 */
export const UNUSED_BY_PREPARE: Omission[] = [
  // The entries of the manual.
  { files: /src\/core\/rules\//, properties: ['summary', 'why', 'evidence', 'example'] },
  // The addresses and dates of facts.
  { files: /src\/core\/(rules|targets)\//, argumentsOf: ['documented', 'observed', 'unconfirmed'] },
  // The advice below a headline.
  { files: /src\/core\/(formats|targets|read|rules)\//, properties: ['help', 'hint', 'note', 'related'] },
  // What only the grouping and the marks of findings read.
  {
    files: /src\/core\/(read|rules)\//,
    properties: ['supersedes', 'supersedesInside', 'outranks', 'fixable', 'adaptable'],
  },
  // The hooks of rules that never report an error. Each rule's file is named for its id.
  {
    files: new RegExp(`src/core/rules/\\w+/(${ADVISORY_RULES.join('|')})\\.ts$`),
    properties: ['tool', 'schema', 'request'],
  },
  // The validator's reasons, in place of which validation-error.ts words its own.
  {
    files: /@cfworker\/json-schema\/.*\/validate\.js/,
    properties: ['error', 'keyword', 'keywordLocation', 'instanceLocation'],
  },
];
