import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readPython } from './support.js';

const UNKNOWN = '(unknown)';

/** A copy with the same mark at each pointer. */
export function masked(tool: unknown, pointers: readonly string[]) {
  const root = { tool: structuredClone(tool) };
  for (const pointer of pointers) {
    const steps = `tool${pointer}`.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const parent = steps.slice(0, -1).reduce<unknown>((value, step) => Object(value)[step], root);
    if (typeof parent === 'object' && parent) Object.assign(parent, { [String(steps.at(-1))]: UNKNOWN });
  }
  return root.tool;
}

/**
 * Runs each server and reads it, at the versions that are installed. The parts that reading leaves unknown are masked
 * on both sides. `listed` is the error of a server that does not start.
 */
export function runAndRead(
  servers: readonly string[],
  python = process.env.TOOLDEF_TEST_PYTHON ?? 'python3',
) {
  const folder = mkdtempSync(join(tmpdir(), 'tooldef-python-'));
  const paths = servers.map((_, i) => join(folder, `server_${i}.py`));
  paths.forEach((path, i) => writeFileSync(path, servers[i]));
  const output = execFileSync(python, ['-B', 'fixtures/code/python/list_tools.py', ...paths], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: 'pipe',
    env: { ...process.env, FASTMCP_CHECK_FOR_UPDATES: 'off' },
  });
  rmSync(folder, { recursive: true });
  const { lists, ...installed } = JSON.parse(output);
  const versions = { 'requirements.txt': installed.requirements, '.python-version': installed.python };
  return servers.map((text, i) => {
    const tools = readPython({ ...versions, 'server.py': text });
    const byName = (all: { name: string }[]) =>
      Object.fromEntries(
        all.map((one) => [one.name, masked(one, tools.find(({ name }) => name === one.name)?.unknown ?? [])]),
      );
    return {
      text,
      unknown: tools.flatMap(({ name, unknown }) => unknown.map((pointer) => `${name}${pointer}`)),
      read: byName(tools.map(({ definition }) => definition)),
      listed: typeof lists[i] === 'string' ? lists[i] : byName(lists[i]),
    };
  });
}
