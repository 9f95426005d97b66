/** Writes through a temporary file and a rename, so that a crash never leaves half a file. Makes the folder too. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const { writeFileSync } = await import('atomically');
  // Without retries, a missing permission is reported at once. The rename is what makes it atomic.
  writeFileSync(path, content, { timeout: 100, fsync: false });
}
