import type { Diagnostic } from '../model/diagnostic.js';
import type { Finding } from '../model/finding.js';
import type { SettingOf } from './severity.js';

export interface FindingOptions {
  settingOf?: SettingOf | undefined;
  /** The document's name in fingerprints, if its displayed name depends on the working directory. */
  id?: string | undefined;
  /** Only a run that checks everything can tell that an ignore comment is not needed. */
  reportsUnusedComments?: boolean | undefined;
}

/** A finding in one of the tools that it affects. */
export interface Occurrence {
  tool: string | null;
  /** Its fingerprint in a document of this name. The baseline asks for former names too. */
  fingerprintIn: (documentId: string) => string;
}

export interface Findings {
  documentId: string;
  findings: Finding[];
  occurrences: Map<Finding, Occurrence[]>;
  /** How many the config or a comment turned off. */
  suppressed: number;
  /** The diagnostics that are errors after the config and the comments. */
  errors: Set<Diagnostic>;
  warnings: Set<Diagnostic>;
  /** The findings that can be fixed, each with the diagnostic that has the fix. */
  fixes: { finding: Finding; diagnostic: Diagnostic }[];
}
