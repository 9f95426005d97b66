import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, observed } from '../../model/fact.js';
import { ANY_CHARACTER } from '../limits.js';
import { geminiDeclarations } from '../providers/gemini.js';
import { defineTarget } from '../target.js';
import { SDK_1, SDK_REACTIONS } from './typescript-sdk.js';

/** It pins version 1 of the TypeScript SDK, and lets pass an output schema that does not compile. */
const SOURCE = documented('https://www.npmjs.com/package/@google/gemini-cli-core/v/0.61.0');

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
    evidence: SOURCE,
  },
  forwards: [{ to: geminiDeclarations, effect: 'request', evidence: SOURCE }],
  reactions: SDK_REACTIONS,
  limits: {
    prefixedNames: [
      notice(SOURCE, { characters: ANY_CHARACTER, maxLength: 63, verb: 'cut', tolerated: true }),
    ],
    nameCollisions: error(observed('google-gemini/gemini-cli#28970', '2026-08-23'), {
      effect: 'tool',
      note: 'it keeps the last of them',
    }),
    booleanSchema: error(SDK_1, { only: 'parameters', effect: 'server' }),
    outputSchemaRoot: error(SDK_1, { effect: 'server' }),
  },
});
