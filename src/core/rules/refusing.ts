import { factsIn } from '../targets/limits.js';
import { TARGETS } from '../targets/registry.js';
import type { Rule } from './rule.js';

/** Whether a rule can report an error, by its own severity or by the facts of some target. */
export function canRefuse({ severity, limits: keys = [] }: Rule): boolean {
  const facts = keys.flatMap((key) => TARGETS.flatMap(({ limits }) => factsIn(limits[key])));
  return severity === 'error' || facts.some((fact) => fact.severity === 'error');
}
