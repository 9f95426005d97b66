import type { Report } from '../core/model/report.js';
import { Coverage } from '../core/pipeline/coverage.js';
import { lintInput, runPipeline } from '../core/pipeline/pipeline.js';
import type { Input } from '../core/pipeline/types.js';
import { openBaseline, withBaselineWritten } from './baseline.js';
import { isCopy, skippedCopies } from './code/copies.js';
import { contextFor } from './context.js';
import { inputFromFile } from './file-input.js';
import { pathFrom } from './files/paths.js';
import { findCandidates } from './discovery/find-candidates.js';
import type { CandidateFile } from './discovery/find-files.js';
import { warnOfNoTools } from './discovery/no-tools-found.js';
import type { RunOptions } from './options.js';
import { openProject, type Project } from './project.js';
import type { Plan } from './sync/plan.js';

/** Runs `check` or `sync`. The CLI and the Action differ only in how they take the options and show the report. */
export async function run(options: RunOptions): Promise<Report> {
  const project = await openProject(options);
  const baseline = await openBaseline(project);
  const context = contextFor(project, baseline);
  const { report, pipeline } = context;
  const plan = generates(project) ? await planFor(project) : undefined;
  const candidates = [...(plan?.candidates ?? (await findCandidates(project))).values()];
  const { affected, sentWith } = await context.code.open(candidates);
  if (options.command === 'check' && options.outDir === undefined)
    candidates.push(...affected.map(discovered));
  const runnable = candidates.flatMap((candidate) => candidate.runnable ?? []);
  const listed =
    runnable.length > 0
      ? await (await import('./sources/load-sources.js')).loadSources(project, runnable)
      : undefined;
  const unlisted = listed && (await import('./sources/without-listed.js')).withoutListed(listed.values());
  if (listed) options.onListed?.(listed);

  const budgets = hasTokenBudget(project)
    ? new (await import('./token-budget.js')).TokenBudgets(context)
    : undefined;

  // A source is kept until its outputs are generated. Any other file is released before the next is read.
  const sources = new Map<string, Input>();
  // Files that may share definitions or a list are checked together, so that a problem in one is reported once.
  const related: Input[] = [];
  const copies: Input[] = [];
  const coverage = new Coverage();
  const hasEveryTarget = checksEveryTarget(project);
  for (const [done, candidate] of candidates.entries()) {
    options.onProgress?.(done, candidates.length);
    const isSource = plan?.isSource(candidate.path) ?? false;
    const read = listed?.get(candidate.path) ?? (await inputFromFile(context, candidate, isSource));
    if (!read) continue;
    const toolSet = unlisted && !isSource ? unlisted(read.toolSet) : read.toolSet;
    // An ignore comment or a baseline entry that this run does not need may be needed by a run that checks more.
    const id = pathFrom(project.home, candidate.path);
    const isComplete = toolSet === read.toolSet && (plan !== undefined || !project.settings?.mayBeSource(id));
    if (!isComplete) baseline?.noteIncomplete(id);
    const isAllRead =
      !candidate.runnable &&
      !toolSet.unread?.length &&
      !toolSet.partial?.length &&
      !context.code.isShared(candidate.path) &&
      !affected.includes(candidate.path);
    const input = { reportsUnusedComments: isComplete && isAllRead && hasEveryTarget, ...read, toolSet };
    const isAlone = !isSource && !toolSet.document.shared && !toolSet.lists.some(({ request }) => request);
    const result = isAlone ? lintInput(input, pipeline) : undefined;
    // A clean file does not justify reading all the code.
    if (
      result &&
      (context.code.isWhole || result.findings.length > 0) &&
      (await isCopy(context, candidate, toolSet))
    ) {
      copies.push(read);
      continue;
    }
    if (!context.generated.isListed(candidate.path)) budgets?.add(candidate.path, toolSet);
    coverage.add(toolSet, input);
    if (result) report.addResult(result);
    else if (isSource) sources.set(candidate.path, input);
    else related.push(input);
  }

  for (const input of skippedCopies(copies)) report.addResult(lintInput(input, pipeline));
  const others = await Promise.all(sentWith.map((path) => inputFromFile(context, discovered(path), false)));
  const { results } = runPipeline([...related, ...others.flatMap((input) => input ?? [])], [], pipeline);
  // A conflict with a file of the run may be reported in the other file.
  const names = new Set(related.map(({ toolSet }) => toolSet.document.name));
  for (const [input, result] of results) {
    const isInConflict = result.findings.some((finding) =>
      finding.related?.some(({ file }) => finding.severity !== 'notice' && names.has(file)),
    );
    if (names.has(input.toolSet.document.name) || isInConflict) report.addResult(result);
  }
  if (plan) await (await import('./sync/generate.js')).generate(context, plan, sources);
  if (options.ignoreUnknown && report.summary.tools > 0)
    await budgets?.addFilesExcept(new Set(candidates.map(({ path }) => path)));
  budgets?.report();
  const uncovered = coverage.findings({
    checked: report.summary.tools,
    sources: project.config.sources?.length && !options.run ? 'not-run' : listed && 'run',
  });
  if (uncovered) report.addFindings(uncovered);
  await warnOfNoTools(context);
  if (!baseline || options.baseline !== 'write') return report.finish();
  return withBaselineWritten(report.finish(), project, baseline);
}

function discovered(path: string): CandidateFile {
  return { path, foundBy: 'discovered' };
}

function hasTokenBudget({ options, config }: Project): boolean {
  return (
    options.command === 'check' && [config, ...(config.overrides ?? [])].some((each) => each['token-budget'])
  );
}

async function planFor(project: Project): Promise<Plan> {
  const { outDir } = project.options;
  return outDir === undefined
    ? (await import('./sync/plan-from-config.js')).planFromConfig(project)
    : (await import('./sync/plan-for-folder.js')).planForFolder(project, outDir);
}

function generates({ options: { command, outDir, paths, write, sources = [] }, config }: Project): boolean {
  if (command === 'sync' || outDir !== undefined) return true;
  return config.generate !== undefined && (paths.length + sources.length === 0 || write !== undefined);
}

function checksEveryTarget({ options, config }: Project): boolean {
  return (
    options.command === 'check' && (options.targets === undefined || (config.targets ?? []).length === 0)
  );
}
