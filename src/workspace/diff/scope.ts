import { resolve } from 'node:path';
import { matcherFor } from '../../core/config/globs.js';
import { UserError } from '../../core/model/errors.js';
import { existsIn, isWithin, pathFrom } from '../files/paths.js';
import { findFiles, type CandidateFile } from '../discovery/find-files.js';
import type { Project } from '../project.js';
import type { Revision } from './revision.js';

/** What the paths of a run select. They may name files that only the base has. */
export interface Scope {
  /** In the working tree. */
  files: CandidateFile[];
  /** Whether the run covers a path, whether or not it exists now. */
  covers: (path: string) => boolean;
}

export async function scopeOf(project: Project, revision: Revision): Promise<Scope> {
  const { options, settings, home } = project;
  const { cwd, paths } = options;
  const exists = existsIn(cwd);
  const isException = (path: string): boolean => path.startsWith('!') && !exists(path);
  const [wanted, exceptions] = [paths.filter((path) => !isException(path)), paths.filter(isException)];
  const covering = (pattern: string): ((path: string) => boolean) => {
    const matches = matcherFor([pattern], exists);
    return (path) => isWithin(resolve(cwd, pattern), path) || matches(pathFrom(cwd, path));
  };
  const find = (some: string[]): ReturnType<typeof findFiles> =>
    findFiles({ ...project, options: { ...options, paths: some } });

  const present: string[] = [];
  for (const path of wanted) {
    try {
      if (!exists(path)) await find([path]);
      present.push(path);
    } catch (error) {
      if (!(error instanceof UserError && revision.paths().some(covering(path)))) throw error;
    }
  }
  const files =
    wanted.length > 0 && present.length === 0 ? [] : (await find([...present, ...exceptions])).values();

  const [inside, outside] = [wanted.map(covering), exceptions.map((path) => covering(path.slice(1)))];
  const isWanted = (path: string): boolean =>
    wanted.length === 0
      ? isWithin(cwd, path) && !settings?.isLeftOut(pathFrom(home, path))
      : inside.some((covers) => covers(path)) && !settings?.isExcluded(pathFrom(home, path));
  return { files: [...files], covers: (path) => isWanted(path) && !outside.some((covers) => covers(path)) };
}
