import { join, resolve } from 'node:path';
import type { Source } from '../../core/config/source.js';
import { expandGlob } from '../files/glob.js';
import { realOrSame, statOf } from '../files/paths.js';
import { wordsOf } from './process/command-line.js';

/** The files of code that a source's command or module names, as absolute paths. `folder` is where it runs. */
export function entriesOf({ server, command, module }: Source, root: string, folder: string): string[] {
  const words = wordsOf(server ?? command ?? []);
  const named = words.flatMap((word, i) => {
    if (word.startsWith('-')) return [];
    if (words[i - 1] === '-m') return pythonModule(word, folder);
    const path = resolve(folder, word);
    if (words[0] === 'go' && statOf(path)?.isDirectory()) return expandGlob('*.go', path).slice(0, 1);
    return [
      path,
      join(folder, 'node_modules', '.bin', word),
      ...(words[i - 1]?.match(/^(npx|-y)$/) ? [packageIn(folder, word)] : []),
    ];
  });
  const file = module?.replace(/#[^#/]*$/, '');
  const paths = file === undefined ? named : [resolve(root, file)];
  return paths.filter((path) => statOf(path)?.isFile()).map(realOrSame);
}

function packageIn(folder: string, word: string): string {
  return join(folder, 'node_modules', word.replace(/(?<=.)@.*/, ''), 'package.json');
}

function pythonModule(name: string, folder: string): string[] {
  const path = name.replaceAll('.', '/');
  const installed = expandGlob(`{.venv,venv}/[Ll]ib/{,*/}site-packages/${path}{.py,/__init__.py}`, folder);
  const own = ['', 'src'].flatMap((top) =>
    ['.py', '/__main__.py', '/__init__.py'].map((end) => join(folder, top, path + end)),
  );
  return [...own, ...installed];
}
