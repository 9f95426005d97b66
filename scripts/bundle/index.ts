// Rebuilds dist/: npm run bundle [name…]
import { join } from 'node:path';
import { withNcc, type Build } from './bundlers.js';
import { CLI } from './cli.js';
import { LIBRARY } from './library.js';
import { licencesOf } from './licences.js';
import { MODULE_SCRIPTS } from './module-scripts.js';
import { asOnePage } from './page.js';
import { WASM } from './wasm.js';
import { writeFolder } from './write-folder.js';

/** Each folder of dist/, and the builds whose files go into it. */
const BUNDLES: Record<string, Build<string | Uint8Array>[]> = {
  cli: [CLI, ...MODULE_SCRIPTS, WASM],
  action: [withNcc('src/action/index.ts'), ...MODULE_SCRIPTS, WASM],
  lib: LIBRARY,
  web: [asOnePage('src/web/page')],
};

async function writeBundle(folder: string, builds: readonly Build<string | Uint8Array>[]): Promise<void> {
  const outputs = await Promise.all(builds.map((build) => build()));
  writeFolder(folder, {
    ...Object.fromEntries(outputs.flatMap(({ files }) => Object.entries(files))),
    'licenses.txt': licencesOf(outputs.flatMap(({ modules }) => modules)),
  });
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
for (const name of names) {
  const builds = BUNDLES[name];
  if (!builds) throw new Error(`"${name}" is not one of the bundles: ${Object.keys(BUNDLES).join(', ')}.`);
  await writeBundle(join('dist', name), builds);
}
