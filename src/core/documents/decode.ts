import { LIMITS } from '../model/input-limits.js';
import type { TextDiagnostic } from './parser.js';

export interface DecodedText {
  text: string;
  /** Set if some bytes could not be decoded, so that the text is not what its author wrote. */
  diagnostic?: TextDiagnostic;
  /** The bytes exceed the limit for one file, and may be only a part of it. */
  isTooLarge?: boolean;
}

const UTF_8 = new TextDecoder();

/** The encoding that the bytes name with a byte-order mark, if they have one. */
function markedEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 'utf-8' : undefined;
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. The mark is not part of the text. */
export function decode(bytes: Uint8Array): DecodedText {
  const encoding = markedEncoding(bytes) ?? 'utf-8';
  const text = (encoding === 'utf-8' ? UTF_8 : new TextDecoder(encoding)).decode(bytes);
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

/** A file may also contain the replacement character itself. */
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
