import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decode } from '../documents/decode.js';
import { parseDocument, syntaxOf } from '../documents/parse.js';
import { PARSERS } from '../documents/parsers.js';
import type { Json } from '../model/json/value.js';
import { Layout } from './layout.js';

/** A text that parses, and in which every value has one place. */
export interface Editable {
  layout: Layout;
  documents: Json[];
}

/** The file's values and layout, or a clause that says why it cannot be edited. */
export function openText(name: string, text: string): Editable | string {
  const parser = PARSERS[syntaxOf(name, text)];
  const { document, diagnostics } = parseDocument(name, { text }, parser, { exact: true });
  if (diagnostics.some(({ rule }) => rule === 'duplicate-key')) return 'the file has a duplicate key';
  return document.values
    ? { layout: new Layout(name, text), documents: document.values }
    : 'the file does not parse';
}

export function openBytes(name: string, bytes: Uint8Array): Editable | string {
  const { text } = decode(bytes);
  const encoded = encodeLike(bytes, text);
  const isFaithful = encoded.length === bytes.length && encoded.every((byte, i) => byte === bytes[i]);
  return isFaithful ? openText(name, text) : 'the file is not valid in its encoding';
}

/** Text in the encoding of `original`, with a byte-order mark if that has one. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = getBOMEncoding(original);
  const marked = encoding ? `\ufeff${text}` : text;
  if (!encoding || encoding === 'utf-8') return new TextEncoder().encode(marked);
  return encoding === 'utf-16be'
    ? utf16fromStringLoose(marked, 'uint8-be')
    : utf16fromStringLoose(marked, 'uint8-le');
}
