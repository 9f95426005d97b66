import { decode } from '../../core/documents/decode.js';
import { tooLarge } from '../../core/documents/faults.js';
import { UserError } from '../../core/model/errors.js';
import { LIMITS } from '../../core/model/input-limits.js';
import { Lines } from '../../core/model/lines.js';
import type { Source } from './settings.js';

/** A file's text. Throws a `UserError` for one that an editor could not show unchanged. */
export async function openFile(file: File): Promise<Source> {
  const { name, size } = file;
  if (size > LIMITS.fileBytes) throw new UserError(`${name}: ${tooLarge().message}`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new UserError(`${name} cannot be read. Is it a folder?`);
  });
  const { text, diagnostic } = decode(new Uint8Array(bytes));
  if (!diagnostic) return { name, text };
  const line = new Lines(text).lineOf(diagnostic.span?.start ?? 0);
  throw new UserError(`${name}:${line}: ${diagnostic.message} ${diagnostic.help ?? ''}`.trim());
}
