import type { Verdict } from '../../../core/model/report.js';

const WORDS: Record<Verdict, string> = {
  accepted: 'Accepted',
  lossy: 'Accepted with losses',
  warned: 'Accepted with warnings',
  refused: 'Refused',
};

/** The verdict comes first, because a narrow screen cuts off the end. */
export function verdictWords(verdict: Verdict, title: string): string {
  return `${WORDS[verdict]} by ${title}`;
}
