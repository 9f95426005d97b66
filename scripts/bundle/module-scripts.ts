import { readFileSync } from 'node:fs';
import { SCRIPTS } from '../../src/workspace/sources/module/scripts.js';
import { withRolldown, type Build } from './bundlers.js';

const FOLDER = 'src/workspace/sources/module';

/** The scripts that import a user's module in a child process. Every shell that runs sources has them beside it. */
export const MODULE_SCRIPTS: Build[] = [
  withRolldown(
    { script: `${FOLDER}/javascript/main.ts` },
    {
      format: 'cjs',
      entryFileNames: SCRIPTS.javascript,
      codeSplitting: false,
      minify: true,
      // The loader imports the project's ES modules with a real import(), which require() cannot stand in for.
      dynamicImportInCjs: true,
    },
  ),
  () =>
    Promise.resolve({
      files: { [SCRIPTS.python]: readFileSync(`${FOLDER}/${SCRIPTS.python}`, 'utf8') },
      modules: [],
    }),
];
