import { EFFECTS, type Evidence, type Fact } from '../core/model/fact.js';
import { figure } from '../core/model/text.js';
import {
  ANY_CHARACTER,
  namePattern,
  type EnumLimit,
  type FormatLimit,
  type KeywordLimit,
  type NameLimit,
  type PatternLimit,
  type Reach,
  type RootKeywordLimit,
  type TypeLimit,
} from '../core/targets/limits.js';
import type { Mistakes } from '../core/targets/reactions.js';

/** What exactly is limited, what happens above the limit, and when. */
export function describeFact(fact: Fact, label?: string): string {
  const { verb, effect, note, via, lastSeen, liftedIn } = fact;
  return [
    label,
    detailOf(fact),
    ...conditionsOf(fact),
    verb ? `they ${verb} it` : fact.tolerated && 'rules' in fact && 'it is accepted',
    effect && EFFECTS[effect],
    note,
    via && `a limit of ${via}`,
    liftedIn ? `lifted in ${liftedIn}` : lastSeen && `last seen in a release of ${lastSeen}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Where a limit or a reaction applies. */
function conditionsOf({
  only,
  part,
  found,
  beside,
  inOlderDraft,
}: Fact & Reach & Partial<Mistakes>): unknown[] {
  return [
    only && `only in ${only === 'parameters' ? 'top-level parameters' : only}`,
    part === 'output' && 'in the output schema',
    found && `if the value is ${found.join(' or ')}`,
    Array.isArray(beside) && `next to ${beside.map((keyword) => `\`${keyword}\``).join(', ')}`,
    inOlderDraft && 'under an older draft',
  ];
}

export function describeEvidence({ grade, version, date }: Evidence): string {
  return `${grade}${version ? ` with ${version}` : ''}, ${date}`;
}

export function inWords(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

type AnyLimit = Fact &
  Partial<
    NameLimit &
      KeywordLimit &
      RootKeywordLimit &
      FormatLimit &
      PatternLimit &
      EnumLimit &
      TypeLimit & { max: number; measure: string; start: string } & Record<
        'names' | 'types' | 'paths',
        string[]
      >
  >;

function detailOf(fact: AnyLimit): string | undefined {
  const { max, measure, keywords, allExcept, allowed, features, refused, type, holding, start } = fact;
  if (fact.maxLength === Infinity) return 'must not be empty';
  if (fact.characters === ANY_CHARACTER) return `at most ${fact.maxLength} characters`;
  if (fact.characters) return `\`${namePattern(fact as NameLimit).source}\``;
  if (start) return `must start with \`${start}\``;
  const words = keywords ?? allowed ?? fact.names ?? fact.types ?? fact.paths;
  const listed = words?.map((word) => `\`${word}\``).join(', ');
  if (max !== undefined) return [listed, `at most ${figure(max)}`, measure].filter(Boolean).join(' ');
  if (allowed || allExcept) return listed ? `anything but ${listed}` : 'any other';
  if (holding) return `${listed} with ${holding}`;
  return type ? `${listed} without type ${type}` : (listed ?? features?.join(', ') ?? refused);
}
