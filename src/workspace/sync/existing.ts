import { readFileSync } from 'node:fs';
import { decode } from '../../core/documents/decode.js';
import { parseDocument } from '../../core/documents/parse-document.js';
import { emptyDocument, type Document } from '../../core/model/document.js';
import type { Json } from '../../core/model/json/value.js';
import { outputSyntaxOf } from '../../core/write/output-syntax.js';
import { jsonInPythonModule } from '../../core/write/python-module.js';
import { statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { loadParser } from '../load.js';

/** What is at the path of a generated file. */
export type Existing =
  | { kind: 'nothing' }
  | { kind: 'unusable'; reason: string }
  | {
      kind: 'file';
      bytes: Uint8Array;
      document: Document;
      value: Json | undefined;
      /** A module's types or exports are not those that its value gives. */
      isAltered?: boolean;
    };

export async function existingAt(path: string, name = path): Promise<Existing> {
  const stats = statOf(path, { followLinks: false });
  if (!stats) return { kind: 'nothing' };
  if (!stats.isFile()) return { kind: 'unusable', reason: 'it is not a regular file' };
  let bytes: Uint8Array;
  try {
    // Not `readBytes`: an output that merges many sources may exceed the limit for one file.
    bytes = readFileSync(path);
  } catch (error) {
    return { kind: 'unusable', reason: `it cannot be read (${reasonOf(error)})` };
  }
  const { text } = decode(bytes);
  const syntax = outputSyntaxOf(path);
  const module =
    syntax === 'typescript'
      ? (await import('../../core/write/typescript/read-module.js')).readModule(text)
      : undefined;
  if (module)
    return {
      kind: 'file',
      bytes,
      document: emptyDocument(name, text),
      value: module.value,
      isAltered: !module.isIntact,
    };
  const inModule = syntax === 'python' ? jsonInPythonModule(text) : undefined;
  // Any other file that is not YAML was written as JSON, whatever its extension.
  const data = { text: inModule ?? text };
  const parser = await loadParser(syntax === 'yaml' ? path : 'generated.json', data);
  const { document, diagnostics } = parseDocument(name, data, parser, { exact: true });
  const value = diagnostics.length === 0 && document.values?.length === 1 ? document.values[0] : undefined;
  if (syntax !== 'python')
    return { kind: 'file', bytes, document, value, isAltered: syntax === 'typescript' };
  const isAltered = inModule === undefined || value === undefined;
  return { kind: 'file', bytes, document: emptyDocument(name, text), value, isAltered };
}
