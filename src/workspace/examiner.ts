import { inspect, type Inspection, type InspectOptions } from '../core/pipeline/inspection.js';
import { judge, type Judgement, type JudgeOptions } from '../core/findings/to-findings.js';
import { RuleSet } from '../core/lint/rule-set.js';
import type { ParsedText } from '../core/model/document.js';
import type { Diagnostic } from '../core/model/diagnostic.js';
import { sourceFromBytes, unreadSource } from '../core/read/read-bytes.js';
import type { ToolSet } from '../core/read/read-tool-set.js';
import { pathFrom, realOrSame } from './files/paths.js';
import { readBytes, reasonOf } from './files/read-file.js';
import type { CandidateFile } from './find-files.js';
import { GeneratedFiles, outputNamesFor } from './generated-files.js';
import type { Project } from './project.js';
import { ReportBuilder } from './report-builder.js';

/** Reads, checks and judges files as the options and the config say. */
export class Examiner {
  readonly rules: RuleSet;
  private readonly inspectOptions: InspectOptions;
  private readonly generated: GeneratedFiles;

  constructor(
    private readonly project: Project,
    private readonly report: ReportBuilder,
  ) {
    const { options, config, settings } = project;
    this.rules = new RuleSet(settings?.optedIn);
    this.generated = new GeneratedFiles(project);
    // `sync` and an output folder check each target as they generate for it.
    const checksTargets = options.command === 'check' && options.outDir === undefined;
    this.inspectOptions = {
      rules: this.rules,
      targets: checksTargets ? (options.targets ?? config.targets ?? []) : [],
      adapt: options.adapt ?? config.adapt ?? false,
      withNotes: options.details ?? false,
    };
  }

  /** Undefined for a file that has nothing to do with tools. `exact` is for a file that will be converted. */
  async inspect(
    { path, foundBy, unreadable, content: piped }: CandidateFile,
    exact: boolean,
  ): Promise<Inspection | undefined> {
    const { options, settings, home } = this.project;
    const file = this.project.show(path);
    if (unreadable)
      return inspect(unreadSource(file, unreadable.severity, unreadable.message), this.inspectOptions);
    let bytes: Uint8Array;
    try {
      bytes = piped ?? readBytes(path);
    } catch (error) {
      const source = unreadSource(
        file,
        foundBy === 'named' ? 'error' : 'warning',
        `This file cannot be read: ${reasonOf(error)}.`,
      );
      return inspect(source, this.inspectOptions);
    }

    const from = options.from ?? settings?.from(pathFrom(home, path));
    const inspectBytes = async (content: Uint8Array): Promise<Inspection | undefined> => {
      // A fix may copy a number, and must not round it.
      const source = await sourceFromBytes(file, content, { foundBy, from, exact: exact || options.fix });
      return source && inspect(source, this.inspectOptions);
    };
    const inspection = await inspectBytes(bytes);
    if (!inspection || (foundBy !== 'named' && (await this.generated.isRecorded(path)))) return undefined;
    if (!inspection.problems.some(({ fix }) => fix)) return inspection;
    const isOutput =
      !settings?.mayBeSource(pathFrom(home, path)) && outputNamesFor(this.project, path).length > 0;
    if (piped || isOutput || (await this.generated.isRecorded(realOrSame(path))))
      return withoutFixes(inspection);
    if (!options.fix) return inspection;

    const { fixFile } = await import('./fix-file.js');
    const fixed = await fixFile(path, { bytes, inspection }, inspectBytes, (each) =>
      this.judge(path, each.source, each.problems),
    );
    this.report.summary.fixed += fixed.count;
    if (fixed.writeFailed) this.report.writeFailed = true;
    return fixed.inspection;
  }

  /** Adds a file and its findings to the report, and returns the problems that are errors. */
  async conclude(
    path: string,
    inspection: Inspection,
    options: Omit<JudgeOptions, 'settingOf'>,
  ): Promise<ReadonlySet<Diagnostic>> {
    const judgement = await this.judge(path, inspection.source, inspection.problems, options);
    this.report.addFindings(judgement);
    this.report.addFile(inspection, judgement.errors);
    return judgement.errors;
  }

  /** Reports a problem that lies with a file as a whole, and not with its tools. */
  async complain(path: string, parsed: ParsedText, problem: Omit<Diagnostic, 'file'>): Promise<void> {
    const file = this.project.show(path);
    this.report.addFindings(await this.judge(path, { file, parsed }, [{ ...problem, file }]));
  }

  private judge(
    path: string,
    source: Pick<ToolSet, 'file' | 'parsed'>,
    problems: readonly Diagnostic[],
    options?: Omit<JudgeOptions, 'settingOf'>,
  ): Promise<Judgement> {
    const { settings, home } = this.project;
    return judge(source, problems, { ...options, settingOf: settings?.rulesFor(pathFrom(home, path)) });
  }
}

function withoutFixes(inspection: Inspection): Inspection {
  return { ...inspection, problems: inspection.problems.map((problem) => ({ ...problem, fix: undefined })) };
}
