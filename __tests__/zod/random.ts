import { createRequire } from 'node:module';
import { project } from '../support/project.js';
import { compare, filesOf } from './compare.js';
import { randomSchemas } from './programs.js';

const require = createRequire(import.meta.url);

/** The installed releases: the module that runs each, and how a project imports it. */
export const RELEASES = [
  { version: '4.6.7', major: 4, module: 'zod', real: 'zod' },
  { version: '4.3.6', major: 4, module: 'zod', real: 'zod-4.3' },
  { version: '4.1.12', major: 4, module: 'zod', real: 'zod-4.1' },
  { version: '4.6.7', major: 3, module: 'zod/v3', real: 'zod/v3' },
  { version: '3.23.8', major: 3, module: 'zod', real: 'zod-3.23' },
];

/** Reads and runs the same random schemas. `whole` is the share that was read with no unknown part. */
export async function readAndRun(release, { hasUnknowns, seed, count }) {
  const schemas = randomSchemas(release.major, hasUnknowns, seed, count);
  const { tools } = await project(filesOf(schemas, release)).json('list');
  return compare(schemas, tools, require(release.real).z, release.major);
}
