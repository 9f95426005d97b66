import { verdictsOf, type Inspection } from '../core/pipeline/inspection.js';
import type { Judgement } from '../core/findings/to-findings.js';
import { byCodeUnit } from '../core/model/collections.js';
import type { Diagnostic } from '../core/model/diagnostic.js';
import {
  atLeast,
  byPosition,
  wasWritten,
  type ConversionNote,
  type Finding,
  type GeneratedFile,
  type Report,
  type Summary,
  type ToolFile,
  type ToolVerdicts,
} from '../core/model/report.js';
import type { Project } from './project.js';

/** These fail a run whatever `fail-on` says, unless the config turns them off. */
const DRIFT_RULES = ['generated-missing', 'generated-stale', 'generated-orphan', 'generated-conflict'];

/** Collects what a run finds. It keeps nothing of a file's text or values, so memory does not grow with them. */
export class ReportBuilder {
  readonly summary: Summary = {
    files: 0,
    tools: 0,
    errors: 0,
    warnings: 0,
    notices: 0,
    suppressed: 0,
    fixable: 0,
    fixed: 0,
  };
  readonly generated: GeneratedFile[] = [];
  /** This fails the run, whatever `fail-on` and the config's rules say. */
  writeFailed = false;
  private readonly files: ToolFile[] = [];
  private readonly findings: Finding[] = [];
  private readonly targets = new Set<string>();
  private readonly notConverted: ConversionNote[][] = [];
  private readonly changes: ConversionNote[][] = [];
  private readonly verdicts: ToolVerdicts[][] = [];

  constructor(private readonly project: Project) {}

  addFindings({ findings, suppressed }: Judgement): void {
    this.summary.suppressed += suppressed;
    for (const finding of findings) {
      this.findings.push(finding);
      this.summary[`${finding.severity}s`]++;
      if (finding.fixable) this.summary.fixable++;
    }
  }

  addFile(inspection: Inspection, errors: ReadonlySet<Diagnostic>): void {
    const { file, lists } = inspection.source;
    if (!lists[0]) return;
    const tools = lists.reduce((sum, list) => sum + list.tools.length, 0);
    this.files.push({ path: file, format: lists[0].format.id, tools });
    this.summary.files++;
    this.summary.tools += tools;
    for (const target of inspection.targets) this.targets.add(target);
    this.notConverted.push(withoutRepeats(inspection.notConverted));
    this.changes.push(withoutRepeats(inspection.changes));
    if (this.project.options.details) this.verdicts.push(verdictsOf(inspection, errors));
  }

  finish(): Report {
    const { options, config } = this.project;
    const { findings, generated, summary } = this;
    const failOn = options.failOn ?? config.failOn ?? 'error';
    const fails = ({ rule, severity }: Finding): boolean =>
      DRIFT_RULES.includes(rule) || (failOn !== 'never' && atLeast(severity, failOn));
    const isHeldBack = failOn !== 'never' && generated.some(({ status }) => status === 'held');
    const byPath = (a: { path: string }, b: { path: string }): number => byCodeUnit(a.path, b.path);
    return {
      passed:
        !this.writeFailed &&
        !findings.some(fails) &&
        !isHeldBack &&
        !(options.failOnChange && generated.some(wasWritten)),
      summary,
      files: this.files.sort(byPath),
      findings: findings.sort(byPosition),
      targets: [...this.targets],
      generated: generated.sort(byPath),
      notConverted: this.notConverted.flat(),
      changes: this.changes.flat(),
      verdicts: this.verdicts.flat(),
    };
  }
}

/** A file can meet one target twice: as a checked target and as an output, or in two outputs. */
function withoutRepeats(notes: readonly ConversionNote[]): ConversionNote[] {
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}
