import { decode, type DecodedText } from '../core/documents/decode.js';
import { parseDocument, syntaxOf } from '../core/documents/parse.js';
import type { Parser, Syntax } from '../core/documents/parser.js';
import { emptyDocument } from '../core/model/document.js';
import { messageOf } from '../core/model/errors.js';
import { failedToolSet } from '../core/model/tool-set.js';
import type { Input } from '../core/pipeline/types.js';
import { withoutMarkdown } from '../core/read/pasted.js';
import { readToolSet } from '../core/read/read-tool-set.js';
import { TOOL_MARKER } from '../core/read/sniff.js';
import type { Target } from '../core/targets/target.js';
import { misuse, optional, target, text } from './options.js';

/** Tools in any format and container: as text, as the bytes of a file, or as a value. */
export type ToolsInput = string | object;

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
  /** Keep the spelling of numbers and the order of keys. Needed to write, not to check. */
  exact?: boolean;
}

/**
 * A value is read through its JSON text, which is what a provider would get of it. That gives findings their
 * lines, and leaves nothing that the caller and the core share.
 */
export function readInput(
  input: unknown,
  parsers: Record<Syntax, Parser>,
  { from, filename = '<input>', exact }: InputSettings,
): Input {
  const read = (decoded: DecodedText, syntax = syntaxOf(filename, decoded.text)): Input => {
    const parsed = parseDocument(filename, decoded, parsers[syntax], { exact, toolMarker: TOOL_MARKER });
    return { toolSet: readToolSet(parsed, { foundBy: 'named', from: from?.format }), from };
  };
  if (typeof input === 'string' || ArrayBuffer.isView(input)) {
    const decoded = decode(bytesOf(input));
    return read({ ...decoded, text: withoutMarkdown(decoded.text) });
  }
  if (typeof input !== 'object' || input === null || typeof (input as PromiseLike<void>).then === 'function')
    throw misuse('The input', 'text or a value that holds tools', input);

  let json: string;
  try {
    json = JSON.stringify(input, null, 2);
  } catch (error) {
    const message = `The value cannot be written as JSON: ${messageOf(error).split('\n')[0]}.`;
    return { toolSet: failedToolSet(emptyDocument(filename), { rule: 'syntax-error', message }) };
  }
  return read({ text: json }, 'json');
}

function bytesOf(input: string | ArrayBufferView): Uint8Array {
  return typeof input === 'string'
    ? new TextEncoder().encode(input)
    : new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}
