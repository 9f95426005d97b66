import { join, resolve } from 'node:path';
import { parsePattern } from '../../core/config/globs.js';
import { UserError } from '../../core/model/errors.js';
import type { Input } from '../../core/pipeline/types.js';
import type { Target } from '../../core/targets/target.js';
import { existsIn, EXTENSIONS, isWithin, pathFrom, statOf } from '../files/paths.js';
import { findCandidates } from '../discovery/find-candidates.js';
import { outputNamesFor } from '../discovery/generated-files.js';
import type { Project } from '../project.js';
import { definitionFiles } from './definition-files.js';
import {
  folderNameOf,
  gapsBehind,
  hasSource,
  isFromRunnable,
  sourceStemsOf,
  stemOfRunnable,
  withoutExtension,
} from './folder-layout.js';
import { outputPath, refuseCollisions } from './output-paths.js';
import type { Plan } from './plan.js';

/** `--target T --out-dir DIR`: one output for each tool file and target, under `DIR/<target>/`. */
export async function planForFolder(project: Project, outDir: string): Promise<Plan> {
  const { options, config, manifest, home } = project;
  const { cwd, paths } = options;
  const targets = options.targets ?? config.targets ?? [];
  if (targets.length === 0) throw new UserError('An output folder needs at least one target to write for.');
  if (outDir === '') throw new UserError('The output folder must not be an empty string.');
  const named = resolve(cwd, outDir);
  const boundary = options.trustPaths ? project.boundary.with(named) : project.boundary;
  const root = outputPath(project, boundary, named);

  const candidates = await findCandidates(project);
  const stemOf = (source: string): string => {
    const runnable = candidates.get(source)?.runnable;
    if (runnable) return stemOfRunnable(runnable.source);
    // A source above the working directory must not lead the output above its folder.
    return withoutExtension(project.show(source).replace(/^(\.\.\/|\w:\/)+/, ''));
  };
  const pathFor = (source: string, target: Target): string =>
    join(root, folderNameOf(target), `${stemOf(source)}.json`);
  const hasOutputs = (source: string): boolean =>
    manifest.paths.size > 0 &&
    targets.map((target) => pathFor(source, target)).some((path) => manifest.paths.has(path) && statOf(path));

  const stems = new Set(
    [...candidates.values()].flatMap(({ path, unreadable }) => (unreadable ? [] : stemOf(path))),
  );
  for (const candidate of candidates.values()) {
    const { path } = candidate;
    const isOutput =
      isWithin(root, path) && sourceStemsOf(pathFrom(root, path)).some((stem) => stems.has(stem));
    if (isOutput || manifest.paths.has(path)) candidates.delete(path);
    // A damaged source must block its outputs, and not be mistaken for a file that never had tools.
    else if (hasOutputs(path) && !hasTwin(path)) candidate.foundBy = 'named';
  }

  /** `a.yaml` may be the source of `a.json`'s would-be output. */
  function hasTwin(path: string): boolean {
    return EXTENSIONS.some((extension) => {
      const twin = `${withoutExtension(path)}.${extension}`;
      return twin !== path && candidates.has(twin);
    });
  }

  /** A search of the whole project finds logs and test configs, whose nested tools should not be converted. */
  const isAskedFor = (path: string): boolean =>
    paths.length > 0 || candidates.get(path)?.foundBy !== 'discovered';

  // From a folder below the config, or with named files, the run says nothing about other sources.
  const seesAll = paths.length === 0 && isWithin(cwd, home);
  const seesFolders = isWithin(cwd, home) && paths.some((path) => !statOf(resolve(cwd, path))?.isFile());
  const isOwn = (path: string): boolean =>
    targets.some((target) => isWithin(join(root, folderNameOf(target)), path)) &&
    outputNamesFor(project, path).length === 0;
  const withoutSource = [...manifest.paths].filter(
    (path) => isOwn(path) && !sourceStemsOf(pathFrom(root, path)).some((stem) => stems.has(stem)),
  );
  const allGaps = await gapsBehind(project, cwd, root, withoutSource);
  const searched = (paths.length === 0 ? ['.'] : paths).map((path) =>
    resolve(cwd, parsePattern(path, existsIn(cwd)).base),
  );
  const gaps = allGaps.filter(({ path }) => searched.some((folder) => isWithin(folder, path)));
  for (const { path } of gaps) candidates.delete(path);
  return {
    candidates,
    gaps,
    boundary,
    isSource: (path) => options.run === true || !candidates.get(path)?.runnable,
    outputsOf(inputs) {
      const adapt = options.adapt ?? config.adapt ?? false;
      const isSource = (path: string, { toolSet }: Input): boolean =>
        toolSet.lists.some(({ container }) => container !== 'nested' || isAskedFor(path)) ||
        (hasOutputs(path) && !hasTwin(path));
      const sources = [...inputs].filter(([path, input]) => isSource(path, input)).map(([path]) => path);
      // A shell's "tools/*" names the shared files too.
      const definitions = sources.length > 0 ? definitionFiles(inputs) : new Set();
      for (const [path, { toolSet }] of inputs)
        if (definitions.has(path) && !sources.includes(path)) toolSet.diagnostics = [];
      const outputs = targets.flatMap((target) =>
        sources.map((source) => ({
          path: outputPath(project, boundary, pathFor(source, target)),
          target,
          adapt,
          sources: [source],
        })),
      );
      refuseCollisions(project, outputs, sources);
      return outputs;
    },
    mayOrphan: (path) =>
      (seesAll || seesFolders) &&
      isOwn(path) &&
      !isFromRunnable(project, path) &&
      !allGaps.some((gap) => gap.mayFeed(path)) &&
      !hasSource(cwd, pathFrom(root, path)),
  };
}
