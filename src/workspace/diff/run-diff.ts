import { resolve } from 'node:path';
import { diffFiles } from '../../core/diff/diff-files.js';
import { diffToolSets } from '../../core/diff/diff.js';
import type { Pair } from '../../core/diff/pair.js';
import { isUnreadable } from '../../core/diff/unreadable.js';
import type { ChangeReport, NotCompared } from '../../core/model/change.js';
import { UserError } from '../../core/model/errors.js';
import { count, quote } from '../../core/model/text.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { contextFor } from '../context.js';
import { statOf } from '../files/paths.js';
import { standardInputFile } from '../discovery/find-files.js';
import type { RunOptions } from '../options.js';
import { openProject } from '../project.js';
import { STANDARD_INPUT } from '../discovery/standard-input.js';
import { baseContext, newContext } from './base-context.js';
import { fileVersions } from './file-versions.js';
import type { Base } from './find-base.js';
import { readToolSet, type Sides } from './sides.js';
import { removedSources, sourceVersions, withoutListedTools } from './source-versions.js';

export type DiffOptions = Pick<
  RunOptions,
  'cwd' | 'paths' | 'stdin' | 'trustPaths' | 'config' | 'from' | 'run' | 'onProgress' | 'onWaiting'
>;

/** Compares the working tree with a commit. `listed` avoids running sources that an earlier run has listed. */
export async function diffWithBase(
  options: DiffOptions,
  { ref, commit, revision }: Base,
  listed?: ReadonlyMap<string, Input>,
): Promise<ChangeReport> {
  const context = contextFor(await openProject({ ...options, command: 'check' }));
  const sides = { before: baseContext(context, revision), after: newContext(context, revision), revision };
  const files = await fileVersions(sides);
  const sources = await sourceVersions(sides, listed);
  const before = [
    ...withoutListedTools(files.before, sources),
    ...sources.before,
    ...(await removedSources(sides, files)),
  ];
  const after = [...withoutListedTools(files.after, sources), ...sources.after];
  const report = diffToolSets(before, after);
  const gaps = gapsIn(sides, { before, after });
  const isNew = ({ file }: NotCompared): boolean => !gaps.some((gap) => gap.file === file);
  const notCompared = [
    ...gaps,
    ...[...files.notCompared, ...sources.notCompared, ...report.notCompared].filter(isNew),
  ];
  const isReported = ({ file }: NotCompared): boolean => notCompared.some((other) => other.file === file);
  notCompared.push(...unknownThatMayDiffer(sides, after, report).filter((each) => !isReported(each)));
  return { base: { ref, commit }, ...report, notCompared };
}

export async function diffTwoFiles(
  options: DiffOptions,
  oldPath: string,
  newPath: string,
): Promise<ChangeReport> {
  const context = contextFor(await openProject({ ...options, command: 'check' }));
  async function read(given: string): Promise<ToolSet> {
    const path = resolve(context.project.options.cwd, given);
    if (given !== STANDARD_INPUT && !statOf(path)) throw new UserError(`${quote(given)} does not exist.`);
    const file = given === STANDARD_INPUT ? standardInputFile(context.project.options) : { path };
    const toolSet = await readToolSet(context, { ...file, foundBy: 'named' });
    if (!toolSet) throw new UserError(`${quote(given)} contains no tools.`);
    return toolSet;
  }
  return diffFiles(await read(oldPath), await read(newPath));
}

/** The same code can give another value if something that it uses has changed. */
function unknownThatMayDiffer(
  { revision, after: { project, code } }: Sides,
  toolSets: readonly ToolSet[],
  { changes }: ChangeReport,
): NotCompared[] {
  const reported = new Set(
    changes.filter(({ breaking }) => breaking === null).flatMap(({ tool, tools }) => tools ?? [tool]),
  );
  return toolSets.flatMap(({ document: { name: file }, unread = [], partial = [] }) => {
    const tools = [...unread, ...partial].filter(({ name }) => !reported.has(name ?? null));
    const used = tools.length > 0 ? code.dependenciesOf(resolve(project.options.cwd, file)) : [];
    const changed = used.find((path) => revision.changed.has(path) && revision.has(path));
    if (changed === undefined) return [];
    const message = `The unknown parts of ${count(tools.length, 'tool')} here were not compared, and may have changed with ${project.show(changed)}.`;
    return { file, message };
  });
}

/** Files of which one version is not available: git could not provide it, or its tools can no longer be read. */
function gapsIn({ revision, after: { project } }: Sides, { before, after }: Pair<ToolSet[]>): NotCompared[] {
  const messages = new Map<string, string>();
  const hadTools = new Set(
    before.filter((each) => toolsOf(each).length > 0).map(({ document }) => document.name),
  );
  const wasUnreadable = new Set(before.filter(isUnreadable).map(({ document }) => document.name));
  for (const { name } of after.filter(isUnreadable).map(({ document }) => document)) {
    if (hadTools.has(name)) messages.set(name, 'It had tools, and can no longer be read.');
    else if (
      isCodeFile(name) &&
      !wasUnreadable.has(name) &&
      revision.changed.has(resolve(project.options.cwd, name))
    )
      messages.set(name, 'It cannot be read, and tools may depend on it.');
  }
  for (const path of revision.unavailable)
    messages.set(project.show(path), 'Git could not fetch its content. Check the access to the remote.');
  return [...messages].map(([file, message]) => ({ file, message, unavailable: true }));
}
