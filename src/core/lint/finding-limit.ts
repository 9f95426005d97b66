import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import { LIMITS } from '../model/input-limits.js';
import { figure } from '../model/text.js';

const SHOWN_ABOVE_LIMIT = 1000;

class LimitReached extends Error {}

/** Stops the rules when a document has more findings than is useful or fits in memory. */
export class FindingLimit {
  private readonly counts = new Map<Document, number>();
  private count = 0;

  /** Returns what `collect` finds or, above the limit, the first few and a diagnostic that names the limit. */
  within(document: Document, collect: (diagnostics: Diagnostic[]) => void): Diagnostic[] {
    const diagnostics: Diagnostic[] = [];
    this.count = this.counts.get(document) ?? 0;
    try {
      collect(diagnostics);
      return diagnostics;
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      const message = `More than ${figure(LIMITS.findingsPerFile)} findings, which is tooldef's limit for one file.`;
      const help = 'Only some are shown. Fix those, or split the file.';
      return [
        ...diagnostics.slice(0, SHOWN_ABOVE_LIMIT),
        { rule: 'limit-exceeded', document, at: [0], message, help },
      ];
    } finally {
      this.counts.set(document, this.count);
    }
  }

  /** Counts what a rule reports, before it is kept. */
  counted<T>(reported: T): T {
    if (++this.count > LIMITS.findingsPerFile) throw new LimitReached();
    return reported;
  }
}
