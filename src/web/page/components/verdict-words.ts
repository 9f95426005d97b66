import type { Target } from '../../../core/targets/target.js';
import type { ListVerdict } from '../../analysis/verdict.js';
import { variantName } from '../../state/targets.js';

const WORDS: Record<Exclude<ListVerdict, 'fallback'>, string> = {
  accepted: 'Accepted',
  lossy: 'Accepted with losses',
  warned: 'Accepted with warnings',
  refused: 'Refused',
};

/** The verdict comes first, because a narrow screen cuts off the end. */
export function verdictWords(verdict: ListVerdict, target: Target, title = target.title): string {
  return verdict === 'fallback'
    ? `Not ${variantName(target)}: falls back to ${target.plain.title}`
    : `${WORDS[verdict]} by ${title}`;
}
