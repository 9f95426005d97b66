import type { Baseline } from '../findings/baseline.js';
import type { Findings } from '../findings/types.js';
import { byCodeUnit, unique } from '../model/collections.js';
import { byPosition, isAboutDrift, type Finding } from '../model/finding.js';
import { publishNote, type Note } from '../model/note.js';
import {
  wasWritten,
  type ConversionNote,
  type GeneratedFile,
  type Report,
  type Summary,
  type TargetCounts,
  type ToolFile,
  type ToolVerdicts,
} from '../model/report.js';
import { atLeast, type FailOn } from '../model/severity.js';
import { toolsOf } from '../model/tool-set.js';
import type { LintResult } from './types.js';
import { verdictsOf } from './verdicts.js';
import { linesIn } from '../findings/positions.js';

export interface ReportOptions {
  failOn?: FailOn | undefined;
  /** Fail if a generated file was written or deleted. */
  failOnChange?: boolean | undefined;
  /** Also keep each tool's verdicts. */
  details?: boolean | undefined;
  baseline?: Baseline | undefined;
}

/** Collects what a run finds. It keeps nothing of a file's text or values, so memory does not grow with them. */
export class ReportBuilder {
  readonly summary: Summary = {
    files: 0,
    tools: 0,
    partial: 0,
    unread: 0,
    responseFormats: 0,
    errors: 0,
    warnings: 0,
    notices: 0,
    suppressed: 0,
    baselined: 0,
    fixable: 0,
    fixed: 0,
  };
  readonly generated: GeneratedFile[] = [];
  /** This fails the run, whatever `fail-on` and the config's rules say. */
  writeFailed = false;
  private readonly files: ToolFile[] = [];
  private readonly unread: Report['unread'] = [];
  private readonly findings: Finding[] = [];
  private readonly shown = new Map<string, { finding: Finding; documentId: string; tools: string[] }>();
  private readonly baselined: Finding[] = [];
  private readonly byTarget = new Map<string, TargetCounts>();
  private readonly notConverted: ConversionNote[][] = [];
  private readonly changes: ConversionNote[][] = [];
  private readonly verdicts: ToolVerdicts[][] = [];

  constructor(private readonly options: ReportOptions = {}) {}

  addFindings(result: Findings): void {
    this.summary.suppressed += result.suppressed;
    const { baseline } = this.options;
    for (const found of result.findings) {
      const finding = baseline ? baseline.unaccepted(found, result) : found;
      if (!finding) {
        this.summary.baselined = this.baselined.push(found);
        continue;
      }
      const { file, line, column, rule, severity, message, notes, source } = finding;
      const identity = JSON.stringify([file, line, column, rule, severity, message, notes, source]);
      const tools = result.occurrences.get(found)?.flatMap(({ tool }) => tool ?? []) ?? [];
      const first = this.shown.get(identity);
      // Tools in several files can share one line of code, such as a schema or the server that adds to each.
      if (first && first.documentId !== result.documentId) {
        first.tools = unique([...first.tools, ...tools]);
        if (first.tools.length > 1) first.finding.tools = first.tools;
        continue;
      }
      this.shown.set(identity, { finding, documentId: result.documentId, tools });
      this.findings.push(finding);
      this.summary[`${severity}s`]++;
      if (finding.fixable) this.summary.fixable++;
    }
  }

  addResult(result: LintResult): void {
    for (const findings of [result, ...result.shared]) this.addFindings(findings);
    const { document, lists, unread = [], responseFormats = [] } = result.toolSet;
    for (const { name = null, span } of unread)
      this.unread.push({ file: document.name, line: linesIn(document.file).lineOf(span.start), tool: name });
    this.summary.unread += unread.length;
    this.summary.partial += result.toolSet.partial?.length ?? 0;
    const { baseline } = this.options;
    const format = lists[0]?.format ?? responseFormats[0]?.origin.format;
    if (!format && result.diagnostics.length > 0) baseline?.noteIncomplete(result.documentId);
    else baseline?.noteChecked(result.documentId, [...result.notes.keys()]);
    if (!format) return;
    this.summary.responseFormats += responseFormats.length;
    const tools = toolsOf({ lists }).filter(({ origin }) => !origin.isVariant).length;
    const { name: path, source } = document;
    if (lists.length > 0)
      this.files.push({ path, format: format.id, tools, ...(source !== undefined && { source }) });
    this.summary.files++;
    this.summary.tools += tools;
    for (const [target, { notConverted, changes }] of result.notes) {
      const counts = this.byTarget.get(target) ?? { target, accepted: 0, warned: 0, refused: 0, lost: 0 };
      this.byTarget.set(target, counts);
      counts.accepted += tools;
      if (notConverted.length > 0) this.notConverted.push(published(notConverted, target));
      if (changes.length > 0) this.changes.push(published(changes, target));
    }
    if (this.options.details || !result.verdicts.isEmpty) this.addVerdicts(verdictsOf(result));
  }

  /** Each tool has been counted as accepted. */
  private addVerdicts(verdicts: ToolVerdicts[]): void {
    if (this.options.details) this.verdicts.push(verdicts);
    for (const { targets } of verdicts) {
      for (const counts of this.byTarget.values()) {
        const verdict = targets[counts.target];
        if (verdict !== 'warned' && verdict !== 'refused' && verdict !== 'lost') continue;
        counts[verdict]++;
        if (verdict === 'lost') counts.refused++;
        counts.accepted--;
      }
    }
  }

  finish(): Report {
    const { failOn = 'error', failOnChange, baseline } = this.options;
    const { findings, generated, summary } = this;
    const fails = (finding: Finding): boolean =>
      isAboutDrift(finding) || (failOn !== 'never' && atLeast(finding.severity, failOn));
    const isHeldBack = failOn !== 'never' && generated.some(({ status }) => status === 'held');
    const byPath = (a: { path: string }, b: { path: string }): number => byCodeUnit(a.path, b.path);
    return {
      passed:
        !this.writeFailed &&
        !findings.some(fails) &&
        !isHeldBack &&
        !(failOnChange && generated.some(wasWritten)),
      failOn,
      summary,
      files: this.files.sort(byPath),
      unread: this.unread.sort((a, b) => byCodeUnit(a.file, b.file)),
      findings: findings.sort(byPosition),
      targets: [...this.byTarget.keys()],
      byTarget: [...this.byTarget.values()],
      baseline: baseline && {
        accepted: this.baselined.sort(byPosition),
        unused: baseline.unused(),
      },
      generated: generated.sort(byPath),
      notConverted: this.notConverted.flat(),
      changes: this.changes.flat(),
      verdicts: this.verdicts.flat(),
    };
  }
}

/** A file can be checked against one target twice: as a checked target and as an output, or in two outputs. */
function published(notes: readonly Note[], target: string): ConversionNote[] {
  const all = notes.map((note) => publishNote(note, target));
  return [...new Map(all.map((note) => [JSON.stringify(note), note])).values()];
}
