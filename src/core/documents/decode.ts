import { LIMITS } from '../model/input-limits.js';
import type { TextDiagnostic } from './parser.js';

export interface DecodedText {
  text: string;
  /** Set when some bytes had no meaning, so that the text is not what its author wrote. */
  diagnostic?: TextDiagnostic;
  /** The bytes are past the limit for one file, and may be only a part of it. */
  isTooLarge?: boolean;
}

const BYTE_ORDER_MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

/** The encoding that the bytes name with a byte-order mark, if they have one. */
function markedEncoding(bytes: Uint8Array): string | undefined {
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => mark.every((byte, i) => bytes[i] === byte))?.[0];
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. The mark is not part of the text. */
export function decode(bytes: Uint8Array): DecodedText {
  const encoding = markedEncoding(bytes) ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  if (bytes.length > LIMITS.fileBytes) return { text, isTooLarge: true };
  const start = text.indexOf('\ufffd');
  if (start < 0 || encoding !== 'utf-8' || isUtf8(bytes)) return { text };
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

/** Text in the encoding of `original`, with a byte-order mark if that has one. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = markedEncoding(original);
  const marked = encoding ? `\ufeff${text}` : text;
  if (!encoding || encoding === 'utf-8') return new TextEncoder().encode(marked);
  const units = new DataView(new ArrayBuffer(2 * marked.length));
  for (let i = 0; i < marked.length; i++)
    units.setUint16(2 * i, marked.charCodeAt(i), encoding === 'utf-16le');
  return new Uint8Array(units.buffer);
}
