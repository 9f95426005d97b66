import type { Finding } from '../model/finding.js';
import { DRIFT_RULES, type RuleId } from '../model/rule-id.js';
import { atLeast, type Severity } from '../model/severity.js';
import type { Findings } from './to-findings.js';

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

/** How much of the project a run checks, and so which entries it can tell are no longer needed. */
export interface Coverage {
  /** `sync` checks only what it generates, and that in its adapted form, so it can tell of none. */
  anyFile: boolean;
  everyFile: boolean;
  everyTarget: boolean;
}

/** These say that a run left work undone, so accepting them would hide all that it might have found. */
const NEVER_ACCEPTED: readonly RuleId[] = [...DRIFT_RULES, 'source-failed', 'source-not-run', 'fix-skipped'];

/** The findings that a project has accepted, so that only new ones are reported. */
export class Baseline {
  private readonly entries: Map<string, BaselineEntry>;
  private readonly used = new Set<string>();
  /** For each document of the run, the targets that it was checked for. Undefined if it could not be read. */
  private readonly checked = new Map<string, readonly string[] | undefined>();

  constructor(
    entries: readonly BaselineEntry[],
    private readonly options: Coverage & { acceptsNew: boolean },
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

  noteChecked(documentId: string, targets: readonly string[] | undefined): void {
    this.checked.set(documentId, targets);
  }

  /** The entries whose finding this run would have reported, if it were still there. */
  unused(): BaselineEntry[] {
    return [...this.entries.values()].filter((entry) => this.isUnused(entry));
  }

  needed(): BaselineEntry[] {
    return [...this.entries.values()].filter((entry) => !this.isUnused(entry));
  }

  private isUnused({ file, targets, fingerprint }: BaselineEntry): boolean {
    if (!this.options.anyFile || this.used.has(fingerprint)) return false;
    if (!this.checked.has(file)) return this.options.everyFile;
    const checked = this.checked.get(file);
    if (!checked) return false;
    return this.options.everyTarget || targets.length === 0 || targets.some((id) => checked.includes(id));
  }
}
