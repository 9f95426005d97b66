import { RULE_IDS, type RuleId } from '../model/rule-id.js';
import { unknownName } from '../model/unknown-name.js';
import { fileParameter } from './directory/file-parameter.js';
import { missingOutputSchema } from './directory/missing-output-schema.js';
import { mixedHttpMethods } from './directory/mixed-http-methods.js';
import { requiredAnnotation } from './directory/required-annotation.js';
import { contradictoryHints } from './meaning/contradictory-hints.js';
import { missingHints } from './meaning/missing-hints.js';
import { unknownToolReference } from './meaning/unknown-tool-reference.js';
import { adaptFallback } from './request/adapt-fallback.js';
import type { Rule } from './rule.js';
import { RUNNING_RULES } from './running.js';
import { SOURCE_RULES } from './sources.js';
import { VALIDITY_GROUPS } from './validity.js';

/** The sections of the rules page. The order means nothing to a run. */
export const RULE_GROUPS: Readonly<Record<string, readonly Rule[]>> = {
  ...VALIDITY_GROUPS,
  Directories: [requiredAnnotation, mixedHttpMethods, fileParameter, missingOutputSchema],
  Meaning: [unknownToolReference, contradictoryHints, missingHints],
  'Adapting, fixing and syncing': [adaptFallback, ...RUNNING_RULES],
  'Sources that are run': SOURCE_RULES,
};

export const RULES: readonly Rule[] = Object.values(RULE_GROUPS).flat();

const BY_ID = new Map<string, Rule>(RULES.map((rule) => [rule.id, rule]));

export function ruleNamed(id: string): Rule | undefined {
  return BY_ID.get(id);
}

/** A test ensures that every id has its rule. */
export function ruleOf(id: RuleId): Rule {
  return BY_ID.get(id) as Rule;
}

export function unknownRule(id: string): string {
  return unknownName('rule', id, RULE_IDS);
}
