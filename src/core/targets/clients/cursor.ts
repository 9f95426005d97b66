import { mcp as format } from '../../formats/mcp.js';
import { observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { defineTarget } from '../target.js';
import { TYPESCRIPT_SDK } from './typescript-sdk.js';

const LONG_NAMES = observed('ComposioHQ/composio#2788', '2026-02-27');

export const cursor = defineTarget({
  id: 'cursor',
  title: 'Cursor',
  kind: 'client',
  format,
  naming: { prefix: '{server}', characters: ANY_CHARACTER, evidence: LONG_NAMES },
  limits: {
    ...TYPESCRIPT_SDK,
    prefixedNames: [warning(LONG_NAMES, { characters: ANY_CHARACTER, maxLength: 59, effect: 'tool' })],
    rootKeywords: [
      warning(observed('code-yeongyu/senpi#952', '2026-08-18'), {
        keywords: words('oneOf anyOf allOf'),
        effect: 'request',
        note: 'with Claude models',
      }),
    ],
  },
});
