import { parse, resolve } from 'node:path';
import { NAME_PLACEHOLDER, type CatalogSpec, type Group, type OutputSpec } from '../../core/config/config.js';
import { selectorFor, whyUnmatched } from '../../core/config/tool-patterns.js';
import { selectableNames } from '../../core/transform/convert/select.js';
import { UserError, UserErrors } from '../../core/model/errors.js';
import type { Path } from '../../core/model/json/path.js';
import { quoteAll } from '../../core/model/text.js';
import { toolsOf } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { roleOf } from '../../core/read/file-roles.js';
import { isModulePath } from '../../core/write/output-syntax.js';
import { pathFrom, realOrSame, realPathOf, statOf } from '../files/paths.js';
import { candidateFor, findCandidates } from '../discovery/find-candidates.js';
import type { CandidateFile } from '../discovery/find-files.js';
import { outputNamesFor } from '../discovery/generated-files.js';
import { NothingToGenerate } from '../options.js';
import type { Project } from '../project.js';
import { configuredSources } from '../sources/runnable.js';
import { findSources } from './find-sources.js';
import { gapsBehind, hasSource, isFromRunnable } from './folder-layout.js';
import { outputPath, pathsOf, refuseCollisions } from './output-paths.js';
import { isCatalog, type Catalog, type Output, type Plan } from './plan.js';
import { withoutUnrelatedFiles } from './unrelated-files.js';

/** The outputs that `generate` configures, narrowed to the run's paths and, for `sync`, its targets. */
export async function planFromConfig(project: Project): Promise<Plan & { files: Output[] }> {
  const { options, config, boundary } = project;
  if (!config.generate) {
    throw new NothingToGenerate();
  }
  const groups = await Promise.all(
    config.generate.map(async (group, i) => ({ group, ...(await findSources(project, group, i)) })),
  );
  const found = groups.flatMap((each) => each.sources);
  const groupOf = new Map<Output | Catalog, Group>();
  const filters: ToolFilter[] = [];
  for (const [i, { group, sources }] of groups.entries()) {
    for (const spec of [...group.outputs, ...group.catalogs]) {
      const paths = sources.map(({ path }) => path);
      const at = ['generate', i, 'outputs', spec.index];
      for (const output of expandSpec(project, spec, paths, at)) groupOf.set(output, group);
      if (spec.tools) filters.push({ patterns: spec.tools, at: [...at, 'tools'], sources: paths });
    }
  }
  const all = [...groupOf.keys()];
  refuseCollisions(
    project,
    all,
    found.map(({ path }) => path),
  );

  const isSync = options.command === 'sync';
  const candidates =
    isSync && options.paths.length === 0 ? new Map<string, CandidateFile>() : await findCandidates(project);
  const selected = select(project, all, candidates);
  const runnable = configuredSources(project).filter(({ path }) =>
    selected.some((output) => output.sources.includes(path)),
  );
  // An output that needs a source that is not run is not changed.
  const untouched = selected.filter(
    (output) => !options.run && runnable.some(({ path }) => output.sources.includes(path)),
  );
  const outputs = selected.filter((output) => !untouched.includes(output));
  const sources = new Set(outputs.flatMap((output) => output.sources));
  if (isSync) candidates.clear();
  for (const path of all.flatMap(pathsOf)) candidates.delete(path);
  const unreadable = new Map(found.map(({ path, gap }) => [path, gap]));
  const literal = new Set(found.filter(({ isLiteral }) => isLiteral).map(({ path }) => path));
  // A file that has lost its tools must block its own output, and not leave it as an orphan.
  const withOwnOutput = new Set(
    outputs.flatMap(({ path, merged, sources: own }) => (!merged && statOf(path) ? own : [])),
  );
  for (const path of sources) {
    // Most of the code that a glob matches has no tools, and is searched as `check` would search it.
    const isSearched = isCodeFile(path) && !literal.has(path) && !withOwnOutput.has(path);
    const gap = unreadable.get(path);
    candidates.delete(realOrSame(path));
    candidates.set(path, {
      path,
      foundBy: isSearched ? 'claimed' : 'named',
      mayBeTest: isSearched && roleOf(pathFrom(project.home, path)) === 'maybe-test',
      unreadable: gap && { ...gap, severity: 'error' },
    });
  }
  for (const source of runnable) candidates.set(source.path, candidateFor(source));

  const seesAll = options.paths.length === 0 && !(isSync && options.targets);
  const current = new Set(all.flatMap(pathsOf));
  const gaps = groups.flatMap(({ group, gaps: inGroup }) => {
    const merged = outputs
      .filter((output) => output.merged && groupOf.get(output) === group)
      .flatMap(pathsOf);
    const mayBeOrphan = (path: string): boolean =>
      seesAll && !current.has(path) && outputNamesFor(project, path, [group]).length > 0;
    const mayFeed = (path: string): boolean => merged.includes(path) || mayBeOrphan(path);
    return seesAll || merged.length > 0 ? inGroup.map((gap) => ({ ...gap, mayFeed })) : [];
  });
  for (const { path } of gaps) candidates.delete(path);
  const others = [...project.manifest.paths].filter((path) => !current.has(path));
  const outDirGaps = await gapsBehind(project, project.home, project.home, others);

  const realSources = new Set(found.map(({ path }) => realPathOf(path)));
  return {
    candidates,
    gaps,
    boundary,
    files: outputs.filter((output): output is Output => !isCatalog(output)),
    isSource: (path) => sources.has(path),
    outputsOf(inputs) {
      const related = withoutUnrelatedFiles(project, outputs, inputs, literal);
      const searched = (path: string): boolean => !sources.has(path) || inputs.has(path);
      refuseUnmatchedPatterns(
        project,
        filters.map((filter) => ({ ...filter, sources: filter.sources.filter(searched) })),
        inputs,
      );
      return related;
    },
    mayOrphan(path) {
      const isFromOutDir =
        outputNamesFor(project, path).length === 0 &&
        (isFromRunnable(project, path) ||
          hasSource(project.home, pathFrom(project.home, path)) ||
          outDirGaps.some((gap) => gap.mayFeed(path)));
      if (untouched.some((output) => pathsOf(output).includes(path))) return false;
      return seesAll && !realSources.has(path) && !isFromOutDir;
    },
  };
}

