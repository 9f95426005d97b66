import { groupBy } from '../core/model/collections.js';
import type { Evidence, Fact } from '../core/model/fact.js';
import { figure } from '../core/model/text.js';
import type { Rule } from '../core/rules/rule.js';
import {
  factsIn,
  namePattern,
  type EnumLimit,
  type FormatLimit,
  type KeywordLimit,
  type NameLimit,
  type PatternLimit,
  type TypeLimit,
} from '../core/targets/limits.js';
import { TARGETS } from '../core/targets/registry.js';

/** One fact behind a rule, and who it is about. */
export interface Enforcement {
  who: string;
  severity: string;
  /** What exactly is limited, and when. */
  detail: string;
  evidence: Evidence;
}

/** Who enforces a rule, read from the providers' limits so that it cannot drift from what is checked. */
export function enforcementsOf({ limits = [], evidence = [], severity = 'error' }: Rule): Enforcement[] {
  const held = limits.flatMap((key) =>
    TARGETS.flatMap((target) => factsIn(target.limits[key]).map((fact) => ({ key, target, fact }))),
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
        severity: fact.severity,
        detail: [
          limits.length > 1 && inWords(key),
          detailOf(fact),
          fact.verb && `they ${fact.verb} it`,
          fact.note,
        ]
          .filter(Boolean)
          .join('; '),
        evidence: fact.evidence,
      }));
    }),
  ];
}

function inWords(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

type AnyLimit = Fact &
  Partial<
    NameLimit &
      KeywordLimit &
      FormatLimit &
      PatternLimit &
      EnumLimit &
      TypeLimit & { max: number; measure: string; names: string[] }
  >;

function detailOf(fact: AnyLimit): string | undefined {
  const { max, measure, keywords, allExcept, allowed, features, refused, type } = fact;
  if (fact.characters) return `\`${namePattern(fact as NameLimit).source}\``;
  if (max !== undefined) return `at most ${figure(max)} ${measure ?? ''}`.trim();
  const listed = (keywords ?? allowed ?? fact.names)?.map((word) => `\`${word}\``).join(', ');
  if (allowed || allExcept) return listed ? `anything but ${listed}` : 'any other';
  return type ? `${listed} without type ${type}` : (listed ?? features?.join(', ') ?? refused);
}

export function describeBehaviour({ severity, limits, fixable, adaptable }: Rule): string {
  const base =
    severity === undefined
      ? 'Severity depends on the provider'
      : `Default: ${severity}${limits ? ', unless a provider says otherwise' : ''}`;
  return [
    `${base}.`,
    fixable && '`check --fix` corrects it where there is one right answer.',
    adaptable && '`--adapt` deals with it.',
  ]
    .filter(Boolean)
    .join(' ');
}
