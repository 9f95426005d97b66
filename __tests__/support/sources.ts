import { existsSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { project, ROOT } from './project.js';

export const fixture = (path: string) => join(ROOT, 'fixtures/sources', path);
export const faulty = (fault: string) => ['node', fixture('servers/faulty.mjs'), fault];
export const printing = (value: unknown) => ['node', '-p', JSON.stringify(JSON.stringify(value))];

export const SNAPSHOT = [{ source: ['source:shop'], outputs: [{ target: 'mcp', path: 'snapshot.json' }] }];

export const configOf = (source: object, rest: object = {}) => ({
  'tooldef.config.yaml': stringify({ sources: [{ name: 'shop', ...source }], ...rest }, { lineWidth: 0 }),
});

/** A project with one source, "shop", whose entry is on the config's second line. */
export const withSource = (source: object, rest: object = {}, files: object = {}) =>
  project({ ...configOf(source, rest), ...files });

export function pidsIn(folder: string): string[] {
  const file = join(folder, 'pids');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
}

export async function until(holds: () => boolean): Promise<void> {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Resolves once all that faulty.mjs has started has ended. In a container nothing may collect an orphan. */
export function allEnded(folder: string): Promise<void> {
  const isRunning = (pid: string) => {
    try {
      process.kill(Number(pid), 0);
      return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  };
  return until(() => !pidsIn(folder).some(isRunning));
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
