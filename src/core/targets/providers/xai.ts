import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { defineTarget } from '../target.js';

const SCHEMAS = documented('https://docs.x.ai/developers/model-capabilities/text/structured-outputs');

export const xai = defineTarget({
  id: 'xai',
  title: 'xAI',
  kind: 'provider',
  format,
  limits: {
    keywords: [error(SCHEMAS, { keywords: words('minContains maxContains') })],
    booleanSchema: error(SCHEMAS),
    emptyEnum: error(SCHEMAS),
    olderSyntax: error(SCHEMAS),
  },
});
