import { toPlain } from '../core/model/json/value.js';
import { convertInput } from '../core/pipeline/convert.js';
import { CONTAINERS } from '../core/model/tool-set.js';
import { publicConversion, type PublicConversion } from '../report/conversion.js';
import { INPUT_READERS, readInput, type InputOptions } from './input.js';
import { flag, oneOf, optional, readOptions, target } from './options.js';
import type { ToolsInput } from './value.js';

export interface ConvertOptions extends InputOptions {
  /** The target to convert for, such as "anthropic" or "openai-chat:strict". */
  to: string;
  /** Rewrite schemas and names until the target accepts them. */
  adapt?: boolean | undefined;
  /** A plain array, or an object with "tools". By default, what the input has. */
  container?: 'array' | 'tools' | undefined;
}

/** Converts tools for a target, and returns what `tooldef convert --format json` prints. */
export function convert(input: ToolsInput, options: ConvertOptions): PublicConversion {
  const { to, adapt, container, ...settings } = readOptions(options, {
    ...INPUT_READERS,
    to: target,
    adapt: flag,
    container: optional(oneOf(CONTAINERS)),
  });
  const read = readInput(input, { ...settings, exact: true });
  const result = convertInput(read, { target: to, adapt, container });
  return publicConversion({ ...result, output: toPlain(result.output) });
}
