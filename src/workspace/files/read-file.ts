import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf, UserError } from '../../core/model/errors.js';
import { LIMITS } from '../../core/model/input-limits.js';
import { decode, type DecodedText } from '../../core/documents/decode.js';
import { statOf } from './paths.js';

/** Pages that no file reaches are never touched, so this costs only what the largest file needs. */
let scratch: Buffer | undefined;

/** A file's bytes. For a file above the size limit, one byte more than the limit: its start, then its end. */
export function readBytes(path: string): Buffer {
  scratch ??= Buffer.allocUnsafeSlow(LIMITS.fileBytes + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < scratch.length; length += read) {
      read = readSync(file, scratch, length, scratch.length - length, null);
    }
    const size = length > LIMITS.fileBytes ? fstatSync(file).size : 0;
    const half = LIMITS.fileBytes / 2;
    if (size > length) readSync(file, scratch, length - half, half, size - half);
    return Buffer.from(scratch.subarray(0, length));
  } finally {
    closeSync(file);
  }
}

/** Why a file operation failed, in the system's words and without the machine's paths. */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

/** Empty for a link, and for a missing or unreadable file. Git treats its own files in the same way. */
export function readOptionalFile(path: string): string {
  try {
    return statOf(path, { followLinks: false })?.isFile() ? decode(readBytes(path)).text : '';
  } catch {
    return '';
  }
}

/** The text of a file that the run requires. */
export function readOwnFile(path: string, shownAs: string): DecodedText {
  try {
    return decode(readBytes(path));
  } catch (error) {
    throw new UserError(`${shownAs}: Cannot be read: ${reasonOf(error)}.`);
  }
}
