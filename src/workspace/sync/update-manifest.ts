import { isDrift } from '../../core/model/report.js';
import { reportOnFile, reportUnwritable, type RunContext } from '../context.js';
import { statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { writeAtomically } from '../files/write-file.js';
import { manifestText } from './manifest.js';
import { syncCommand } from './sync-command.js';

/** Makes the manifest list `paths`, or reports that it does not. */
export async function updateManifest(context: RunContext, paths: ReadonlySet<string>): Promise<void> {
  const { project, report } = context;
  const { manifest, home, options } = project;
  if (paths.size === manifest.paths.size && [...paths].every((path) => manifest.paths.has(path))) return;
  const exists = statOf(manifest.path) !== undefined;
  const entry = { path: project.show(manifest.path), target: null };
  if (options.write) {
    try {
      await writeAtomically(manifest.path, manifestText(home, paths));
    } catch (error) {
      return reportUnwritable(context, manifest.path, reasonOf(error));
    }
    report.generated.push({ ...entry, status: exists ? 'updated' : 'created' });
  } else if (!report.generated.some(isDrift)) {
    // With other drift, the suggested sync updates the manifest too.
    const message = `The manifest of generated files is ${exists ? 'out of date' : 'missing'}.`;
    const help = `Run ${syncCommand(project)}, and commit it.`;
    reportOnFile(context, manifest.path, {
      rule: exists ? 'generated-stale' : 'generated-missing',
      message,
      help,
    });
    report.generated.push({ ...entry, status: exists ? 'stale' : 'missing' });
  }
}
