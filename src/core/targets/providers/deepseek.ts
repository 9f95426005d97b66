import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const DOCS = 'https://api-docs.deepseek.com';
const GUIDE = documented(`${DOCS}/guides/tool_calls`);
const STRICT_ERRORS = observed('weave-os/router#163', '2026-05-16');

const characters = 'a-zA-Z0-9_-';

const base: Limits = {
  names: [
    error(documented(DOCS), { characters, maxLength: 128 }),
    warning(observed('mrexodia/ida-pro-mcp#129', '2025-09-06'), {
      characters,
      maxLength: 64,
      lastSeen: '2025-09',
      tolerated: true,
    }),
  ],
  emptySchema: error(observed('end-4/dots-hyprland#3640', '2026-09-11')),
  patterns: [
    warning(observed('lidge-jun/opencodex#5658', '2026-09'), {
      features: ['a bare "[" inside a class', 'the escape \\0'],
      note: 'it refuses a pattern that it cannot compile, and the reports show these',
    }),
  ],
  olderSyntax: warning(observed('NousResearch/hermes-agent#95524', '2026-08-26'), {
    note: 'it validates against a meta-schema, whose draft is not known',
  }),
};

const strict: Limits = {
  keywords: [
    warning(GUIDE, {
      keywords: words('minLength maxLength minItems maxItems'),
      note: 'documented as unsupported',
    }),
    warning(GUIDE, {
      keywords: words('allOf oneOf not prefixItems if then else dependentRequired dependentSchemas'),
      note: 'it is not among the documented keywords',
    }),
  ],
  stringFormats: error(STRICT_ERRORS, { allowed: words('email hostname ipv4 ipv6 uuid') }),
  openObject: error(GUIDE),
  unclosedObject: error(GUIDE),
  optionalProperty: error(GUIDE),
  emptyNestedObject: error(STRICT_ERRORS, { evenIfClosed: true }),
  missingType: [
    error(observed('can1357/oh-my-pi#2270', '2026-06-10'), { keywords: ['$ref'], only: 'branches' }),
    warning(STRICT_ERRORS, { keywords: words('anyOf oneOf allOf $ref') }),
  ],
  typeUnions: error(observed('weave-os/router#162', '2026-05-16'), { types: words('object array') }),
};

export const deepseek = defineTarget({
  id: 'deepseek',
  title: 'DeepSeek',
  kind: 'provider',
  format,
  limits: base,
  variants: { strict: { strict: true, limits: { ...base, ...strict } } },
});
