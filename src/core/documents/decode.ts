import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../model/input-limits.js';
import type { TextDiagnostic } from './parser.js';

export interface DecodedText {
  text: string;
  /** Set when some bytes had no meaning, so that the text is not what its author wrote. */
  diagnostic?: TextDiagnostic;
  /** The bytes are past the limit for one file, and may be only a part of it. */
  isTooLarge?: boolean;
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. The mark is not part of the text. */
export function decode(bytes: Uint8Array): DecodedText {
  const text = legacyHookDecode(bytes, 'utf-8');
  if (bytes.length > LIMITS.fileBytes) return { text, isTooLarge: true };
  const start = text.indexOf('\ufffd');
  if (start < 0 || getBOMEncoding(bytes)?.startsWith('utf-16') || isUtf8(bytes)) return { text };
  return {
    text,
    diagnostic: {
      rule: 'file-encoding',
      at: [],
      span: { start, end: start + 1 },
      message: 'The text is not UTF-8: this character cannot be read.',
      help: 'Save the file as UTF-8.',
    },
  };
}

/** A file may also hold the replacement character itself. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
