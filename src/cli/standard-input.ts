import { decode } from '../core/documents/decode.js';
import { UserError } from '../core/model/errors.js';
import { LIMITS } from '../core/model/input-limits.js';
import { withoutMarkdown } from '../core/read/paste/markdown.js';
import { reasonOf } from '../workspace/files/read-file.js';
import type { Io } from './io.js';

/** What was piped or pasted, without any Markdown around it. */
export async function readStandardInput(io: Io): Promise<Uint8Array> {
  const bytes = await readUpToLimit(io).catch((error: unknown) => {
    throw new UserError(`Standard input cannot be read: ${reasonOf(error)}.`);
  });
  const { text, diagnostic, isTooLarge } = decode(bytes);
  // The reader reports these two errors, and needs the original bytes to detect them.
  if (diagnostic || isTooLarge) return bytes;
  const bare = withoutMarkdown(text);
  return bare === text ? bytes : Buffer.from(bare);
}

async function readUpToLimit(io: Io): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of io.stdin()) {
    chunks.push(chunk);
    if ((size += chunk.length) > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}
