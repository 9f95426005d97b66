import { rmSync } from 'node:fs';
import { isOfGeneratedKind } from './generated-entries.js';
import { NO_TEXT } from '../../core/documents/parse.js';
import { Boundary } from '../files/boundary.js';
import { isWithin, statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { reportOnFile, type RunContext } from './context.js';
import { existingAt } from './existing.js';
import { syncCommand } from './sync-command.js';

/** Reports or deletes a recorded file that no output makes any more. True when the record should forget it. */
export async function dropOrphan(context: RunContext, boundary: Boundary, path: string): Promise<boolean> {
  const { project, report, examiner } = context;
  // What another output folder outside the project holds is for the run that names that folder.
  const real = boundary.resolve(path);
  if (real === undefined) return !statOf(path) || isWithin(project.home, path);
  const existing = await existingAt(path);
  if (existing.kind === 'nothing') return true;

  const isDeletable =
    real === path &&
    path !== project.configPath &&
    existing.kind === 'file' &&
    isOfGeneratedKind(existing.document);
  if (!isDeletable) {
    await examiner.complain(path, NO_TEXT, {
      rule: 'generated-leftover',
      severity: 'warning',
      at: [],
      problem:
        'This is recorded as generated, but no output makes it, and it is not a file of the kind that tooldef writes.',
      help: 'It is left alone; sync takes it off the record.',
    });
    return true;
  }

  let problem = `No source and output make this generated file any more. Run ${syncCommand(project)} to delete it.`;
  if (project.options.write) {
    try {
      rmSync(path);
      report.generated.push({ path: project.show(path), target: null, status: 'deleted' });
      return true;
    } catch (error) {
      report.writeFailed = true;
      problem = `No source and output make this generated file any more, but it cannot be deleted: ${reasonOf(error)}.`;
    }
  }
  await reportOnFile(context, path, 'generated-orphan', problem);
  report.generated.push({ path: project.show(path), target: null, status: 'orphaned' });
  return false;
}
