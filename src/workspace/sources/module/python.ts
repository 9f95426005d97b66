import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpFrom } from '../process/environment.js';

const IS_WINDOWS = process.platform === 'win32';

/** The interpreter of the active virtual environment, else of the nearest one in the project, else the one on PATH. */
export function findPython(moduleFolder: string, cwd: string): string {
  const local = [moduleFolder, cwd]
    .flatMap(foldersInRepository)
    .flatMap((folder) => [join(folder, '.venv'), join(folder, 'venv')]);
  const interpreters = [process.env.VIRTUAL_ENV || [], local]
    .flat()
    .map((folder) => join(folder, IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python'));
  return interpreters.find((path) => existsSync(path)) ?? (IS_WINDOWS ? 'python' : 'python3');
}

function foldersInRepository(start: string): string[] {
  const folders = foldersUpFrom(start);
  const top = folders.findIndex((folder) => existsSync(join(folder, '.git')));
  return top < 0 ? folders : folders.slice(0, top + 1);
}
