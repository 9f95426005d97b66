import { groupBy } from '../core/model/collections.js';
import { isUnreported, type Evidence } from '../core/model/fact.js';
import type { Rule } from '../core/rules/rule.js';
import { factsIn } from '../core/targets/limits.js';
import { ALL_TARGETS } from '../core/targets/registry.js';
import { describeFact, inWords } from './describe-fact.js';

/** One fact behind a rule, and who it is about. */
export interface Enforcement {
  who: string;
  severity: string;
  /** What exactly is limited, and when. */
  detail: string;
  evidence: Evidence;
}

/** The targets that enforce a rule, read from their limits so that it cannot differ from what is checked. */
export function enforcementsOf({ limits = [], evidence = [], severity = 'error' }: Rule): Enforcement[] {
  const held = limits.flatMap((key) =>
    ALL_TARGETS.flatMap((target) =>
      [target.limits[key], target.unreported[key]].flatMap(factsIn).map((fact) => ({ key, target, fact })),
    ),
  );
  const rows = groupBy(held, ({ key, fact }) => JSON.stringify([key, fact]));
  return [
    ...evidence.map((source) => ({ who: 'every format', severity, detail: '', evidence: source })),
    ...[...rows.values()].flatMap((row) => {
      const targets = row.map(({ target }) => target);
      // A variant has the limits of its plain target unless it says otherwise.
      const who = targets
        .filter(({ strict, plain }) => !strict || !targets.includes(plain))
        .map(({ id }) => id);
      return row.slice(0, 1).map(({ key, fact }) => ({
        who: who.join(', '),
        severity: isUnreported(fact) ? 'off' : fact.severity,
        detail: describeFact(fact, limits.length > 1 ? inWords(key) : undefined),
        evidence: fact.evidence,
      }));
    }),
  ];
}

export function describeBehaviour({ severity, limits, fixable, adaptable }: Rule): string {
  const base =
    severity === undefined
      ? 'Severity depends on the provider'
      : `Default: ${severity}${limits ? ', unless a provider says otherwise' : ''}`;
  return [
    `${base}.`,
    fixable && '`check --fix` corrects it where only one correction is possible.',
    adaptable && '`--adapt` rewrites it.',
  ]
    .filter(Boolean)
    .join(' ');
}
