import { isUnreported, type Evidence, type Fact } from '../core/model/fact.js';
import { listOf } from '../core/model/text.js';
import { RULES } from '../core/rules/registry.js';
import { factsIn, type Limits } from '../core/targets/limits.js';
import type { Naming } from '../core/targets/naming.js';
import type { Target } from '../core/targets/target.js';
import { describeFact, inWords } from './describe-fact.js';

/** One thing that is known about a target. */
export interface TargetFact {
  /** The rules that report it, or what else it is about. */
  subject: string;
  severity?: string;
  detail: string;
  evidence: Evidence;
}

/** Read from the checked limits, so that `explain`, the manual and the list of facts cannot differ from them. */
export function factsAbout({
  limits,
  unreported,
  naming,
  forwards = [],
  reactions = [],
}: Target): TargetFact[] {
  const row = (subject: string, fact: Fact, label?: string): TargetFact => ({
    subject,
    severity: isUnreported(fact) ? 'off' : fact.severity,
    detail: describeFact(fact, label),
    evidence: fact.evidence,
  });
  const limitRows = RULES.flatMap((rule) =>
    (rule.limits ?? [])
      .filter((key) => ruleFor(key) === rule.id)
      .flatMap((key) =>
        [...factsIn(limits[key]), ...factsIn(unreported[key])].map((fact) =>
          row(rule.id, fact, rule.limits?.length === 1 ? undefined : inWords(key)),
        ),
      ),
  );
  return [
    ...(naming ? [{ subject: 'names', detail: describeNaming(naming), evidence: naming.evidence }] : []),
    ...forwards.map(({ to, when, evidence }) => ({
      subject: 'provider',
      detail: `${when ? `${when}, ` : ''}it forwards tools to ${to.id}, whose limits then apply`,
      evidence,
    })),
    ...limitRows,
    ...reactions.map((reaction) => row(reaction.rules.join(', '), reaction)),
  ];
}

/** A variant's facts, without those that it shares with its plain target. */
export function ownFactsAbout(target: Target): TargetFact[] {
  if (target === target.plain) return factsAbout(target);
  const shared = new Set(factsAbout(target.plain).map((fact) => JSON.stringify(fact)));
  return factsAbout(target).filter((fact) => !shared.has(JSON.stringify(fact)));
}

/** If a general rule also reads a limit, use the rule that is specific to it. */
function ruleFor(key: keyof Limits): string | undefined {
  const readers = RULES.filter(({ limits }) => limits?.includes(key));
  return (readers.find(({ scope }) => scope === 'target') ?? readers[0])?.id;
}

const CUTS = { end: 'at the end', middle: 'in the middle', hash: 'and given a hash' };

function describeNaming({ prefix, serverLength, characters, cut }: Naming): string {
  const replaces = !new RegExp(`[${characters}]`).test(' ');
  return [
    `it puts \`${prefix}\` before each name`,
    serverLength && `the server's name is cut to ${serverLength}`,
    replaces && `anything but \`${characters}\` becomes \`_\``,
    cut && `a name over ${cut.to} is cut ${CUTS[cut.at]}`,
  ]
    .filter(Boolean)
    .join('; ');
}

const KINDS: Record<Target['kind'], string> = {
  client: 'an MCP client',
  provider: 'a provider',
  directory: 'which reviews a server before it lists it',
};

export function describeTarget({ id, title, kind, format, plain }: Target): string {
  const variants = plain.variants.map((variant) => variant.id).filter((other) => other !== id);
  return [
    `${title}, ${KINDS[kind]}. It uses the ${format.id} format.`,
    kind === 'provider' && 'A refusal fails the whole request.',
    kind === 'directory' && 'Tools are never adapted for it.',
    variants.length > 0 && `Its variant is ${listOf(variants)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
