import { readFileSync } from 'node:fs';
import { SCRIPTS } from '../../src/workspace/sources/module/scripts.js';
import { withRolldown, type Build } from './bundlers.js';

const FOLDER = 'src/workspace/sources/module';

/** The scripts that import a user's module in a child process. They are copied into every bundle that runs sources. */
export const MODULE_SCRIPTS: Build[] = [
  withRolldown(
    { script: `${FOLDER}/javascript/main.ts` },
    {
      format: 'cjs',
      entryFileNames: SCRIPTS.javascript,
      codeSplitting: false,
      minify: true,
      // The loader needs a real import() for the project's ES modules; require() cannot replace it.
      dynamicImportInCjs: true,
    },
  ),
  () =>
    Promise.resolve({
      files: { [SCRIPTS.python]: readFileSync(`${FOLDER}/${SCRIPTS.python}`, 'utf8') },
      modules: [],
    }),
];
