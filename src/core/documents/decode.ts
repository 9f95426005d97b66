import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { TextProblem } from '../model/document.js';

export interface DecodedText {
  text: string;
  /** Set when some bytes had no meaning, so that the text is not what its author wrote. */
  problem?: TextProblem;
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. The mark is not part of the text. */
export function decode(bytes: Uint8Array): DecodedText {
  const text = legacyHookDecode(bytes, 'utf-8');
  const start = text.indexOf('\ufffd');
  if (start < 0 || isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith('utf-16')) return { text };
  const message = 'The text is not UTF-8: this character cannot be read. Save the file as UTF-8.';
  return { text, problem: { rule: 'file-encoding', message, span: { start, end: start + 1 } } };
}
