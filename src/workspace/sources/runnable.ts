import { join } from 'node:path';
import { SOURCE_PREFIX, type Source } from '../../core/config/source.js';
import { UserError } from '../../core/model/errors.js';
import { unknownName } from '../../core/model/unknown-name.js';
import type { Project } from '../project.js';

/** A source with what a run knows about it. */
export interface RunnableSource {
  source: Source;
  /**
   * Used like a file's path, so that plans, overrides and reports treat sources and files alike. No file exists there.
   */
  path: string;
  /** The folder to which its paths are relative. */
  root: string;
  /** Its place in the config's list. Undefined for one that is named on the command line. */
  index?: number;
}

export function configuredSources({ config, home }: Project): RunnableSource[] {
  return (config.sources ?? []).map((source, index) => ({
    source,
    path: join(home, `${SOURCE_PREFIX}${source.name}`),
    root: home,
    index,
  }));
}

/** `place` starts the error for a name that no source has. */
export function sourceNamed(project: Project, name: string, place: string): RunnableSource {
  const all = configuredSources(project);
  const found = all.find(({ source }) => source.name === name);
  if (found) return found;
  throw new UserError(
    `${place}${unknownName(
      'source',
      name,
      all.map(({ source }) => source.name),
    )}`,
  );
}

/** It is shown in angle brackets, as standard input is. */
export function commandLineSource(source: Source, cwd: string): RunnableSource {
  return { source, path: join(cwd, `<${source.name}>`), root: cwd };
}

/** Naming a source on the command line is consent to run it. */
export function mayRun({ index }: RunnableSource, { options }: Project): boolean {
  return index === undefined || options.run === true;
}
