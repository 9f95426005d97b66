import { resolve } from 'node:path';
import { isUnreadable } from '../../core/diff/unreadable.js';
import { decode } from '../../core/documents/decode.js';
import type { NotCompared } from '../../core/model/change.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { isTestOrExternal } from '../../core/read/file-roles.js';
import { isProjectCode } from '../code/code-files.js';
import { NEVER_ENTERED } from '../files/entry.js';
import { isWithin, KNOWN_EXTENSION, pathFrom, statOf } from '../files/paths.js';
import { findFiles, roleIn, type CandidateFile } from '../discovery/find-files.js';
import { outputNamesFor } from '../discovery/generated-files.js';
import type { Project } from '../project.js';
import type { Revision } from './revision.js';
import { scopeOf, type Scope } from './scope.js';
import { readToolSet, readUnlessCopy, type Sides } from './sides.js';

/** The two versions of some documents. */
export interface Versions {
  before: ToolSet[];
  after: ToolSet[];
  notCompared: NotCompared[];
}

const MISSING_SUBMODULE =
  'This submodule has changed, and its old commit is not available. Check it out with its history, or add it to "exclude".';

/** The tool files of the working tree and of the base, except generated ones. */
export async function fileVersions(sides: Sides): Promise<Versions> {
  const { revision } = sides;
  const { project } = sides.after;
  const scope = await scopeOf(project, revision);
  const { files: referring, notCompared } = await referringFiles(sides, scope);
  const asFile = (path: string): CandidateFile => ({
    path,
    foundBy: 'discovered',
    mayBeTest: roleIn(project, path, project.options.cwd) === 'maybe-test',
  });
  const sparse = new Set(revision.sparsePaths());
  const leftOut = [...sparse].filter((path) => scope.covers(path) && mayHoldTools(project, path));
  revision.prefetchSparse(leftOut);
  const present = [...scope.files, ...referring].filter(({ path }) => !sparse.has(path));
  const files = [...present, ...leftOut.map(asFile)].filter(
    ({ path, foundBy }) => foundBy === 'named' || !isOutput(project, path),
  );
  const isInMissing = ({ path }: CandidateFile): boolean =>
    revision.missing.some((folder) => isWithin(folder, path));
  for (const folder of revision.missing) {
    const isOwn = scope.covers(folder) && !isTestOrExternal(`${project.show(folder)}/`);
    if (isOwn || files.some(({ path }) => isWithin(folder, path)))
      notCompared.push({ file: project.show(folder), message: MISSING_SUBMODULE, unavailable: true });
  }

  for (const path of (await sides.after.code.open(files)).affected) files.push(asFile(path));

  const [after, old]: [ToolSet[], CandidateFile[]] = [[], []];
  for (const [done, file] of files.entries()) {
    project.options.onProgress?.(done, files.length);
    if (isInMissing(file)) continue;
    const toolSet = await readUnlessCopy(sides, sides.after, file);
    if (toolSet) after.push(toolSet);
    // An unchanged tool file is still read again, because a file that it refers to may have changed. Any code may have
    // had tools, because another file decides whether they are registered.
    const mayDiffer = toolSet !== undefined || revision.changed.has(file.path) || isProjectCode(file);
    if (mayDiffer && revision.has(file.path) && !file.unreadable) old.push(file);
  }

  // Files outside the run's paths still count if their tools have moved into the run's files.
  const seen = new Set(files.map(({ path }) => path));
  const isGone = (path: string): boolean => !sparse.has(path) && !statOf(path, { followLinks: false });
  const left = revision.paths().filter((path) => {
    if (seen.has(path) || sides.before.generated.isListed(path)) return false;
    if (sides.after.generated.isListed(path)) return true;
    return revision.changed.has(path) && isGone(path) && mayHoldTools(project, path);
  });
  const isRemoved = (path: string): boolean => isGone(path) && scope.covers(path);
  const oldData = old.filter((file) => !isProjectCode(file) || revision.changed.has(file.path));
  revision.prefetch([...oldData.map(({ path }) => path), ...left]);
  for (const { document } of after) {
    const path = resolve(project.options.cwd, document.name);
    if (revision.changed.has(path) && isInLfs(revision, path))
      notCompared.push({
        file: document.name,
        message: 'Its old version is stored in Git LFS.',
        unavailable: true,
      });
  }
  const oldFiles = [...old, ...left.filter(isRemoved).map(asFile)];
  const { affected } = await sides.before.code.open(oldFiles);
  // A file with a test's name counts for as long as a server serves its tools.
  const isOnlyInBase = (path: string): boolean =>
    isGone(path) || (!seen.has(path) && roleIn(project, path, project.options.cwd) === 'test');
  const before = await readAll(sides, [...oldFiles, ...affected.filter(isOnlyInBase).map(asFile)]);
  const origins = await readAll(sides, left.filter((path) => !isRemoved(path)).map(asFile));
  return { before: [...before, ...originsOfNewTools(origins, before, after)], after, notCompared };
}

