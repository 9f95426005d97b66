import { openaiResponses as format } from '../../formats/openai-responses.js';
import { error, observed, unconfirmed, warning } from '../../model/fact.js';
import { ANY_CHARACTER } from '../limits.js';
import { defineTarget } from '../target.js';

const NESTING = observed('anomalyco/opencode#50297', '2026-09-21');

export const meta = defineTarget({
  id: 'meta',
  title: 'Meta Model API',
  kind: 'provider',
  format,
  limits: {
    names: [
      error(observed('can1357/oh-my-pi#9130', '2026-08-20'), { characters: ANY_CHARACTER, maxLength: 64 }),
    ],
    patterns: [
      error(observed('sbluemin/fleet-harness#1140', '2026-09-19'), {
        features: ['the escape \\0', 'backreferences'],
      }),
      warning(unconfirmed('decolua/9router#3925', '2026-09-09'), {
        features: ['Unicode property escapes'],
        note: 'one report, which does not name the model',
      }),
    ],
    nesting: [
      error(NESTING, { max: 10 }),
      warning(NESTING, {
        max: 10,
        countsEverySchema: true,
        note: 'arrays and unions seem to count as levels',
      }),
    ],
    recursion: error(observed('anomalyco/opencode#45800', '2026-08-28')),
  },
});
