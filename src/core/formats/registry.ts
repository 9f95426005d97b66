import { UserError } from '../model/errors.js';
import { listOfChoices, unknownName } from '../model/unknown-name.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import type { Format, Target, Variant } from '../model/format.js';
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

export const TARGETS: readonly Target[] = FORMATS.flatMap((format) =>
  (Object.keys(format.profiles) as (Variant | 'plain')[]).map((variant) =>
    variant === 'plain' ? { id: format.id, format } : { id: `${format.id}:${variant}`, format, variant },
  ),
);

export const FORMAT_IDS = FORMATS.map(({ id }) => id).sort();
export const TARGET_IDS = TARGETS.map(({ id }) => id).sort();

export function formatNamed(id: string): Format {
  return FORMATS.find((format) => format.id === id) ?? unknown('format', id, FORMAT_IDS);
}

export function targetNamed(id: string): Target {
  return TARGETS.find((target) => target.id === id) ?? unknown('target', id, TARGET_IDS);
}

function unknown(kind: string, id: string, known: string[]): never {
  throw new UserError(`${unknownName(kind, id, known)} The ${kind}s are ${listOfChoices(known)}.`);
}