/** A commit contains only a pointer to such a file. */
function isInLfs(revision: Revision, path: string): boolean {
  try {
    return decode(revision.read(path).subarray(0, 100)).text.startsWith('version https://git-lfs.');
  } catch {
    return false;
  }
}

async function readAll(sides: Sides, files: readonly CandidateFile[]): Promise<ToolSet[]> {
  const toolSets: ToolSet[] = [];
  for (const file of files)
    toolSets.push(...[(await readUnlessCopy(sides, sides.before, file)) ?? []].flat());
  return toolSets;
}

function isOutput(project: Project, path: string): boolean {
  return (
    !project.settings?.mayBeSource(pathFrom(project.home, path)) && outputNamesFor(project, path).length > 0
  );
}

function mayHoldTools(project: Project, path: string): boolean {
  const { config, settings, home, options, show } = project;
  const id = pathFrom(home, path);
  if (options.paths.includes(show(path))) return true;
  if (
    show(path)
      .split('/')
      .some((name) => NEVER_ENTERED.includes(name)) ||
    isOutput(project, path)
  )
    return false;
  if (isCodeFile(path))
    return config.code !== false && !['test', 'external'].includes(roleIn(project, path, options.cwd));
  return KNOWN_EXTENSION.test(path) || (settings?.isAskedFor(id) ?? false);
}

/** Those old documents of which most tools would otherwise seem to be new. */
function originsOfNewTools(candidates: ToolSet[], before: ToolSet[], after: ToolSet[]): ToolSet[] {
  const namesIn = (toolSet: ToolSet): (string | undefined)[] => toolsOf(toolSet).map(({ name }) => name);
  const unexplained = new Set(after.flatMap(namesIn));
  for (const name of before.flatMap(namesIn)) unexplained.delete(name);
  return candidates.filter((toolSet) => {
    const names = namesIn(toolSet);
    if (
      isUnreadable(toolSet) ||
      names.filter((name) => unexplained.has(name)).length * 2 < Math.max(names.length, 1)
    )
      return false;
    for (const name of names) unexplained.delete(name);
    return true;
  });
}

/** The tool files outside a run's paths that take definitions from a changed file within them. */
async function referringFiles(
  sides: Sides,
  scope: Scope,
): Promise<{ files: CandidateFile[]; notCompared: NotCompared[] }> {
  const {
    revision,
    after: { project },
  } = sides;
  const { options } = project;
  const changed = new Set(options.paths.length > 0 ? [...revision.changed].filter(scope.covers) : []);
  if (changed.size === 0) return { files: [], notCompared: [] };
  const sharedBy = (toolSet?: ToolSet): string[] =>
    [...(toolSet?.document.shared?.keys() ?? [])].map((name) => resolve(options.cwd, name));

  const files: CandidateFile[] = [];
  const unused = new Set(changed);
  for (const file of (await findFiles({ ...project, options: { ...options, paths: [] } })).values()) {
    if (file.unreadable || isCodeFile(file.path) || !revision.has(file.path)) continue;
    if (!(await readToolSet(sides.after, file))?.document.file.text.includes('$ref')) continue;
    // The old version is used, because the shared file may have been deleted.
    const used = sharedBy(await readToolSet(sides.before, file)).filter((path) => changed.has(path));
    for (const path of used) unused.delete(path);
    if (used.length > 0 && !scope.covers(file.path)) files.push(file);
  }

  const notCompared: NotCompared[] = [];
  for (const file of scope.files.filter(({ path, foundBy }) => foundBy === 'named' && unused.has(path))) {
    const toolSet = await readToolSet(sides.after, file);
    if (!toolSet?.diagnostics.some(({ rule }) => rule === 'no-tools')) continue;
    const message =
      'It contains no tools. Tools outside the current folder that refer to it were not compared.';
    notCompared.push({ file: toolSet.document.name, message });
  }
  return { files, notCompared };
}
