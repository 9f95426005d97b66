import { groupBy, unique } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import { DRIFT_RULES, type RuleId } from '../model/rule-id.js';
import { atLeast, type Severity } from '../model/severity.js';
import { quoteAll } from '../model/text.js';
import type { Findings, Occurrence } from './types.js';

/** A finding that was accepted in one tool. A finding that affects several tools has an entry for each. */
export interface BaselineEntry {
  /** The document's name in fingerprints. */
  file: string;
  tool: string | null;
  rule: string;
  severity: Severity;
  targets: string[];
  fingerprint: string;
  /** From version 1, which stored one entry for a finding however many tools it affected. */
  anyTool?: boolean | undefined;
}

/** What a run knows about the entries' documents that it does not check. */
export interface Coverage {
  /** They no longer exist. */
  deleted: ReadonlySet<string>;
  /** They are in the searched paths, so the run would have found their tools. */
  searched: ReadonlySet<string>;
  /** The run's targets are all that the project has. */
  hasEveryTarget: boolean;
}

/** These rules report that something was not checked, so accepting them would hide unknown findings. */
const NEVER_ACCEPTED: readonly RuleId[] = [
  ...DRIFT_RULES,
  'syntax-error',
  'limit-exceeded',
  'not-checked',
  'source-failed',
  'source-not-run',
  'fix-skipped',
];

export interface BaselineOptions {
  acceptsNew: boolean;
  /** Without it, no entry counts as unused. */
  coverage?: Coverage | undefined;
  /** The entries' documents that no longer exist, and so may have been renamed. */
  missing?: ReadonlySet<string> | undefined;
}

/** The findings that a project has accepted, so that only new ones are reported. */
export class Baseline {
  private readonly entries: Set<BaselineEntry>;
  private readonly byFingerprint: Map<string, BaselineEntry[]>;
  /** The documents that may have been renamed, by the rule and tool of their entries. */
  private readonly formerNames = new Map<string, Set<string>>();
  /** The document whose finding each entry has matched. A second copy of a renamed file cannot use it too. */
  private readonly usedBy = new Map<BaselineEntry, string>();
  private readonly recordedFor = new Map<BaselineEntry, Finding>();
  /** For each document of the run, the targets that it was checked for. */
  private readonly checked = new Map<string, readonly string[]>();
  private readonly incomplete = new Set<string>();

  constructor(
    entries: readonly BaselineEntry[],
    private readonly options: BaselineOptions,
  ) {
    this.entries = new Set(entries);
    this.byFingerprint = groupBy(entries, ({ fingerprint }) => fingerprint);
    const displaced = entries.filter(({ file }) => options.missing?.has(file));
    for (const [key, group] of groupBy(displaced, ({ rule, tool }) => `${rule} ${tool}`))
      this.formerNames.set(key, new Set(group.map(({ file }) => file)));
  }

  /**
   * Returns the finding as it is to be reported, or undefined if it is accepted. It is new if it affects a tool
   * that has no entry, or is more severe than its entry.
   */
  unaccepted(finding: Finding, { documentId, occurrences }: Findings): Finding | undefined {
    if (NEVER_ACCEPTED.includes(finding.rule)) return finding;
    const all = occurrences.get(finding) ?? [];
    const matches = this.match(finding, documentId, all);
    for (const entry of [...matches.values()].flat()) this.usedBy.set(entry, documentId);
    if (this.options.acceptsNew) return void this.record(finding, documentId, matches);

    const covers = ({ severity }: BaselineEntry): boolean => atLeast(severity, finding.severity);
    if ([...matches.values()].flat().some((entry) => entry.anyTool && covers(entry))) return undefined;
    const added = all.filter((occurrence) => !matches.get(occurrence)?.some(covers));
    if (added.length === all.length) return finding;
    if (added.length === 0) return undefined;
    const note = `Not in the baseline: ${quoteAll(unique(added.map(({ tool }) => tool)))}.`;
    return { ...finding, notes: [note, ...(finding.notes ?? [])] };
  }

  /** The entries of each occurrence, under the document's name or else under a name that it may have had. */
  private match(
    finding: Finding,
    documentId: string,
    all: readonly Occurrence[],
  ): Map<Occurrence, BaselineEntry[]> {
    const formerNames = [finding, ...all].flatMap(({ tool }) => [
      ...(this.formerNames.get(`${finding.rule} ${tool}`) ?? []),
    ]);
    const names = unique([documentId, ...formerNames]);
    const entriesFor = ({ tool, fingerprintIn }: Occurrence): BaselineEntry[] => {
      for (const name of names) {
        const found = (this.byFingerprint.get(fingerprintIn(name)) ?? []).filter(
          (entry) =>
            (entry.anyTool || entry.tool === tool) && (this.usedBy.get(entry) ?? documentId) === documentId,
        );
        if (found.length > 0) return found;
      }
      return [];
    };
    return new Map(all.map((occurrence) => [occurrence, entriesFor(occurrence)]));
  }

  /** Replaces the entries of a finding. One that is severe enough keeps its values, so that its line stays. */
  private record(finding: Finding, file: string, matches: ReadonlyMap<Occurrence, BaselineEntry[]>): void {
    for (const [{ tool, fingerprintIn }, old] of matches) {
      for (const entry of old) this.entries.delete(entry);
      const { severity, targets } = old.find((entry) => atLeast(entry.severity, finding.severity)) ?? finding;
      const entry = { file, tool, rule: finding.rule, severity, targets, fingerprint: fingerprintIn(file) };
      this.entries.add(entry);
      this.usedBy.set(entry, file);
      this.recordedFor.set(entry, finding);
    }
  }

  noteChecked(documentId: string, targets: readonly string[]): void {
    this.checked.set(documentId, targets);
  }

  /** For a document that could not be read, or of which another run would check more. */
  noteIncomplete(documentId: string): void {
    this.incomplete.add(documentId);
  }

  /** The entries whose finding this run would have reported if it still existed. */
  unused(): BaselineEntry[] {
    const { coverage } = this.options;
    if (!coverage) return [];
    // A file of shared definitions is checked only through the documents that refer to it.
    const throughOthers = this.incomplete.size === 0 ? unique([...this.checked.values()].flat()) : undefined;
    return [...this.entries].filter((entry) => {
      const { file, targets } = entry;
      if (this.usedBy.has(entry) || this.incomplete.has(file)) return false;
      const checked = this.checked.get(file) ?? (coverage.searched.has(file) ? throughOthers : undefined);
      if (!checked) return coverage.deleted.has(file);
      return coverage.hasEveryTarget || targets.every((id) => checked.includes(id));
    });
  }

  /** The number of findings that these entries represent. */
  countFindings(entries: readonly BaselineEntry[]): number {
    return unique(entries.map((entry) => this.recordedFor.get(entry) ?? entry.fingerprint)).length;
  }

  needed(): BaselineEntry[] {
    const unused = new Set(this.unused());
    return [...this.entries].filter((entry) => !unused.has(entry));
  }
}
