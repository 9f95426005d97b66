import { resolve } from 'node:path';
import type { NotCompared } from '../../core/model/change.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { findFiles, type CandidateFile } from '../find-files.js';
import { readToolSet, type Sides } from './sides.js';
import type { Scope } from './scope.js';

/** The tool files outside a run's paths that take definitions from a changed file within them. */
export async function referringFiles(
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
    const message = 'It holds no tools. Any outside the current folder that refer to it were not compared.';
    notCompared.push({ file: toolSet.document.name, message });
  }
  return { files, notCompared };
}
