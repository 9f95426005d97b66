import { dirname, join, resolve } from 'node:path';
import { CONFIG_NAMES, NO_CONFIG, type Config } from '../core/config/config.js';
import type { Settings } from '../core/config/file-settings.js';
import { UserError } from '../core/model/errors.js';
import { listOf } from '../core/model/text.js';
import { Boundary, outsideProject } from './files/boundary.js';
import { existsIn, pathFrom, realOrSame, realPathOf, repositoryRoot, statOf } from './files/paths.js';
import { ProjectFiles } from './files/project-files.js';
import { readOwnFile } from './files/read-file.js';
import { loadDocument } from './load.js';
import type { RunOptions } from './options.js';
import { readManifest, type Manifest } from './sync/manifest.js';

/** What a run knows before it looks at any tool file. All paths are absolute. */
export interface Project {
  options: RunOptions;
  /** The config's folder, or else the working directory. */
  home: string;
  configPath: string | undefined;
  config: Config;
  /** Undefined without a config, which avoids loading the glob matcher. */
  settings: Settings | undefined;
  boundary: Boundary;
  files: ProjectFiles;
  manifest: Manifest;
  /** A path as reports show it. */
  show: (path: string) => string;
}

export async function openProject(given: RunOptions): Promise<Project> {
  const cwd = realOrSame(given.cwd);
  const options = { ...given, cwd };
  const show = (path: string): string => pathFrom(cwd, path) || '.';
  const top = repositoryRoot(cwd) ?? cwd;
  const named = options.config === undefined ? undefined : resolve(cwd, options.config);
  const configPath = named ?? (options.ignoreConfig ? undefined : findConfig(cwd, top));
  const home = configPath ? (realPathOf(dirname(configPath)) ?? cwd) : cwd;

  let config = NO_CONFIG;
  let settings: Settings | undefined;
  if (configPath) {
    const isTrusted = options.config !== undefined && options.trustPaths;
    if (!isTrusted && !new Boundary([top]).resolve(configPath)) throw outsideProject(show(configPath));
    const decoded = readOwnFile(configPath, show(configPath));
    const { parseConfig } = await import('../core/config/parse-config.js');
    if (decoded.text.trim() !== '') config = parseConfig(await loadDocument(show(configPath), decoded));
    settings = (await import('../core/config/file-settings.js')).settingsOf(config, existsIn(home));
  }
  const boundary = new Boundary([cwd, home]);
  const manifest = readManifest(home, boundary, show);
  return {
    options,
    home,
    configPath,
    config,
    settings,
    boundary,
    files: new ProjectFiles(top),
    manifest,
    show,
  };
}

/** The nearest config, from `folder` up to `top`. */
export function findConfig(folder: string, top: string): string | undefined {
  const names = CONFIG_NAMES.filter((name) => statOf(join(folder, name), { followLinks: false }));
  if (names.length > 1) throw new UserError(`There are several config files: ${listOf(names)}. Keep one.`);
  if (names[0]) return join(folder, names[0]);
  return folder === top ? undefined : findConfig(dirname(folder), top);
}
