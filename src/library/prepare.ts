import { emptyDocument } from '../core/model/document.js';
import { messageOf } from '../core/model/errors.js';
import { LIMITS, nestsTooDeeply } from '../core/model/input-limits.js';
import { toPlain, type Json } from '../core/model/json/value.js';
import type { ConversionNote } from '../core/model/report.js';
import { failedToolSet, type ToolSet } from '../core/model/tool-set.js';
import { prepareRequest, type Problem } from '../core/pipeline/prepare.js';
import { findCandidates } from '../core/read/containers.js';
import { readLists } from '../core/read/read-lists.js';
import { mayBeTools, surelyHoldsTools } from '../core/read/recognise.js';
import { restorerFor, type RestoreResult, type ToolCall } from '../core/restore/restore.js';
import type { Target } from '../core/targets/target.js';
import { optional, readOptions, target } from './options.js';
import type { ToolFor } from './tool-types.js';
import { bytesOf, INPUT_NAME, jsonTextOf, unreadable, type ToolsInput } from './value.js';

export interface PrepareOptions {
  /** The target that the tools are written for. By default, their format is detected. */
  from?: string | undefined;
}

export interface Prepared<Target extends string = string> {
  /** The `tools` argument of a request to the target. */
  tools: ToolFor<Target>[];
  /** Turns a model's call into a valid call of the source's tool, or says what is wrong with it. Never throws. */
  restore: (call: ToolCall) => RestoreResult;
  /** What could not be read or adapted. After an error, the target is likely to refuse the request. */
  problems: Problem[];
  changes: ConversionNote[];
  notConverted: ConversionNote[];
}

/** Adapts tools for a target at run time, and gives the way back for the model's calls. */
export function prepare<To extends string>(
  input: ToolsInput,
  to: To,
  options?: PrepareOptions,
): Prepared<To> {
  const receiver = target(to, 'The target');
  const { from } = readOptions(options, { from: optional(target) });
  const { value, sent, ...lists } = prepareRequest(readJson(input, from), receiver);
  return { tools: toPlain(value) as ToolFor<To>[], restore: restorerFor(sent), ...lists };
}

/** Only a value or plain JSON, with its tools in a usual place. All that `lint` can read would not fit the size. */
function readJson(input: unknown, from: Target | undefined): ToolSet {
  const decoded = ArrayBuffer.isView(input) ? new TextDecoder().decode(bytesOf(input)) : input;
  const text = typeof decoded === 'string' ? decoded : jsonTextOf(decoded, INPUT_NAME);
  if (typeof text !== 'string') return text;
  let value: Json;
  try {
    value = JSON.parse(text.trim()) as Json;
  } catch (error) {
    return unreadable(
      INPUT_NAME,
      `The text is not plain JSON (${messageOf(error)}). For YAML or code, pass the output of convert().`,
    );
  }
  const document = emptyDocument(INPUT_NAME);
  if (nestsTooDeeply(value)) {
    const message = `The input is nested more than ${LIMITS.nesting} levels deep.`;
    return failedToolSet(document, { rule: 'limit-exceeded', message });
  }
  const format = from?.format;
  const candidates = findCandidates([value]);
  const chosen = candidates.filter(surelyHoldsTools);
  return readLists(
    { ...document, values: [value] },
    chosen.length > 0 ? chosen : candidates.filter((list) => mayBeTools(list, format)),
    { from: format, candidates },
  );
}
