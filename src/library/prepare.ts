import { UserError } from '../core/model/errors.js';
import { toPlain } from '../core/model/json/value.js';
import type { ConversionNote } from '../core/model/report.js';
import { prepareRequest, type Problem } from '../core/pipeline/prepare.js';
import { restorerFor, type RestoreResult, type ToolCall } from '../core/transform/restore/restore.js';
import { optional, readOptions, target } from './options.js';
import { readPlainInput } from './plain-input.js';
import type { ToolFor } from './tool-types.js';
import type { ToolsInput } from './value.js';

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

/** Adapts tools for a target at run time, and returns a function that restores the model's calls. */
export function prepare<To extends string>(
  input: ToolsInput,
  to: To,
  options?: PrepareOptions,
): Prepared<To> {
  const receiver = target(to, 'The target');
  if (receiver.kind === 'directory')
    throw new UserError(`Tools are not adapted for ${receiver.id}. To check them for it, use lint().`);
  const { from } = readOptions(options, { from: optional(target) });
  const { value, sent, ...lists } = prepareRequest(readPlainInput(input, from?.format), receiver);
  return { tools: toPlain(value) as ToolFor<To>[], restore: restorerFor(sent), ...lists };
}
