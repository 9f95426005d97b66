import { rmSync } from 'node:fs';
import { reportOnFile, type RunContext } from '../context.js';
import { Boundary } from '../files/boundary.js';
import { isWithin, statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { existingAt } from './existing.js';
import { isOfGeneratedKind } from './generated-entries.js';
import { isUnknownToGit } from './git-copies.js';
import { syncCommand } from './sync-command.js';

/** Reports or deletes a listed file that is no longer generated. True if it should be removed from the manifest. */
export async function dropOrphan(context: RunContext, boundary: Boundary, path: string): Promise<boolean> {
  const { project, report } = context;
  // Files in another output folder outside the project are handled by the run that names that folder.
  const real = boundary.resolve(path);
  if (real === undefined) return !statOf(path) || isWithin(project.home, path);
  const existing = await existingAt(path);
  if (existing.kind === 'nothing') return true;

  const isDeletable =
    real === path &&
    path !== project.configPath &&
    existing.kind === 'file' &&
    !existing.isAltered &&
    isOfGeneratedKind(existing.value);
  if (!isDeletable) {
    reportOnFile(context, path, {
      rule: 'generated-leftover',
      message:
        'The manifest lists this file, but no output generates it, and it is not a file of the kind that tooldef writes.',
      help: 'It is not changed; sync removes it from the manifest.',
    });
    return true;
  }

  const mayHoldEdits = !project.options.force && isUnknownToGit(project.home, existing.bytes);
  let help = mayHoldEdits
    ? `It may contain edits, and git has no copy of it. Move it away, or delete it with ${syncCommand(project, '--force')}.`
    : `Run ${syncCommand(project)} to delete it.`;
  if (project.options.write && !mayHoldEdits) {
    try {
      rmSync(path);
      report.generated.push({ path: project.show(path), target: null, status: 'deleted' });
      return true;
    } catch (error) {
      report.writeFailed = true;
      help = `It cannot be deleted: ${reasonOf(error)}.`;
    }
  }
  const message = 'This file is no longer generated from any source.';
  reportOnFile(context, path, { rule: 'generated-orphan', message, help });
  report.generated.push({ path: project.show(path), target: null, status: 'orphaned' });
  return false;
}
