import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import { addFindings } from './add-findings.js';
import { IgnoreComments } from './ignore-comments.js';
import type { FindingOptions, Findings } from './types.js';

/** Turns the diagnostics of one document into its findings, among them the ignore comments that were not needed. */
export function toFindings(
  document: Document,
  diagnostics: readonly Diagnostic[],
  options: FindingOptions = {},
): Findings {
  const result: Findings = {
    documentId: options.id ?? document.name,
    findings: [],
    occurrences: new Map(),
    suppressed: 0,
    errors: new Set(),
    warnings: new Set(),
    fixes: [],
  };
  const comments = new IgnoreComments();
  if (diagnostics.length > 0) addFindings(result, diagnostics, comments, options);
  const unused = options.reportsUnusedComments ? comments.unusedIn(document) : [];
  if (unused.length > 0) addFindings(result, unused, comments, options);
  return result;
}
