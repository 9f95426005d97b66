import { readFileSync } from 'node:fs';
import { type Json } from '../../core/model/json/value.js';
import { decode } from '../../core/documents/decode.js';
import { isYamlName, parseText } from '../../core/documents/parse.js';
import type { ParsedText } from '../../core/model/document.js';
import { statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';

/** What lies at the path of a generated file. */
export type Existing =
  | { kind: 'nothing' }
  | { kind: 'unusable'; reason: string }
  | { kind: 'file'; bytes: Uint8Array; parsed: ParsedText; document: Json | undefined };

export async function existingAt(path: string): Promise<Existing> {
  const stats = statOf(path, { followLinks: false });
  if (!stats) return { kind: 'nothing' };
  if (!stats.isFile()) return { kind: 'unusable', reason: 'it is not a regular file' };
  let bytes: Uint8Array;
  try {
    // Not `readBytes`: an output that merges many sources may be past the limit for one.
    bytes = readFileSync(path);
  } catch (error) {
    return { kind: 'unusable', reason: `it cannot be read (${reasonOf(error)})` };
  }
  // Whatever its extension, a file that is not YAML was written as JSON.
  const parsed = await parseText(isYamlName(path) ? path : 'generated.json', decode(bytes).text, {
    exact: true,
  });
  const isSound = parsed.problems.length === 0 && parsed.documents?.length === 1;
  return { kind: 'file', bytes, parsed, document: isSound ? parsed.documents?.[0] : undefined };
}
