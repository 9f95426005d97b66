import type { Verdict } from '../../../core/model/report.js';

/** What follows a target's title. */
export const VERDICT_WORDS: Record<Verdict, string> = {
  accepted: 'accepts it',
  lossy: 'accepts it, with losses',
  warned: 'accepts it, with warnings',
  refused: 'refuses it',
};
