import { Buffer } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Json } from '../model/json/value.js';
import { decode } from '../documents/decode.js';
import { parseText } from '../documents/parse.js';
import { Layout } from './layout.js';

/** A text that parses, and in which every value has one place. */
export interface Editable {
  layout: Layout;
  documents: Json[];
}

/** The file's values and layout, or a clause that says why it cannot be edited. */
export async function openText(name: string, text: string): Promise<Editable | string> {
  const parsed = await parseText(name, text, { exact: true });
  if (parsed.problems.some(({ rule }) => rule === 'duplicate-key')) return 'the file has a duplicate key';
  const { documents } = parsed;
  return documents ? { layout: new Layout(name, parsed), documents } : 'the file does not parse';
}

export async function openBytes(name: string, bytes: Uint8Array): Promise<Editable | string> {
  const { text } = decode(bytes);
  const isFaithful = encodeLike(bytes, text).equals(bytes);
  return isFaithful ? openText(name, text) : 'the file is not valid in its encoding';
}

/** Text in the encoding of `original`, with a byte-order mark if that has one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
