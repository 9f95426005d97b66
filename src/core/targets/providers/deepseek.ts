import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const REFERENCE = documented('https://api-docs.deepseek.com/api/create-chat-completion');
const GUIDE = documented('https://api-docs.deepseek.com/guides/tool_calls');

const base: Limits = {
  names: [error(REFERENCE, { characters: 'a-zA-Z0-9_-', maxLength: 128 })],
  emptySchema: error(observed('end-4/dots-hyprland#3640', '2026-09-11')),
};

const strict: Limits = {
  keywords: [warning(GUIDE, { keywords: words('minLength maxLength minItems maxItems') })],
  stringFormats: warning(GUIDE, { allowed: words('email hostname ipv4 ipv6 uuid') }),
  openObject: error(GUIDE),
  unclosedObject: error(GUIDE),
  optionalProperty: error(GUIDE),
};

export const deepseek = defineTarget({
  id: 'deepseek',
  title: 'DeepSeek',
  kind: 'provider',
  format,
  limits: base,
  variants: { strict: { strict: true, limits: { ...base, ...strict } } },
});
