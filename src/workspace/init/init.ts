import { join } from 'node:path';
import { NEW_CONFIG } from '../../core/config/config.js';
import { UserError } from '../../core/model/errors.js';
import { sameJson } from '../../core/model/json/value.js';
import type { Report } from '../../core/model/report.js';
import { pathFrom, realOrSame, repositoryRoot, statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { writeAtomically } from '../files/write-file.js';
import { findToolInventory } from '../tool-inventory.js';
import { findConfig } from '../project.js';
import { run } from '../run.js';
import { proposeCatalogs } from './catalog-proposal.js';
import { configText } from './config-text.js';
import { pathsIn, propose, type Proposal } from './proposal.js';
import { recognise } from './projects/recognise.js';

const INSTALLED_SCHEMA = 'node_modules/tooldef/docs/config.schema.json';

export interface Initialised {
  proposal: Proposal;
  /** The result of `check` with the new config. */
  report: Report;
  /** The folder's path from the root of its repository; empty at the root. */
  place: string;
}

/** Writes a config that fits the tool files and the programs in a folder. It runs none of them. */
export async function initialise(folder: string): Promise<Initialised> {
  const cwd = realOrSame(folder);
  const top = repositoryRoot(cwd) ?? cwd;
  const existing = findConfig(cwd, top);
  if (existing) throw new UserError(`${pathFrom(cwd, existing)} already exists, and was not changed.`);

  const exists = (path: string): boolean => statOf(join(cwd, path)) !== undefined;
  const surroundings = {
    schemaPath: exists(INSTALLED_SCHEMA) ? `./${INSTALLED_SCHEMA}` : undefined,
    outputFolder: exists('generated') ? 'generated/tooldef' : 'generated',
  };
  const check = (): Promise<Report> => run({ command: 'check', cwd, paths: [] });

  async function adopt(proposal: Proposal): Promise<Initialised> {
    try {
      await writeAtomically(join(cwd, NEW_CONFIG), configText(proposal, surroundings));
    } catch (error) {
      throw new UserError(`${NEW_CONFIG} cannot be written: ${reasonOf(error)}.`);
    }
    return { proposal, report: await check(), place: pathFrom(top, cwd) };
  }

  const found = await check();
  const programs = await recognise(cwd, top, (await findToolInventory({ cwd, paths: [] })).tools);
  const catalogs = proposeCatalogs(cwd, found, programs.sources);
  const first = await adopt({ ...propose(found, programs), catalogs });
  // `include` must not lose a tool file, or turn a template next to one into a syntax error.
  const isSame =
    first.report.summary.files === found.summary.files && sameJson(pathsIn(first.report), pathsIn(found));
  return isSame ? first : adopt({ ...first.proposal, include: [] });
}
