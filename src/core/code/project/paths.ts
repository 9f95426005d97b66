/** The files that make a directory a package. */
export const MANIFESTS = ['package.json', 'pyproject.toml', 'requirements.txt', 'go.mod'];

/** Joins paths with forward slashes. The project's root is the empty path. */
export function joinPaths(...paths: string[]): string {
  const steps: string[] = [];
  for (const step of paths.join('/').split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

/** The folders that contain a file, the nearest first. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' ? [''] : [folder, ...foldersAbove(folder)];
}
