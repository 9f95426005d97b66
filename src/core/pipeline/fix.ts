import { applyFixes } from '../fix/apply-fixes.js';
import { identityOf } from '../model/diagnostic.js';
import type { Finding } from '../model/finding.js';
import { LIMITS } from '../model/input-limits.js';
import { figure } from '../model/text.js';
import type { ToolSet } from '../model/tool-set.js';
import { countValues } from '../read/size.js';
import { lintInput } from './pipeline.js';
import type { Input, LintResult, PipelineOptions } from './types.js';

/** One fix can reveal another, as when wrapping a property map makes its parameters visible. */
const MAX_PASSES = 10;
const TOO_LARGE = `the file has more than ${figure(LIMITS.fixedValues)} values, which is tooldef's limit for --fix`;

export interface Fixed {
  bytes: Uint8Array;
  /** The input after the fixes, with the fixes that were skipped. */
  input: Input;
  /** How many findings were fixed. */
  count: number;
}

/** Applies the fixes of a file's findings until none is left. `read` reads the file's bytes after each pass. */
export function fixInput(
  original: Omit<Fixed, 'count'>,
  read: (bytes: Uint8Array) => ToolSet | undefined,
  options: PipelineOptions,
): Fixed {
  let { bytes, input } = original;
  let count = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const { fixes, findings } = lintInput(input, options);
    if (fixes.length === 0) break;
    if (countValues(input.toolSet.document.values) > LIMITS.fixedValues)
      return { bytes, input: { ...input, skippedFixes: allSkipped(fixes, TOO_LARGE) }, count };
    const edits = fixes.map(({ diagnostic }) => diagnostic.fix ?? []);
    const { bytes: edited, applied, refused } = applyFixes(input.toolSet.document.name, bytes, edits);
    const toolSet = applied.length > 0 ? read(edited) : undefined;
    if (!toolSet) {
      const skipped = refused.flatMap(({ index, reason }) =>
        fixes[index] ? [[identityOf(fixes[index].diagnostic), reason] as const] : [],
      );
      return { bytes, input: { ...input, skippedFixes: new Map(skipped) }, count };
    }
    // A mistake under a YAML anchor is fixed for each alias, but was shown once.
    const shown = new Set<Finding | undefined>(findings);
    count += applied.filter((index) => shown.has(fixes[index]?.finding)).length;
    [bytes, input] = [edited, { ...input, toolSet }];
  }
  return { bytes, input, count };
}

/** The `skippedFixes` of a file in which no fix can be made. */
export function allSkipped(fixes: LintResult['fixes'], reason: string): Map<string, string> {
  return new Map(fixes.map(({ diagnostic }) => [identityOf(diagnostic), reason]));
}
