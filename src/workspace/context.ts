import { resolve } from 'node:path';
import { SOURCE_PREFIX } from '../core/config/source.js';
import type { Baseline } from '../core/findings/baseline.js';
import { toFindings } from '../core/findings/to-findings.js';
import type { FindingOptions } from '../core/findings/types.js';
import { RuleSet } from '../core/lint/rule-set.js';
import type { Diagnostic } from '../core/model/diagnostic.js';
import { emptyDocument, type Document, type Location } from '../core/model/document.js';
import { ReportBuilder } from '../core/pipeline/report-builder.js';
import type { PipelineOptions } from '../core/pipeline/types.js';
import { TARGET_GROUPS } from '../core/targets/registry.js';
import type { Target } from '../core/targets/target.js';
import { lazyBundler } from './bundle-source.js';
import { CodeFiles } from './code/code-files.js';
import { pathFrom } from './files/paths.js';
import { readBytes } from './files/read-file.js';
import { GeneratedFiles } from './discovery/generated-files.js';
import type { Project } from './project.js';

/** What every step of a `check` or `sync` shares. */
export interface RunContext {
  project: Project;
  pipeline: PipelineOptions;
  generated: Pick<GeneratedFiles, 'isListed'>;
  /** Reads a tool file from the disk or from a commit, or throws. */
  read: (path: string) => Uint8Array;
  code: CodeFiles;
  report: ReportBuilder;
  bundlerFor: ReturnType<typeof lazyBundler>;
}

export function contextFor(project: Project, baseline?: Baseline): RunContext {
  const { options, config, settings } = project;
  // `sync` and an output folder check each target as they generate for it.
  const checksTargets = options.command === 'check' && options.outDir === undefined;
  return {
    project,
    pipeline: {
      rules: new RuleSet(settings?.optedIn),
      targets: checksTargets ? (options.targets ?? config.targets) : [],
      serverTargets: checksTargets ? TARGET_GROUPS.get('mcp-clients') : [],
      adapt: options.adapt ?? config.adapt,
      isSentAsWritten: (document, target) => isSentAsWritten(project, document, target),
      withNotes: options.details,
    },
    generated: new GeneratedFiles(project),
    read: readBytes,
    code: new CodeFiles(project, readBytes),
    bundlerFor: lazyBundler(options.cwd, project.home),
    report: new ReportBuilder({ ...options, baseline, failOn: options.failOn ?? config.failOn }),
  };
}

/**
 * tooldef never rewrites a server or code, so its tools are adapted only in a generated file. An MCP client gets
 * the server's own list even then. A JSON or YAML file can be converted wherever it is used.
 */
function isSentAsWritten({ settings, options, home }: Project, document: Document, target: Target): boolean {
  if (document.isEditable) return false;
  if (target.format.id === 'mcp') return true;
  const { name, source } = document;
  const id = source === undefined ? pathFrom(home, resolve(options.cwd, name)) : `${SOURCE_PREFIX}${source}`;
  return !settings?.hasAdaptedOutput(id, target);
}

/** What the config says about the findings of a file. */
export function findingOptionsFor({ settings, home }: Project, path: string): FindingOptions {
  const id = pathFrom(home, path);
  return { id, settingOf: settings?.rulesFor(id) };
}

/** Reports what is wrong with a file itself, and not with its tools. By default, with the file as a whole. */
export function reportOnFile(
  { project, report }: RunContext,
  path: string,
  diagnostic: Omit<Diagnostic, keyof Location> & Partial<Location>,
): void {
  const { document = emptyDocument(project.show(path)), at = [] } = diagnostic;
  report.addFindings(
    toFindings(document, [{ ...diagnostic, document, at }], findingOptionsFor(project, path)),
  );
}

export function reportUnwritable(context: RunContext, path: string, reason: string): void {
  if (context.project.options.write) context.report.writeFailed = true;
  reportOnFile(context, path, {
    rule: 'generated-conflict',
    message: `This output cannot be written: ${reason}.`,
  });
}
