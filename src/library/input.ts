import { bundleToolSet } from '../core/transform/bundle/bundle.js';
import { decode } from '../core/documents/decode.js';
import { parseJson } from '../core/documents/json/parse-json.js';
import { UserError } from '../core/model/errors.js';
import type { ToolSet } from '../core/model/tool-set.js';
import type { Input } from '../core/pipeline/types.js';
import { withoutMarkdown } from '../core/read/paste/markdown.js';
import { readAnyText } from '../core/read/read-any-text.js';
import { readText } from '../core/read/read-text.js';
import type { Target } from '../core/targets/target.js';
import { optional, target, text } from './options.js';
import { bytesOf, INPUT_NAME, jsonTextOf, unreadable } from './value.js';

export interface InputOptions {
  /** The target that the tools are written for. By default, their format is detected. */
  from?: string | undefined;
  /** What findings call the input. Its extension decides the syntax of a text. */
  filename?: string | undefined;
}

export const INPUT_READERS = { from: optional(target), filename: optional(text) };

interface InputSettings {
  from?: Target | undefined;
  filename?: string | undefined;
  /** Keep the spelling of numbers and the order of keys, and copy shared definitions in. Needed to write, not to check. */
  exact?: boolean;
}

/** Reads text as the command line reads standard input, and a value as its JSON text with two spaces. */
export function readInput(input: unknown, settings: InputSettings): Input {
  const toolSet = toolSetOf(input, settings);
  return { toolSet: settings.exact ? bundleToolSet(toolSet) : toolSet, from: settings.from };
}

function toolSetOf(input: unknown, { from, filename = INPUT_NAME, exact }: InputSettings): ToolSet {
  const options = { foundBy: 'named', from: from?.format, exact } as const;
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    const json = jsonTextOf(input, filename, 2);
    if (!('text' in json)) return json;
    const [failure] = json.failures;
    if (failure) return unreadable(filename, failure.message);
    return readText(filename, { text: json.text }, parseJson, options) as ToolSet;
  }
  const decoded = decode(typeof input === 'string' ? new TextEncoder().encode(input) : bytesOf(input));
  try {
    const bare = filename === INPUT_NAME ? withoutMarkdown(decoded.text) : decoded.text;
    return readAnyText(filename, { ...decoded, text: bare }, options);
  } catch (error) {
    if (error instanceof UserError) return unreadable(filename, error.message);
    throw error;
  }
}
