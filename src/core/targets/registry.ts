import { FORMATS } from '../formats/registry.js';
import { byCodeUnit, unique } from '../model/collections.js';
import { UserError } from '../model/errors.js';
import type { Format } from '../model/format.js';
import { listOfChoices, unknownName } from '../model/unknown-name.js';
import { chatgpt } from './clients/chatgpt.js';
import { claudeCode } from './clients/claude-code.js';
import { claudeDesktop } from './clients/claude-desktop.js';
import { codex } from './clients/codex.js';
import { copilotCli } from './clients/copilot-cli.js';
import { cursor } from './clients/cursor.js';
import { geminiCli } from './clients/gemini-cli.js';
import { kiro } from './clients/kiro.js';
import { opencode } from './clients/opencode.js';
import { vscode } from './clients/vscode.js';
import { chatgptDirectory, claudeDirectory } from './directories.js';
import { anthropic } from './providers/anthropic.js';
import { bedrock } from './providers/bedrock.js';
import { deepseek } from './providers/deepseek.js';
import { gemini, geminiDeclarations } from './providers/gemini.js';
import { geminiOpenai } from './providers/gemini-openai.js';
import { groq } from './providers/groq.js';
import { llamaCpp } from './providers/llama-cpp.js';
import { mcp } from './providers/mcp.js';
import { meta } from './providers/meta.js';
import { moonshot } from './providers/moonshot.js';
import { ollama } from './providers/ollama.js';
import { openaiChat, openaiFunctions, openaiResponses } from './providers/openai.js';
import { xai } from './providers/xai.js';
import { defineTarget, type Target } from './target.js';

const CLIENTS: readonly Target[] = [
  chatgpt,
  claudeCode,
  claudeDesktop,
  codex,
  copilotCli,
  cursor,
  geminiCli,
  kiro,
  opencode,
  vscode,
];

const RECEIVERS: readonly Target[] = [
  ...CLIENTS,
  anthropic,
  bedrock,
  deepseek,
  gemini,
  geminiDeclarations,
  geminiOpenai,
  groq,
  llamaCpp,
  mcp,
  meta,
  moonshot,
  ollama,
  openaiChat,
  openaiFunctions,
  openaiResponses,
  xai,
];

/** A format that no receiver is named after is still a target, with no limits of its own. */
const BARE_FORMATS = FORMATS.filter(({ id }) => !RECEIVERS.some((receiver) => receiver.id === id)).map(
  (format) => defineTarget({ id: format.id, title: format.id, kind: 'provider', format, limits: {} }),
);

/** The providers and clients. Any valid tool can be converted and adapted for them. */
export const TARGETS: readonly Target[] = [...RECEIVERS, ...BARE_FORMATS]
  .flatMap((receiver) => [receiver, ...receiver.variants])
  .sort((a, b) => byCodeUnit(a.id, b.id));

export const TARGET_IDS = TARGETS.map(({ id }) => id);

/** With the directories, which refuse most tools and so are checked only when they are named. */
export const ALL_TARGETS: readonly Target[] = [...TARGETS, chatgptDirectory, claudeDirectory];

/** Names for groups of targets, accepted wherever a list of targets is. */
export const TARGET_GROUPS: ReadonlyMap<string, readonly Target[]> = new Map([['mcp-clients', CLIENTS]]);

export const TARGET_AND_GROUP_IDS = [...ALL_TARGETS.map(({ id }) => id), ...TARGET_GROUPS.keys()].sort(
  byCodeUnit,
);

export function targetNamed(id: string): Target {
  const target = ALL_TARGETS.find((each) => each.id === id);
  if (target) return target;
  const members = TARGET_GROUPS.get(id)?.map((member) => member.id);
  throw new UserError(
    members
      ? `"${id}" is a group of targets, and one is needed here: ${listOfChoices(members, 'or')}.`
      : `${unknownName('target', id, TARGET_AND_GROUP_IDS)} The targets are ${listOfChoices(TARGET_AND_GROUP_IDS)}.`,
  );
}

/** The targets of a list that may name groups, each once. */
export function targetsNamed(ids: readonly string[]): Target[] {
  return unique(ids.flatMap((id) => TARGET_GROUPS.get(id) ?? targetNamed(id)));
}

/** The target whose limits apply to a tool as it is written, unless `from` names another receiver. */
export function ownerOf(format: Format): Target {
  return targetNamed(format.id);
}
