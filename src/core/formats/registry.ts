import type { Format } from '../model/format.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import { geminiDeclarations } from './gemini-declarations.js';
import { gemini } from './gemini.js';
import { mcp } from './mcp.js';
import { openaiChat } from './openai-chat.js';
import { openaiFunctions } from './openai-functions.js';
import { openaiResponses } from './openai-responses.js';

/** In the order of detection: the first format whose marker an entry carries is the entry's. */
export const FORMATS: readonly Format[] = [
  bedrock,
  openaiChat,
  anthropic,
  mcp,
  geminiDeclarations,
  openaiResponses,
  gemini,
  openaiFunctions,
];

export const FORMAT_IDS = FORMATS.map(({ id }) => id).sort();
