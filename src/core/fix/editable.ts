import { decode, encodeLike } from '../documents/decode.js';
import { parseDocument, syntaxOf } from '../documents/parse-document.js';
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
