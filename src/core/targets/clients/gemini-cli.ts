import { mcp as format } from '../../formats/mcp.js';
import { documented } from '../../model/fact.js';
import { geminiDeclarations } from '../providers/gemini.js';
import { defineTarget } from '../target.js';
import { TYPESCRIPT_SDK } from './typescript-sdk.js';

const evidence = documented('google-gemini/gemini-cli#28970', '2026-08-23');

export const geminiCli = defineTarget({
  id: 'gemini-cli',
  title: 'Gemini CLI',
  kind: 'client',
  format,
  naming: {
    prefix: 'mcp_{server}_',
    characters: 'A-Za-z0-9_.:-',
    cut: { to: 63, at: 'middle' },
    evidence,
  },
  forwards: { to: geminiDeclarations, evidence, effect: 'request' },
  limits: TYPESCRIPT_SDK,
});
