import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, notice, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const REFERENCE = documented('https://platform.kimi.ai/docs/api/chat');
const WALLE = 'https://github.com/MoonshotAI/walle';
const VALIDATOR = documented(`${WALLE}/blob/1c465b9/docs/validation-principles.md`);
const OLDER_RULES = documented(`${WALLE}/blob/196bb0c/docs/walle.md`);
const OLDER_SIZES = documented(`${WALLE}/commit/47cb452`);

// Which version of its validator an endpoint runs is not known, so only what all of them refuse is an error.
const older = { note: 'its validator did until September 2026' };
const olderSize = { note: "its validator's limit until June 2026" };

/** The validator skips the schemas under any other keyword. */
const within = words('properties items additionalProperties anyOf $defs');

const limits: Limits = {
  names: [error(REFERENCE, { first: 'a-zA-Z_', characters: 'a-zA-Z0-9_-', maxLength: 128 })],
  toolCount: warning(documented('https://platform.kimi.ai/docs/api/tool-use'), {
    max: 128,
    note: 'newer pages state no limit',
  }),
  emptySchema: error(observed('14790897/MiqroForge-Desktop#1165', '2026-09-21')),
  rootKeywords: [
    warning(observed('MoonshotAI/kimi-code#2661', '2026-08-05'), { keywords: ['anyOf'], ...older }),
  ],
  reservedParameters: warning(OLDER_RULES, {
    names: words('$defs $ref anyOf required additionalProperties'),
    ...older,
  }),
  droppedKeywords: [
    notice(VALIDATOR, { keywords: words('allOf oneOf not if const'), within, verb: 'ignore' }),
  ],
  requiredElsewhere: warning(OLDER_RULES, older),
  requiredInBranch: warning(OLDER_RULES, older),
  missingType: [
    warning(observed('earendil-works/pi#5822', '2026-06-16'), {
      keywords: words('anyOf $ref'),
      within: words('properties items anyOf $defs'),
      allowsEmpty: true,
      note: 'reported until July 2026',
      tolerated: true,
    }),
  ],
  booleanSchema: [error(VALIDATOR, { within })],
  enumAgainstType: warning(OLDER_RULES, older),
  emptyEnum: error(VALIDATOR, { within }),
  anyOfSiblings: [
    warning(observed('vercel/ai#18921', '2026-08-14'), { keywords: ['type'], ...older }),
    warning(OLDER_RULES, { keywords: ['enum'], ...older }),
  ],
  anyOfClashes: warning(OLDER_RULES, {
    keywords: words(
      'items properties required additionalProperties default pattern minLength maxLength minimum maximum minItems maxItems',
    ),
    ...older,
  }),
  olderSyntax: error(VALIDATOR, { keywords: ['items'], within }),
  sizes: [
    error(VALIDATOR, { measure: 'bytes', max: 120_000 }),
    warning(OLDER_SIZES, { measure: 'bytes', max: 15_000, ...olderSize }),
    error(VALIDATOR, { measure: 'properties', max: 3000 }),
    error(VALIDATOR, { measure: 'values in one enum', max: 1000 }),
    warning(OLDER_SIZES, { measure: 'values in one enum', max: 500, ...olderSize }),
    error(VALIDATOR, { measure: 'branches in one anyOf', max: 500 }),
  ],
  nesting: [
    error(VALIDATOR, { max: 31 }),
    warning(observed('anomalyco/opencode#25495', '2026-05-02'), { max: 10, ...olderSize }),
  ],
  danglingRef: error(VALIDATOR, { within }),
  externalRef: error(VALIDATOR, { within }),
  refForms: error(VALIDATOR, { start: '#/$defs/', orRoot: true, within }),
  escapedRef: warning(OLDER_RULES, { within, note: 'its validator of June 2026 does not decode it' }),
  refSiblings: [
    warning(observed('lidge-jun/opencodex#2677', '2026-08-26'), {
      allExcept: true,
      keywords: words('description title default $defs $id $schema'),
      ...older,
      tolerated: true,
    }),
  ],
  refClashes: warning(observed('MoonshotAI/kimi-cli#2061', '2026-04-24'), {
    keywords: words('description title'),
    note: 'its validator did until June 2026, if the definition has the keyword too',
    tolerated: true,
  }),
  endlessRecursion: error(VALIDATOR, { unionsEnd: true }),
  requiredRecursion: warning(OLDER_RULES, { ...older, tolerated: true }),
};

export const moonshot = defineTarget({
  id: 'moonshot',
  title: 'Moonshot (Kimi)',
  kind: 'provider',
  format,
  limits,
  variants: { strict: { strict: true, limits } },
});
