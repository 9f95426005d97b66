import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const SDK = documented(
  'https://github.com/groq/groq-python/blob/0681348/src/groq/types/shared_params/function_definition.py',
  '2026-12-29',
);
/** It is about response formats, whose errors resemble those of strict tools. */
const FORMATS_GUIDE = unconfirmed('https://console.groq.com/docs/structured-outputs', '2026-12-29');
const OPEN_OBJECTS = observed('eigent-ai/eigent#1786', '2026-07-19');

const base: Limits = {
  names: [
    warning(SDK, { characters: 'a-zA-Z0-9_-', maxLength: 64, note: 'documented, but not seen enforced' }),
  ],
  toolCount: error(observed('HunorLaczko/ha-groq-cloud-api#25', '2026-04-16'), { max: 128 }),
};

const strict: Limits = {
  keywords: [
    warning(FORMATS_GUIDE, {
      keywords: words('allOf oneOf not if then else dependentRequired dependentSchemas'),
      note: 'strict mode supports a subset of JSON Schema, and this is not known to be in it',
    }),
  ],
  openObject: error(OPEN_OBJECTS),
  unclosedObject: error(OPEN_OBJECTS),
  optionalProperty: warning(FORMATS_GUIDE, {
    note: 'its strict response formats need every property to be required',
  }),
  requiredWithoutProperties: error(observed('livekit/agents#5082', '2026-03-11')),
};

export const groq = defineTarget({
  id: 'groq',
  title: 'Groq',
  kind: 'provider',
  format,
  limits: base,
  variants: { strict: { strict: true, limits: { ...base, ...strict } } },
});
