import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, notice, observed, tested, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { INVALID_ROOT, tolerates } from '../reactions.js';
import { defineTarget } from '../target.js';

const READER = documented('https://github.com/ggml-org/llama.cpp/blob/198c6be/common/json-schema.cpp');
const TESTED = tested('https://github.com/ggml-org/llama.cpp/releases/tag/b9222', 'b9222', '2026-12-30');
const BOUNDS = observed('unslothai/unsloth#9923', '2026-08-28');

/**
 * It builds one grammar for all tools, from the schemas under these keywords and the definitions that they refer to.
 */
const read = {
  within: words('properties additionalProperties items prefixItems anyOf oneOf allOf $defs definitions'),
  ifUsed: true,
};

const beforeAugust = 'builds before August 2026 do, and later ones accept any string';
const laterBuilds = 'builds after b9222 do';
const beforeSeptember = 'builds before September 2026 do';

export const llamaCpp = defineTarget({
  id: 'llama-cpp',
  title: 'llama.cpp',
  kind: 'provider',
  format,
  reactions: [
    warning(READER, { rules: ['older-draft-syntax'], keywords: ['items'], verb: 'accept', tolerated: true }),
    warning(READER, { rules: ['root-type'], verb: 'accept', tolerated: true }),
    tolerates(TESTED, { rules: ['field-type'], part: 'fields', keywords: ['parameters'], found: ['null'] }),
    tolerates(TESTED, { rules: ['duplicate-name'], part: 'fields' }),
    tolerates(TESTED, {
      rules: [...INVALID_ROOT, 'older-draft-syntax', 'boolean-required', 'undeclared-required'],
    }),
    tolerates(TESTED, { rules: ['invalid-keyword'], keywords: words('description title examples required') }),
    warning(READER, {
      rules: ['invalid-keyword'],
      keywords: words('properties enum minItems'),
      note: laterBuilds,
    }),
    warning(READER, {
      rules: ['invalid-keyword'],
      paths: ['/properties/*'],
      found: ['null'],
      note: laterBuilds,
    }),
    warning(READER, { rules: ['invalid-pattern'], note: laterBuilds }),
  ],
  limits: {
    droppedKeywords: [
      notice(READER, {
        keywords: words('not if uniqueItems multipleOf patternProperties'),
        ...read,
        verb: 'ignore',
      }),
    ],
    patterns: [
      warning(observed('unslothai/unsloth#7512', '2026-07-27'), {
        features: ['no "^" and "$" around it'],
        note: beforeAugust,
      }),
      warning(observed('codefuturist/email-mcp#58', '2026-07-24'), {
        features: ['lookaround'],
        note: beforeAugust,
      }),
      warning(observed('ggml-org/llama.cpp#26550', '2026-08-04'), {
        features: ['an escape that grammars lack'],
        note: 'builds up to August 2026 do, for \\d, \\w, \\s and similar escapes',
      }),
      warning(BOUNDS, {
        features: ['very large counts'],
        note: 'from about 2,000 repetitions',
        tolerated: true,
      }),
    ],
    largeBounds: [
      error(BOUNDS, { keywords: words('minLength minItems'), max: 2001, ...read }),
      notice(TESTED, {
        keywords: ['maxLength'],
        max: 1999,
        only: 'parameters',
        note: `${beforeSeptember}, with some chat templates`,
      }),
      warning(TESTED, { keywords: words('minLength maxLength'), max: 1999, ...read, note: beforeSeptember }),
      warning(TESTED, { keywords: words('minItems maxItems'), max: 1998, ...read, note: beforeSeptember }),
    ],
    missingType: [
      warning(observed('ggml-org/llama.cpp#14227', '2025-11-02'), {
        keywords: words('anyOf oneOf allOf $ref enum const properties items prefixItems pattern'),
        ...read,
        allowsEmpty: true,
        lastSeen: '2025-11',
        tolerated: true,
      }),
    ],
    booleanSchema: [error(TESTED, read)],
    hugeNumbers: warning(TESTED, { note: 'b9222 fails, or runs out of memory, if it is the only bound' }),
    emptyEnum: warning(READER, { ...read, note: laterBuilds }),
    danglingRef: error(TESTED, read),
    externalRef: error(TESTED, read),
    refForms: error(TESTED, { start: '#/', orRoot: false, ...read }),
    escapedRef: error(TESTED, read),
  },
});
