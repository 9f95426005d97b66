import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Replaces the whole folder, so that no outdated chunk remains. */
export function writeFolder(folder: string, files: Record<string, string | Uint8Array>): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, {
      mode: typeof content === 'string' && content.startsWith('#!') ? 0o755 : 0o644,
    });
  }
}
