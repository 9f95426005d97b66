import { basename, resolve } from 'node:path';
import { NAME_PLACEHOLDER, type Config } from '../../core/config/config.js';
import { SOURCE_PREFIX } from '../../core/config/source.js';
import { isUnreadable } from '../../core/diff/unreadable.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';
import type { RunContext } from '../context.js';
import { configuredSources, type RunnableSource } from '../sources/runnable.js';
import { baseConfig } from './base-context.js';
import type { Versions } from './file-versions.js';
import { readToolSet, type Sides } from './sides.js';

/** A generated file that contains the tools of one source. */
interface Snapshot {
  path: string;
  /** It has them all and as they were listed, so that a new listing can be compared with it. */
  isFaithful: boolean;
}

const NO_SNAPSHOT = 'It has no snapshot. Give it its own output under "generate", and commit that.';

/** The sources that are run. The old version of each is its snapshot; the new one too, unless it may be run. */
export async function sourceVersions(sides: Sides, known?: ReadonlyMap<string, Input>): Promise<Versions> {
  const { project } = sides.after;
  const { options, config, home, boundary } = project;
  const versions: Versions = { before: [], after: [], notCompared: [] };
  const sources = options.run || options.paths.length === 0 ? configuredSources(project) : [];
  if (sources.length === 0) return versions;
  const oldConfig = await baseConfig(project, sides.revision);
  const oldNames = new Set(oldConfig.sources?.map(({ name }) => name));
  const all = sources.map((source) => {
    const old = snapshotOf(source, oldConfig, home);
    return {
      source,
      old: old && sides.revision.has(old.path) ? old : undefined,
      now: snapshotOf(source, config, home),
    };
  });
  const toRun = all.filter(({ old }) => options.run && old?.isFaithful).map(({ source }) => source);
  const listed = known ?? (await (await import('../sources/load-sources.js')).loadSources(project, toRun));

  for (const { source, old, now } of all) {
    const note = (message: string): void =>
      void versions.notCompared.push({ file: basename(source.path), message });
    const listing = toRun.includes(source) ? listed.get(source.path)?.toolSet : undefined;
    const isOnDisk = now && sides.revision.workingTree.has(now.path) && boundary.resolve(now.path);
    const after = listing ?? (isOnDisk ? await readSnapshot(sides.after, now, source) : undefined);
    const before = old && (await readSnapshot(sides.before, old, source));
    if (!after || !before) {
      const message = now
        ? before
          ? 'Its snapshot is missing. Pass --run.'
          : 'The base has no snapshot of it.'
        : NO_SNAPSHOT;
      // The change that adds a source, or its first snapshot, has nothing to break.
      const isLost = before !== undefined || (!now && oldNames.has(source.source.name));
      versions.notCompared.push({
        file: basename(source.path),
        message,
        ...(isLost && { unavailable: true }),
      });
      continue;
    }
    versions.before.push(before);
    versions.after.push(after);
    if (!listing)
      note(
        `Its snapshot was compared, which may be out of date${options.run ? '' : ', because it was not run'}.`,
      );
  }
  return versions;
}

/** The old snapshots of the sources that the config no longer has, without the tools that files still define. */
export async function removedSources(sides: Sides, files: Versions): Promise<ToolSet[]> {
  const { project } = sides.after;
  if (project.options.paths.length > 0) return [];
  const config = await baseConfig(project, sides.revision);
  const current = new Set(configuredSources(project).map(({ path }) => path));
  const inFiles = new Set(
    [...files.before.flatMap(toolsOf), ...files.after.flatMap(({ unread = [] }) => unread)].map(
      ({ name }) => name,
    ),
  );
  const removed: ToolSet[] = [];
  for (const source of configuredSources({ ...project, config }).filter(({ path }) => !current.has(path))) {
    const snapshot = snapshotOf(source, config, project.home);
    const toolSet = snapshot && (await readSnapshot(sides.before, snapshot, source));
    if (!toolSet || isUnreadable(toolSet)) continue;
    const lists = toolSet.lists.map((list) => ({
      ...list,
      tools: list.tools.filter(({ name }) => !inFiles.has(name)),
    }));
    removed.push({ ...toolSet, lists });
  }
  return removed;
}

/** Of several snapshots, the most complete one. */
function snapshotOf(
  { source: { name } }: RunnableSource,
  { generate = [] }: Config,
  home: string,
): Snapshot | undefined {
  const outputs = generate
    .filter(({ source }) => source.includes(SOURCE_PREFIX + name))
    .flatMap(({ source, outputs }) =>
      outputs.filter(({ path }) => source.length === 1 || path.includes(NAME_PLACEHOLDER)),
    )
    .filter(({ path }) => !path.endsWith('.ts'))
    .map((output) => {
      const { target, adapt, path } = output;
      const isFaithful = !adapt && target === target.plain && !('tools' in output && output.tools);
      const rank = 2 * Number(isFaithful) + Number(target.format.id === 'mcp');
      return { path: resolve(home, path.replaceAll(NAME_PLACEHOLDER, name)), isFaithful, rank };
    });
  return outputs.sort((a, b) => b.rank - a.rank)[0];
}

/** Under the name of its source, so that it is matched with a listing. Its places stay in its own file. */
async function readSnapshot(
  context: RunContext,
  { path }: Snapshot,
  runnable: RunnableSource,
): Promise<ToolSet | undefined> {
  const toolSet = await readToolSet(context, { path, foundBy: 'named' });
  return toolSet && { ...toolSet, document: { ...toolSet.document, name: basename(runnable.path) } };
}

/** The code of a source is read too, and must not repeat the tools that the source lists. */
export function withoutListedTools(toolSets: readonly ToolSet[], { before, after }: Versions): ToolSet[] {
  const namesIn = (all: ToolSet[]): Set<string | undefined> =>
    new Set(all.flatMap(toolsOf).map(({ name }) => name));
  const inAny = namesIn([...before, ...after]);
  const wasRun = (_: ToolSet, i: number): boolean =>
    after[i]?.document.source !== undefined && !isUnreadable(after[i]);
  const inListing = namesIn([...before.filter(wasRun), ...after.filter(wasRun)]);
  return toolSets.map((toolSet) => {
    if (!toolSet.document.unknownParts || inAny.size === 0 || isUnreadable(toolSet)) return toolSet;
    return {
      ...toolSet,
      diagnostics: [],
      lists: toolSet.lists.map((list) => ({
        ...list,
        tools: list.tools.filter(({ name }) => !inListing.has(name)),
      })),
      unread: toolSet.unread?.filter(({ name }) => name !== undefined && !inAny.has(name)),
    };
  });
}
