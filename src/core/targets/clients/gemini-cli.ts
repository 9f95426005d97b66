import { mcp as format } from '../../formats/mcp.js';
import { error, notice, observed, tested, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { geminiDeclarations } from '../providers/gemini.js';
import { INVALID_SCHEMA, tolerates, UNUSABLE_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';
import { sdkReactions } from './typescript-sdk.js';

const TESTED = tested('https://www.npmjs.com/package/@google/gemini-cli', '0.72.0', '2026-12-30');

const passedOn = { effect: 'request', note: 'it forwards the mistake to Gemini' } as const;

// It lists tools with version 1 of the TypeScript SDK, but accepts an output schema that does not compile.
export const geminiCli = defineTarget({
  id: 'gemini-cli',
  title: 'Gemini CLI',
  kind: 'client',
  format,
  naming: {
    prefix: 'mcp_{server}_',
    notDoubled: 'mcp_',
    characters: 'A-Za-z0-9_.:-',
    cut: { to: 63, at: 'middle' },
    evidence: TESTED,
  },
  forwards: [{ to: geminiDeclarations, effect: 'request', evidence: TESTED }],
  reactions: [
    ...sdkReactions(TESTED),
    error(TESTED, { rules: ['duplicate-name'], part: 'fields', effect: 'tool' }),
    error(observed('Gitlawb/openclaude#82'), { rules: ['undeclared-required'], ...passedOn }),
    error(TESTED, { rules: ['older-draft-syntax'], ...passedOn }),
    warning(TESTED, { rules: [...INVALID_SCHEMA, 'invalid-pattern'], ...passedOn }),
    error(TESTED, {
      rules: ['invalid-keyword'],
      part: 'output',
      paths: ['/properties', '/required'],
      effect: 'server',
    }),
    tolerates(TESTED, { rules: [...INVALID_SCHEMA, ...UNUSABLE_SCHEMA], part: 'output' }),
  ],
  limits: {
    names: [error(TESTED, { characters: ANY_CHARACTER, maxLength: Infinity, effect: 'tool' })],
    reservedNames: [
      notice(TESTED, {
        names: words('write_file replace run_shell_command web_fetch'),
        effect: 'tool',
        note: 'in non-interactive runs that do not approve every call',
        tolerated: true,
      }),
    ],
    prefixedNames: [
      notice(TESTED, { characters: ANY_CHARACTER, maxLength: 63, verb: 'cut', tolerated: true }),
    ],
    nameCollisions: error(TESTED, { effect: 'tool', note: 'it keeps the last of them' }),
    reservedParameters: warning(TESTED, {
      names: ['wait_for_previous'],
      only: 'parameters',
      verb: 'replace',
      effect: 'meaning',
      note: 'it adds a boolean of that name to every tool',
    }),
    booleanSchema: [error(TESTED, { only: 'parameters', effect: 'server' })],
    outputSchemaRoot: error(TESTED, { effect: 'server' }),
  },
});
