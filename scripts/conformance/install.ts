import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Release } from './receiver.js';

export interface Installation {
  directory: string;
  version: string;
}

const CONDA_FORGE = ['--override-channels', '--channel', 'conda-forge'];

function run(command: string, args: string[]): string {
  return execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Installs the pinned release, or the latest, in a folder of its own. A pinned release is installed only once. */
export function install(release: Release, cache: string, isLatest: boolean): Installation {
  const version = isLatest ? undefined : release.version;
  const directory = join(
    cache,
    `${release.package.replace(/^@/, '').replace('/', '-')}-${version ?? 'latest'}`,
  );
  const stamp = join(directory, 'installed-version');
  if (isLatest || !existsSync(stamp)) {
    rmSync(directory, { recursive: true, force: true });
    const installer = release.registry === 'npm' ? installFromNpm : installFromConda;
    writeFileSync(stamp, installer(release, directory, version));
  }
  return { directory, version: readFileSync(stamp, 'utf8') };
}

function installFromNpm({ package: name }: Release, directory: string, version = 'latest'): string {
  mkdirSync(directory, { recursive: true });
  // An install script would run outside the sandbox.
  run('npm', ['install', '--prefix', directory, '--ignore-scripts', '--no-audit', `${name}@${version}`]);
  const manifest = readFileSync(join(directory, 'node_modules', name, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function installFromConda({ package: name, build = '*' }: Release, directory: string, version = '*'): string {
  const spec = `${name}=${version}=${build}`;
  const plan = run('micromamba', ['create', '--yes', '--json', '--prefix', directory, ...CONDA_FORGE, spec]);
  const { actions } = JSON.parse(plan) as { actions: { LINK: { name: string; version: string }[] } };
  const installed = actions.LINK.find((each) => each.name === name);
  if (!installed) throw new Error(`micromamba did not install ${spec}.`);
  return installed.version;
}
