import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, tested, warning, type Evidence, type Fact } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { CONSTRAINTS, type Limits } from '../limits.js';
import { openaiResponses } from '../providers/openai.js';
import { INVALID_FIELD, INVALID_ROOT, INVALID_SCHEMA, tolerates, UNUSABLE_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';

const SOURCE = 'https://github.com/openai/codex/blob';
const TYPES = documented(`${SOURCE}/339e981/codex-rs/tools/src/json_schema/types.rs`);
const TESTED = tested('https://www.npmjs.com/package/@openai/codex', '0.177.3', '2026-12-30');

/** It decodes a schema into a type with these fields, and forwards that. */
const KEPT =
  words(`$ref type description enum items minItems properties required additionalProperties anyOf oneOf
  allOf $defs definitions`);

const STRUCTURE = words('$ref anyOf oneOf allOf');

/** OpenAI's limits that are never reached, because the missing keyword is added or the refused one is dropped. */
export const MET_BY_SANITISER = [
  'arrayWithoutItems',
  'rootWithoutProperties',
  'patterns',
  'hugeNumbers',
  'invalidId',
] as const;

/** What Codex's sanitiser does to a schema. opencode does the same for GPT models, which `when` then says. */
export function sanitiserLimits(evidence: Evidence, when?: string): Required<Pick<Limits, SanitiserLimit>> {
  const change = (verb: string, what: string): Pick<Fact, 'verb' | 'effect' | 'note'> => ({
    verb: when ? `may ${verb}` : verb,
    effect: verb === 'drop' ? 'text' : 'meaning',
    note: when ? `${when}, ${what}` : what,
  });
  const reach = { within: KEPT, ifUsed: true };
  return {
    booleanSchema: [
      warning(evidence, { ...reach, ...change('rewrite', 'the model is told to send a string') }),
    ],
    arrayWithoutItems: [
      notice(evidence, { ...reach, ...change('rewrite', 'the model is told that the items are strings') }),
    ],
    missingType: [
      warning(evidence, {
        keywords: STRUCTURE,
        holding: 'values other than strings',
        ...reach,
        ...change('rewrite', 'it gets the type "string", which its values do not have'),
        tolerated: true,
      }),
      warning(evidence, {
        // It guesses a type from any of these.
        keywords: [
          ...STRUCTURE,
          ...words(`enum const format properties required additionalProperties items prefixItems minimum maximum
            exclusiveMinimum exclusiveMaximum multipleOf`),
        ],
        holding: 'a description',
        ...reach,
        ...change('rewrite', 'it is sent as {}, without its description'),
        tolerated: true,
      }),
    ],
    ignoredKeywords: [
      warning(evidence, {
        keywords: ['prefixItems'],
        ...change('drop', 'without "items", the model is told that all items are strings'),
      }),
    ],
    refForms: warning(evidence, {
      start: '#/$defs/',
      orStarts: ['#/definitions/', '#/properties/'],
      orRoot: true,
      ...change('break', 'it drops the referenced schema'),
    }),
  };
}

type SanitiserLimit = 'booleanSchema' | 'arrayWithoutItems' | 'missingType' | 'ignoredKeywords' | 'refForms';

const passedOn = { effect: 'request', note: 'it forwards the mistake to OpenAI' } as const;
const dropped = { verb: 'drop', effect: 'text' } as const;

export const codex = defineTarget({
  id: 'codex',
  title: 'Codex',
  kind: 'client',
  format,
  naming: {
    prefix: 'mcp__{server}__',
    characters: 'A-Za-z0-9_',
    cut: { to: 128, at: 'hash' },
    evidence: TESTED,
  },
  forwards: [
    {
      to: openaiResponses,
      effect: 'request',
      // If there are too many tools, it defers them.
      except: ['toolCount', 'descriptionLength', ...MET_BY_SANITISER],
      evidence: TESTED,
    },
  ],
  reactions: [
    error(TESTED, {
      rules: INVALID_FIELD,
      part: 'fields',
      paths: ['/name', '/inputSchema'],
      effect: 'server',
    }),
    tolerates(TESTED, { rules: INVALID_FIELD, part: 'fields', found: ['null'] }),
    tolerates(TESTED, { rules: INVALID_FIELD, part: 'fields', paths: ['/execution', '/execution/*'] }),
    error(TESTED, { rules: INVALID_FIELD, part: 'fields', effect: 'server' }),
    error(TESTED, { rules: ['duplicate-name'], part: 'fields', effect: 'tool' }),

    error(TESTED, { rules: ['root-type'], found: ['string', 'array'], ...passedOn }),
    error(TESTED, { rules: ['root-type'], beside: STRUCTURE, ...passedOn }),
    error(TESTED, {
      rules: ['bare-property-map'],
      verb: 'drop',
      note: 'every parameter is lost',
      effect: 'text',
    }),
    tolerates(TESTED, { rules: INVALID_ROOT }),

    warning(TESTED, { rules: ['unknown-type', 'upper-case-type'], verb: 'replace', tolerated: true }),
    warning(TESTED, { rules: ['invalid-pattern'], verb: 'drop', tolerated: true }),
    error(TESTED, { rules: ['older-draft-syntax'], keywords: ['items'], effect: 'tool' }),
    warning(TESTED, { rules: ['older-draft-syntax'], verb: 'drop', tolerated: true }),
    error(TESTED, { rules: ['boolean-required'], effect: 'tool' }),
    tolerates(TESTED, { rules: ['invalid-keyword'], keywords: KEPT, found: ['null'] }),
    tolerates(TESTED, {
      rules: ['invalid-keyword'],
      keywords: [
        ...words('title examples deprecated'),
        ...CONSTRAINTS.filter((each) => !KEPT.includes(each)),
      ],
    }),
    warning(TESTED, {
      rules: ['invalid-keyword'],
      keywords: words('required anyOf oneOf allOf'),
      found: ['array'],
      ...passedOn,
    }),
    error(TESTED, { rules: ['invalid-keyword'], effect: 'tool' }),
    tolerates(TESTED, { rules: UNUSABLE_SCHEMA }),
    tolerates(TESTED, { rules: [...INVALID_SCHEMA, ...UNUSABLE_SCHEMA], part: 'output' }),
  ],
  limits: {
    ...sanitiserLimits(TESTED),
    olderSyntax: error(TESTED, { keywords: ['items'], within: KEPT, ifUsed: true, effect: 'tool' }),
    nesting: [error(TESTED, { max: 61, effect: 'server' })],
    sizes: [
      warning(TESTED, {
        measure: 'bytes',
        counted: KEPT,
        max: 5000,
        verb: 'send without descriptions',
        effect: 'text',
        note: 'it removes every description, then definitions, then deep structure',
      }),
    ],
    droppedKeywords: [
      notice(TESTED, { keywords: words('patternProperties not if'), ...dropped }),
      notice(TYPES, {
        keywords: [...CONSTRAINTS.filter((keyword) => !KEPT.includes(keyword)), 'default'],
        ...dropped,
        isQuiet: true,
      }),
    ],
  },
});
