import { groupBy } from '../model/collections.js';
import { atLeast } from '../model/report.js';
import { listOf } from '../model/text.js';
import type { Cause, Rated } from './merge.js';

/** What is wrong, who minds, and the way out. `related` is the other place that it points to, in words. */
export function messageFor({ lead, members }: Cause, related: string | undefined): string {
  const { problem, help } = lead.problem;
  const isForTargetsOnly = members.every((member) => member.problem.target !== undefined);
  // What is an error for everyone needs no list of who minds.
  const refusals = lead.problem.refusal || lead.problem.severity !== 'error' ? whoRefuses(members) : '';
  const format = lead.problem.tool?.format.id;
  const who =
    refusals &&
    (isForTargetsOnly && format ? `That is valid in ${format}, but ${refusals}.` : `${refusals}.`);
  const adapt = members.every((member) => member.problem.adaptable)
    ? 'Or use --adapt (adapt: true).'
    : undefined;
  return [problem, related, who, help, adapt].filter(Boolean).join(' ');
}

function whoRefuses(members: readonly Rated[]): string {
  const named = new Set<string>();
  const verdicts: { who: string; verb: string; detail: string }[] = [];
  const gravestFirst = members
    .map(({ problem }) => problem)
    .sort((a, b) => Number(atLeast(b.severity, a.severity)) - Number(atLeast(a.severity, b.severity)));
  for (const { refusal, target, severity } of gravestFirst) {
    if (!refusal) continue;
    const { profile, fact, constraint } = refusal;
    // A strict tool is held to the strict profile even under a plain target.
    const who = profile.startsWith(target ?? '') ? profile : (target ?? profile);
    if (named.has(who)) continue;
    named.add(who);
    const detail = [constraint, fact.note].filter(Boolean).join('; ');
    const verb = fact.effect ?? (severity === 'error' ? REFUSES : MAY_REFUSE);
    verdicts.push({ who, verb, detail: detail && ` (${detail})` });
  }
  // An effect is worded for one subject.
  const groups = groupBy(verdicts, ({ who, verb, detail }) =>
    verb === REFUSES || verb === MAY_REFUSE ? verb + detail : who,
  );
  return [...groups.values()]
    .map((group) => {
      const { verb = '', detail = '' } = group[0] ?? {};
      return `${listOf(group.map(({ who }) => who))} ${group.length > 1 && verb === REFUSES ? 'refuse it' : verb}${detail}`;
    })
    .join('; ');
}

const REFUSES = 'refuses it';
const MAY_REFUSE = 'may refuse it';