function expandSpec(
  project: Project,
  spec: OutputSpec | CatalogSpec,
  sources: string[],
  at: Path,
): (Output | Catalog)[] {
  const { options, config, home, boundary } = project;
  const selects = spec.tools && selectorFor(spec.tools);
  // In `check`, a --adapt next to --target is about that target.
  const forced = options.command === 'check' && options.targets ? undefined : options.adapt;
  const merged = !spec.path.includes(NAME_PLACEHOLDER);
  const names = new Map(configuredSources(project).map(({ path, source }) => [path, source.name]));
  const pathFor = (template: string, source = ''): string =>
    outputPath(
      project,
      boundary,
      resolve(
        home,
        template.replaceAll(NAME_PLACEHOLDER, () => names.get(source) ?? parse(source).name),
      ),
    );
  try {
    return (merged ? [sources] : sources.map((source) => [source])).map((members) => {
      const common = { path: pathFor(spec.path, members[0]), selects, merged, sources: members };
      if ('as' in spec) return { ...common, as: spec.as, region: spec.region };
      return {
        ...common,
        namesPath: spec.names && pathFor(spec.names, members[0]),
        target: spec.target,
        adapt: forced ?? spec.adapt ?? config.adapt ?? false,
        container: isModulePath(spec.path) ? 'array' : spec.container,
      };
    });
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`${config.placeOf([...at, 'path'])}: ${error.message}`)
      : error;
  }
}

function select(
  { options }: Project,
  all: (Output | Catalog)[],
  named: ReadonlyMap<string, CandidateFile>,
): (Output | Catalog)[] {
  const { command, paths, targets } = options;
  const forPaths =
    paths.length === 0
      ? all
      : all.filter(({ sources }) => sources.some((path) => named.has(path) || named.has(realOrSame(path))));
  if (command === 'check') return forPaths;
  if (paths.length > 0 && forPaths.length === 0)
    throw new UserError(`No output in the config has a source in ${quoteAll(paths, 'or')}.`);
  if (!targets) return forPaths;
  const files = forPaths.filter((output): output is Output => !isCatalog(output));
  const unknown = targets.find((target) => !files.some((output) => output.target === target));
  if (unknown)
    throw new UserError(`No output in the config has the target ${unknown.id}. Add one, or pass --out-dir.`);
  return files.filter(({ target }) => targets.includes(target));
}

/** The `tools` of one output in the config, and the sources that they choose from. */
interface ToolFilter {
  patterns: readonly string[];
  at: Path;
  sources: readonly string[];
}

/** Stops before anything is written if a pattern matches no tool. Only a run that has read all its sources can tell. */
function refuseUnmatchedPatterns(
  { config }: Project,
  filters: readonly ToolFilter[],
  inputs: ReadonlyMap<string, Input>,
): void {
  const lines = filters.flatMap(({ patterns, at, sources }) => {
    const read = sources.flatMap((path) => inputs.get(path) ?? []).filter(isFullyRead);
    if (read.length < sources.length) return [];
    const names = read.flatMap(({ toolSet }) => selectableNames(toolSet));
    return patterns.flatMap((pattern, i) => {
      const why = whyUnmatched(pattern, names);
      return why ? `${config.placeOf([...at, i])}: ${why}` : [];
    });
  });
  if (lines.length > 0) throw new UserErrors(lines);
}

function isFullyRead({ toolSet }: Input): boolean {
  const isUnrelated = toolSet.diagnostics.some(({ rule, atMost }) => rule === 'no-tools' && atMost);
  const tools = toolsOf(toolSet);
  return (
    isUnrelated ||
    (tools.length > 0 && !toolSet.unread?.length && tools.every(({ name }) => name !== undefined))
  );
}
