import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const REFERENCE = documented('https://platform.kimi.ai/docs/api/chat');
const VALIDATOR = documented(
  'https://github.com/MoonshotAI/walle/blob/1c465b9/docs/validation-principles.md',
);

const limits: Limits = {
  names: [error(REFERENCE, { first: 'a-zA-Z_', characters: 'a-zA-Z0-9_-', maxLength: 128 })],
  booleanSchema: error(VALIDATOR),
  emptyEnum: error(VALIDATOR),
  danglingRef: error(VALIDATOR),
  externalRef: error(VALIDATOR),
  anyOfSiblings: [warning(observed('anomalyco/opencode#41276', '2026-08-08'), { keywords: ['type'] })],
  missingType: [warning(observed('luxus/pi-hindsight#550', '2026-07-30'), { keywords: words('anyOf $ref') })],
};

export const moonshot = defineTarget({
  id: 'moonshot',
  title: 'Moonshot (Kimi)',
  kind: 'provider',
  format,
  limits,
  variants: { strict: { strict: true, limits } },
});
