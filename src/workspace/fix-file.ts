import type { Inspection } from '../core/pipeline/inspection.js';
import type { Judgement } from '../core/findings/to-findings.js';
import { applyFixes } from '../core/fix/apply-fixes.js';
import type { Diagnostic } from '../core/model/diagnostic.js';
import type { Finding } from '../core/model/report.js';
import { reasonOf } from './files/read-file.js';
import { writeAtomically } from './files/write-file.js';

/** One fix can uncover another, as when wrapping a property map brings its parameters into view. */
const MOST_PASSES = 10;

interface FileState {
  bytes: Uint8Array;
  inspection: Inspection;
}

/** Applies the fixes of a file's findings until none is left, and writes the file once. */
export async function fixFile(
  path: string,
  original: FileState,
  inspectBytes: (bytes: Uint8Array) => Promise<Inspection | undefined>,
  judgeInspection: (inspection: Inspection) => Promise<Judgement>,
): Promise<{ inspection: Inspection; count: number; writeFailed?: true }> {
  let current = original;
  let count = 0;
  let skipped = new Map<Diagnostic, string>();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { fixes, findings } = await judgeInspection(current.inspection);
    if (fixes.length === 0) break;
    const { bytes, applied, refused } = await applyFixes(
      current.inspection.source.file,
      current.bytes,
      fixes.map(({ problem }) => problem.fix ?? []),
    );
    const inspection = applied.length > 0 ? await inspectBytes(bytes) : undefined;
    if (!inspection) {
      skipped = new Map(
        refused.flatMap(({ index, reason }) => (fixes[index] ? [[fixes[index].problem, reason]] : [])),
      );
      break;
    }
    // A mistake under a YAML anchor is fixed for each alias, but was shown once.
    const shown = new Set<Finding | undefined>(findings);
    count += applied.filter((index) => shown.has(fixes[index]?.finding)).length;
    current = { bytes, inspection };
  }

  try {
    if (current !== original) await writeAtomically(path, current.bytes);
    return { inspection: withSkipped(current.inspection, skipped), count };
  } catch (error) {
    const { fixes } = await judgeInspection(original.inspection);
    const reason = `the file cannot be written (${reasonOf(error)})`;
    return {
      inspection: withSkipped(original.inspection, new Map(fixes.map(({ problem }) => [problem, reason]))),
      count: 0,
      writeFailed: true,
    };
  }
}

function withSkipped(inspection: Inspection, reasons: ReadonlyMap<Diagnostic, string>): Inspection {
  const problems = inspection.problems.flatMap((problem): Diagnostic[] => {
    const reason = reasons.get(problem);
    if (reason === undefined) return [problem];
    const { rule, file, at, tool } = problem;
    const skip = { rule: 'fix-skipped', severity: 'warning', file, at, tool, cause: rule } as const;
    return [
      { ...problem, fix: undefined },
      {
        ...skip,
        problem: `This ${rule} finding was not fixed, because ${reason}.`,
        help: 'Mend it by hand.',
      },
    ];
  });
  return { ...inspection, problems };
}
