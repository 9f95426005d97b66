import { dirname, join, resolve } from 'node:path';
import { globMatcher, parsePattern } from '../../core/config/globs.js';
import { TEXT_EXTENSIONS } from '../../core/code/locate/by-text.js';
import { CODE_EXTENSIONS } from '../../core/code/syntax/language.js';
import { byCodeUnit, unique } from '../../core/model/collections.js';
import { roleOf } from '../../core/read/file-roles.js';
import { expandGlob } from '../files/glob.js';
import { existsIn, isWithin, pathFrom, repositoryRoot, statOf } from '../files/paths.js';
import { ProjectFiles } from '../files/project-files.js';

const EXTENSIONS = [...CODE_EXTENSIONS, ...TEXT_EXTENSIONS];
const CODE_FILE = new RegExp(`(?<!\\.d)\\.(${EXTENSIONS.join('|')})$`);
const MANIFEST = /(^|[\\/])(package\.json|go\.mod)$/;
const VENDORED = /(^|\/)(_?vendor(ed)?|third[-_]?party)\//i;
const EXAMPLE = /(^|\/)(examples?|samples?|demos?|docs?|evals?|benchmarks?)\//i;
const INSTALLED = /^.*[\\/](node_modules[\\/](@[^\\/]+[\\/])?|site-packages[\\/])[^\\/]+/;

/** The files in which a source's tools may be written. All paths are absolute. */
export interface CodeFiles {
  /** What the author wrote. */
  own: string[];
  /** Built and installed code, which takes a search of folders that git skips. */
  others: () => string[];
  /** The entries, and the files that they were built from. */
  entries: string[];
  manifests: string[];
}

interface Scope {
  /** The folder of the config, to which `globs` are relative. */
  root: string;
  globs: readonly string[] | undefined;
  entries: readonly string[];
}

export async function findCodeFiles({ root, globs, entries }: Scope): Promise<CodeFiles> {
  const listed = await new ProjectFiles(repositoryRoot(root) ?? root).under(root, {
    wantsFile: (path) => CODE_FILE.test(path) || MANIFEST.test(path),
    wantsFolder: (path) => !/[\\/](\.?venv|site-packages)$/.test(path),
  });
  const inProject = listed.flatMap(({ kind, path }) => (kind === 'file' ? path : []));
  const all = (globs ? matching(globs, root) : inProject).filter((path) => CODE_FILE.test(path));

  // A source that is itself in a test or example folder has its code there.
  const views = (path: string): string[] =>
    [root, ...entries.map((entry) => sharedFolder(entry, path))].map((folder) => pathFrom(folder, path));
  const isTestName = (view: string): boolean =>
    roleOf(view) === 'test' || (roleOf(view) === 'maybe-test' && !/(^|\/)tools?\//.test(view));
  const isShipped = (path: string): boolean =>
    entries.includes(path) ||
    views(path).some((view) => !isTestName(view) && !VENDORED.test(view) && (!!globs || !EXAMPLE.test(view)));
  const isBuilt = (path: string): boolean => {
    const route = pathFrom(root, path);
    return (
      INSTALLED.test(route.replace(/^/, '/')) || roleOf(route) === 'external' || originalsOf(path).length > 0
    );
  };
  const shipped = all.filter(isShipped).sort(byCodeUnit);
  const own = shipped.filter((path) => !isBuilt(path));
  const filesNextToEntries = (): string[] =>
    unique(entries.filter((entry) => !own.includes(entry)).map((entry) => builtFolderOf(entry, root)))
      .flatMap((folder) =>
        statOf(folder)?.isFile() ? folder : expandGlob(`**/*.{${EXTENSIONS.join()}}`, folder),
      )
      .filter((path) => CODE_FILE.test(path) && isShipped(path));
  return {
    own,
    others: () =>
      unique([...shipped.filter(isBuilt), ...(globs ? [] : filesNextToEntries())]).sort(byCodeUnit),
    entries: entries.flatMap((entry) => [...originalsOf(entry), entry]),
    manifests: inProject.filter((path) => MANIFEST.test(path)),
  };
}

function matching(globs: readonly string[], root: string): string[] {
  const excluded = globs
    .filter((glob) => glob.startsWith('!'))
    .map((glob) => globMatcher(glob.replace(/^!(\.\/)?/, '')));
  const paths = globs
    .filter((glob) => !glob.startsWith('!'))
    .flatMap((pattern) => {
      const { base, glob } = parsePattern(pattern, existsIn(root));
      const start = resolve(root, base);
      return statOf(start)?.isFile() ? start : expandGlob(glob || '**', start);
    });
  return unique(paths).filter((path) => !excluded.some((matches) => matches(pathFrom(root, path))));
}

/** The TypeScript that a script may have been compiled from: next to it, or at the same place under `src`. */
function originalsOf(path: string): string[] {
  if (!/\.[cm]?js$/.test(path)) return [];
  const typed = path.replace(/js$/, 'ts');
  const moved = typed.replace(/(.*[\\/])(dist|build|lib|out|bin)([\\/](esm|cjs|src))?(?=[\\/])/, '$1src');
  return unique([typed, moved]).filter((each) => statOf(each)?.isFile());
}

/** The installed package that an entry is in, or its folder of built files. */
function builtFolderOf(entry: string, root: string): string {
  const route = `/${pathFrom(root, entry)}`;
  const top = INSTALLED.exec(route)?.[0] ?? /^.*?\/(dist|build|lib|out)(?=\/)/.exec(route)?.[0];
  return top ? join(root, top) : dirname(entry) === root ? entry : dirname(entry);
}

function sharedFolder(one: string, other: string): string {
  const folder = dirname(one);
  return isWithin(folder, other) || folder === one ? folder : sharedFolder(folder, other);
}
