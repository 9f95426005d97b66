import { FORMATS } from '../formats/registry.js';
import { byCodeUnit } from '../model/collections.js';
import { UserError } from '../model/errors.js';
import type { Format } from '../model/format.js';
import { listOfChoices, unknownName } from '../model/unknown-name.js';
import { anthropic } from './providers/anthropic.js';
import { bedrock } from './providers/bedrock.js';
import { gemini, geminiDeclarations } from './providers/gemini.js';
import { mcp } from './providers/mcp.js';
import { openaiChat, openaiFunctions, openaiResponses } from './providers/openai.js';
import { defineTarget, type Target } from './target.js';

const RECEIVERS: readonly Target[] = [
  anthropic,
  bedrock,
  gemini,
  geminiDeclarations,
  mcp,
  openaiChat,
  openaiFunctions,
  openaiResponses,
];

/** A format that no receiver is named after is still a target, with no limits of its own. */
const BARE_FORMATS = FORMATS.filter(({ id }) => !RECEIVERS.some((receiver) => receiver.id === id)).map(
  (format) => defineTarget({ id: format.id, title: format.id, format, limits: {} }),
);

export const TARGETS: readonly Target[] = [...RECEIVERS, ...BARE_FORMATS]
  .flatMap((receiver) => [receiver, ...receiver.variants])
  .sort((a, b) => byCodeUnit(a.id, b.id));

export const TARGET_IDS = TARGETS.map(({ id }) => id);

export function targetNamed(id: string): Target {
  const target = TARGETS.find((each) => each.id === id);
  if (target) return target;
  throw new UserError(
    `${unknownName('target', id, TARGET_IDS)} The targets are ${listOfChoices(TARGET_IDS)}.`,
  );
}

/** Whose limits a tool is held to as it is written, unless `from` names another receiver. */
export function ownerOf(format: Format): Target {
  return targetNamed(format.id);
}
