import { isYamlName } from '../../core/documents/parse-document.js';
import { groupBy } from '../../core/model/collections.js';
import type { Diagnostic } from '../../core/model/diagnostic.js';
import { sameJson } from '../../core/model/json/value.js';
import { isDrift, wasWritten, type GeneratedFile } from '../../core/model/report.js';
import { reportOnFile, reportUnwritable, type RunContext } from '../context.js';
import { pathFrom, statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { clearTemporaryFiles } from '../files/temporary-files.js';
import { writeAtomically } from '../files/write-file.js';
import type { Project } from '../project.js';
import { serialise } from '../serialise.js';
import { mayLoseTools, reconcileCatalogs, type CatalogFile } from './catalogs.js';
import { describeDifference, firstDifference, shortDiff } from './difference.js';
import { existingAt, type Existing } from './existing.js';
import type { PlannedGap } from './gaps.js';
import { entriesByName } from './generated-entries.js';
import { manifestText } from './manifest.js';
import { dropOrphan } from './orphans.js';
import { Owners } from './owners.js';
import type { ExpectedFile, Plan } from './plan.js';
import { syncCommand } from './sync-command.js';
import { reportUnstaged } from './unstaged.js';

/** Compares each generated file with its expected content, and reports the drift or updates it. */
export async function reconcile(
  context: RunContext,
  plan: Plan,
  wanted: readonly ExpectedFile[],
  catalogs: readonly CatalogFile[],
): Promise<void> {
  const { project, report } = context;
  const { manifest, options } = project;
  const current = new Set([...wanted, ...catalogs].map(({ path }) => path));
  if (options.write) clearTemporaryFiles(ownFiles(project, plan, current));
  const held = await blockOutputsForGaps(context, plan.gaps, wanted, catalogs);
  const owners = new Owners(context, plan);

  const listed = new Set(manifest.paths);
  const unchanged: string[] = [];
  for (const file of wanted) {
    const outcome = await reconcileFile(
      context,
      owners,
      held.has(file.path) ? { ...file, value: undefined } : file,
    );
    report.generated.push({ path: project.show(file.path), target: file.target.id, ...outcome });
    if (['unchanged', 'created', 'updated', 'missing'].includes(outcome.status)) listed.add(file.path);
    if (outcome.status === 'unchanged') unchanged.push(file.path);
  }
  for (const file of catalogs) {
    const outcomes = await reconcileCatalogs(context, file, held.has(file.path));
    report.generated.push(...outcomes);
    if (outcomes.every(({ status }) => status === 'unchanged')) unchanged.push(file.path);
    listed.delete(file.path);
  }
  for (const path of held)
    if (!current.has(path)) report.generated.push({ path: project.show(path), target: null, status: 'held' });

  // While an output is blocked, what looks like an orphan may be its last good version.
  const isHeld = report.generated.some(({ status }) => status === 'held');
  for (const path of isHeld ? [] : manifest.paths) {
    if (current.has(path) || !plan.mayOrphan(path) || plan.gaps.some((gap) => gap.mayFeed(path))) continue;
    if (!(await owners.mayBelongToOther(path)) && (await dropOrphan(context, plan.boundary, path)))
      listed.delete(path);
  }
  await updateManifest(context, listed);
  // A run that has written something already fails, with the advice to stage it.
  if (options.failOnChange && !report.generated.some(wasWritten))
    await reportUnstaged(context, plan, [...unchanged, manifest.path], catalogs);
}

/** The files that a run of `sync` or `check --fix` may have been writing when it was killed. */
function ownFiles({ manifest, boundary }: Project, plan: Plan, outputs: ReadonlySet<string>): Set<string> {
  const others = [...manifest.paths, ...plan.candidates.keys()].filter((path) => !outputs.has(path));
  return new Set([manifest.path, ...outputs, ...others.flatMap((path) => boundary.resolve(path) ?? [])]);
}

type Outcome = Omit<GeneratedFile, 'path' | 'target'>;

async function reconcileFile(context: RunContext, owners: Owners, wanted: ExpectedFile): Promise<Outcome> {
  const { project } = context;
  const { path, value, source, target } = wanted;
  const { write, force } = project.options;
  if (value === undefined) return { status: 'held' };
  const existing = await existingAt(path, project.show(path));
  if (existing.kind === 'unusable') return refuse(context, path, existing.reason);
  // Only values are compared, so that a formatter may change the file.
  if (existing.kind === 'file' && !existing.isAltered && sameJson(existing.value, value))
    return { status: 'unchanged' };

  const text = await serialise(value, path);
  if (existing.kind === 'file' && existing.document.file.text === text) return { status: 'unchanged' };
  if (existing.kind === 'file' && !force && (await owners.reportConflict(wanted))) return { status: 'held' };
  const isOwn = existing.kind === 'nothing' || project.manifest.paths.has(path) || force === true;
  const details = existing.kind === 'file' ? await differenceOf(existing, wanted, text) : {};
  if (write && isOwn) {
    try {
      await writeAtomically(path, text);
    } catch (error) {
      return refuse(context, path, reasonOf(error));
    }
    return { status: existing.kind === 'file' ? 'updated' : 'created', ...details };
  }

  const common = { target: target.id, help: `Run ${syncCommand(project)}.` } as const;
  if (existing.kind === 'nothing') {
    const message = `Generated file ${project.show(path)} is missing.`;
    reportOnFile(context, source.path, {
      ...common,
      rule: 'generated-missing',
      document: source.document,
      at: [0],
      key: pathFrom(project.home, path),
      message,
    });
    return { status: 'missing' };
  }
  const at = [0, ...firstDifference(existing.value, value)];
  const drift: Pick<Diagnostic, 'rule' | 'message' | 'help'> = isOwn
    ? { rule: 'generated-stale', message: `This generated file is out of date: ${details.difference}.` }
    : {
        rule: 'generated-conflict',
        message: `tooldef did not write this output, and it differs from its sources: ${details.difference}.`,
        help: `Move it away, or overwrite it with ${syncCommand(project, '--force')}.`,
      };
  reportOnFile(context, path, { ...common, document: existing.document, at, ...drift });
  return { status: 'stale', ...details };
}

async function differenceOf(
  { value: found, document, isAltered }: Existing & { kind: 'file' },
  { path, value = null }: ExpectedFile,
  text: string,
): Promise<Omit<Outcome, 'status'>> {
  if (isAltered)
    return {
      difference: 'it is not the module that tooldef writes',
      diff: shortDiff(document.file.text, text),
    };
  if (found === undefined)
    return {
      difference: `it is not plain ${isYamlName(path) ? 'YAML' : 'JSON'}`,
      diff: shortDiff(document.file.text, text),
    };
  // Both sides are laid out alike, so that the diff shows no reformatting.
  return {
    difference: describeDifference(entriesByName(found), entriesByName(value)),
    diff: shortDiff(await serialise(found, path), text),
  };
}

function refuse(context: RunContext, path: string, reason: string): Outcome {
  reportUnwritable(context, path, reason);
  return { status: 'held' };
}

/**
 * Reports each gap, and returns the generated files that must not change. A gap is an error if a file that may depend
 * on it would be deleted, lose a tool or be created without it. Otherwise there is no evidence that it contains
 * sources.
 */
async function blockOutputsForGaps(
  context: RunContext,
  gaps: readonly PlannedGap[],
  expected: readonly ExpectedFile[],
  catalogs: readonly CatalogFile[],
): Promise<Set<string>> {
  const held = new Set<string>();
  if (gaps.length === 0) return held;
  const byPath = new Map(expected.map((file) => [file.path, file]));
  const paths = [...new Set([...byPath.keys(), ...context.project.manifest.paths])];

  for (const [path, sameGaps] of groupBy(gaps, (gap) => gap.path)) {
    const fed = paths.filter((output) => sameGaps.some((gap) => gap.mayFeed(output)));
    const fedCatalogs = catalogs.filter((file) => sameGaps.some((gap) => gap.mayFeed(file.path)));
    const risks = await Promise.all(fed.map((output) => isAtRisk(output, byPath.get(output))));
    const isError = risks.includes(true) || fedCatalogs.some(mayLoseTools);
    if (isError) for (const output of [...fed, ...fedCatalogs.map((file) => file.path)]) held.add(output);
    const { message, help } = sameGaps[0] as PlannedGap;
    reportOnFile(context, path, {
      rule: 'unreadable-file',
      message,
      help,
      atMost: isError ? undefined : 'warning',
    });
  }
  return held;
}

async function isAtRisk(path: string, expected: ExpectedFile | undefined): Promise<boolean> {
  if (!expected) return statOf(path) !== undefined;
  if (expected.value === undefined) return false;
  const existing = await existingAt(path);
  if (existing.kind !== 'file' || existing.value === undefined) return true;
  const kept = entriesByName(expected.value);
  return [...entriesByName(existing.value).keys()].some((name) => !kept.has(name));
}

/** Makes the manifest list `paths`, or reports that it does not. */
async function updateManifest(context: RunContext, paths: ReadonlySet<string>): Promise<void> {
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
