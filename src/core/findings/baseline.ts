import { unique } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import { DRIFT_RULES, type RuleId } from '../model/rule-id.js';
import { atLeast, type Severity } from '../model/severity.js';
import type { Findings } from './types.js';

/** A finding that was accepted. The fingerprint identifies it; the tool and the rule are for people to read. */
export interface BaselineEntry {
  /** The document's name in fingerprints. */
  file: string;
  tool: string | null;
  rule: string;
  severity: Severity;
  targets: string[];
  fingerprint: string;
}

/** What a run can tell of the entries' documents if it does not come to check them. */
export interface Coverage {
  /** They no longer exist. */
  deleted: ReadonlySet<string>;
  /** They lie where the run searches, so it would have found their tools. */
  searched: ReadonlySet<string>;
  /** The run's targets are all that the project has. */
  hasEveryTarget: boolean;
}

/** These say that a run left work undone, so accepting them would hide all that it might have found. */
const NEVER_ACCEPTED: readonly RuleId[] = [
  ...DRIFT_RULES,
  'syntax-error',
  'limit-exceeded',
  'not-checked',
  'source-failed',
  'source-not-run',
  'fix-skipped',
];

/** The findings that a project has accepted, so that only new ones are reported. */
export class Baseline {
  private readonly entries: Map<string, BaselineEntry>;
  private readonly used = new Set<string>();
  /** For each document of the run, the targets that it was checked for. */
  private readonly checked = new Map<string, readonly string[]>();
  private readonly incomplete = new Set<string>();

  constructor(
    entries: readonly BaselineEntry[],
    /** Without `coverage`, no entry counts as unused. */
    private readonly options: { acceptsNew: boolean; coverage: Coverage | undefined },
  ) {
    this.entries = new Map(entries.map((entry) => [entry.fingerprint, entry]));
  }

  /** A finding that has become graver than its entry is new. */
  accepts(finding: Finding, { documentId, fingerprints }: Findings): boolean {
    const { tool, rule, severity, targets, fingerprint } = finding;
    if (NEVER_ACCEPTED.includes(rule)) return false;
    const known = (fingerprints.get(finding) ?? [fingerprint]).flatMap(
      (each) => this.entries.get(each) ?? [],
    );
    for (const entry of known) this.used.add(entry.fingerprint);
    if (known.some((entry) => atLeast(entry.severity, severity))) return true;
    if (!this.options.acceptsNew) return false;
    this.entries.set(fingerprint, { file: documentId, tool, rule, severity, targets, fingerprint });
    this.used.add(fingerprint);
    return true;
  }

  noteChecked(documentId: string, targets: readonly string[]): void {
    this.checked.set(documentId, targets);
  }

  /** For a document that could not be read, or of which another run would check more. */
  noteIncomplete(documentId: string): void {
    this.incomplete.add(documentId);
  }

  /** The entries whose finding this run would have reported, if it were still there. */
  unused(): BaselineEntry[] {
    const { coverage } = this.options;
    if (!coverage) return [];
    // A file of shared definitions is checked only through the documents that refer to it.
    const throughOthers = this.incomplete.size === 0 ? unique([...this.checked.values()].flat()) : undefined;
    return [...this.entries.values()].filter(({ file, targets, fingerprint }) => {
      if (this.used.has(fingerprint) || this.incomplete.has(file)) return false;
      const checked = this.checked.get(file) ?? (coverage.searched.has(file) ? throughOthers : undefined);
      if (!checked) return coverage.deleted.has(file);
      return coverage.hasEveryTarget || targets.every((id) => checked.includes(id));
    });
  }

  needed(): BaselineEntry[] {
    const unused = new Set(this.unused());
    return [...this.entries.values()].filter((entry) => !unused.has(entry));
  }
}
