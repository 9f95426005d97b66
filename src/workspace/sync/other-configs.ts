import { join } from 'node:path';
import { settingsOf } from '../../core/config/file-settings.js';
import { parseConfig } from '../../core/config/parse-config.js';
import { UserError } from '../../core/model/errors.js';
import { existsIn, KNOWN_EXTENSION, namesIn, realOrSame } from '../files/paths.js';
import { readOptionalFile } from '../files/read-file.js';
import { outputNamesFor } from '../discovery/generated-files.js';
import { loadDocument } from '../load.js';
import type { Project } from '../project.js';
import { pathsOf } from './output-paths.js';
import { planFromConfig } from './plan-from-config.js';
import type { Output } from './plan.js';

/** Another config in the project's folder. It shares the manifest, which does not record which config owns a file. */
export interface OtherConfig {
  path: string;
  /** False if it cannot be parsed. Any generated file may then belong to it. */
  isValid: boolean;
  mayOwn(path: string): boolean;
  outputAt(path: string): Output | undefined;
}

/** A config can have any name, but one that generates has all of these keys. */
const GENERATE_KEYS = ['generate', 'source', 'outputs', 'target', 'path'].map(
  (key) => new RegExp(`\\b${key}["']?\\s*:`),
);

/** Distinguishes an invalid config from another program's file that has such keys at a deeper level. */
const TOP_LEVEL_GENERATE = /^(\{\s*|\s+(?="))?["']?generate["']?\s*:/m;

export async function findOtherConfigs(project: Project): Promise<OtherConfig[]> {
  const { home, configPath, boundary } = project;
  const others: OtherConfig[] = [];
  for (const name of namesIn(home).filter((each) => KNOWN_EXTENSION.test(each) || each.includes('tooldef'))) {
    const path = join(home, name);
    const real = boundary.resolve(path);
    if (real === undefined || real === (configPath && realOrSame(configPath))) continue;
    const text = readOptionalFile(real);
    if (!GENERATE_KEYS.every((key) => key.test(text))) continue;
    const other = await openConfig(project, path, text);
    if (other) others.push(other);
  }
  return others;
}

async function openConfig(project: Project, path: string, text: string): Promise<OtherConfig | undefined> {
  const config = await loadDocument(project.show(path), { text }).then(parseConfig).catch(unlessUserError);
  if (!config) {
    return TOP_LEVEL_GENERATE.test(text)
      ? { path, isValid: false, mayOwn: () => true, outputAt: () => undefined }
      : undefined;
  }
  const other: Project = {
    ...project,
    // With `run` the plan has the outputs of sources too. Planning runs nothing.
    options: { command: 'sync', cwd: project.options.cwd, paths: [], run: true },
    configPath: path,
    config,
    settings: settingsOf(config, existsIn(project.home)),
  };
  const plan = await planFromConfig(other).catch(unlessUserError);
  const outputs = new Map(
    plan?.files.flatMap((output) => pathsOf(output).map((each) => [each, output] as const)),
  );
  return {
    path,
    isValid: true,
    mayOwn: (file) =>
      plan
        ? outputs.has(file) || plan.gaps.some((gap) => gap.mayFeed(file))
        : outputNamesFor(other, file).length > 0,
    outputAt: (file) => outputs.get(file),
  };
}

/** A mistake in another config is for that config's own run to report. */
function unlessUserError(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
}
