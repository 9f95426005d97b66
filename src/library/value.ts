import { emptyDocument } from '../core/model/document.js';
import { messageOf } from '../core/model/errors.js';
import { failedToolSet, type ToolSet } from '../core/model/tool-set.js';
import { misuse } from './options.js';
import { stringifyWithSchemas, type SchemaFailure } from './standard-schema.js';

/** Tools in any format and container: as text, as the bytes of a file, or as a value. */
export type ToolsInput = string | object;

export const INPUT_NAME = '<input>';

/** Serialises a value as a provider would receive it. The result shares no objects with the caller. */
export function jsonTextOf(
  input: unknown,
  name: string,
  indent?: number,
): { text: string; failures: SchemaFailure[] } | ToolSet {
  if (typeof input !== 'object' || input === null || typeof (input as PromiseLike<void>).then === 'function')
    throw misuse('The input', 'text or a value that contains tools', input);
  try {
    return stringifyWithSchemas(input, indent);
  } catch (error) {
    return unreadable(name, `The value cannot be written as JSON: ${messageOf(error).split('\n')[0]}.`);
  }
}

export function unreadable(name: string, message: string): ToolSet {
  return failedToolSet(emptyDocument(name), { rule: 'syntax-error', message });
}

export function bytesOf(input: ArrayBufferView): Uint8Array {
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}
