import { decode } from '../core/documents/decode.js';
import type { ParseOptions } from '../core/documents/parser.js';
import { allSkipped, fixInput, type Fixed } from '../core/pipeline/fix.js';
import { lintInput } from '../core/pipeline/pipeline.js';
import type { Input } from '../core/pipeline/types.js';
import { readText } from '../core/read/read-text.js';
import type { ReadOptions } from '../core/read/read-tool-set.js';
import type { RunContext } from './context.js';
import { reasonOf } from './files/read-file.js';
import { writeAtomically } from './files/write-file.js';
import { loadParser } from './load.js';
import type { Bundle } from './shared-files.js';

/** Applies the fixes of a file's findings, and writes the file once. Returns the input for the fixed file. */
export async function fixFile(
  { pipeline, report }: RunContext,
  path: string,
  original: Omit<Fixed, 'count'>,
  options: ReadOptions & ParseOptions,
  bundle: Bundle = (toolSet) => toolSet,
): Promise<Input> {
  const { name, file } = original.input.toolSet.document;
  const parser = await loadParser(name, file);
  const { bytes, input, count } = fixInput(
    original,
    (edited) => {
      const toolSet = readText(name, decode(edited), parser, options);
      return toolSet && bundle(toolSet);
    },
    pipeline,
  );
  try {
    if (bytes !== original.bytes) await writeAtomically(path, bytes);
  } catch (error) {
    report.writeFailed = true;
    const reason = `the file cannot be written (${reasonOf(error)})`;
    const { fixes } = lintInput(original.input, pipeline);
    return { ...original.input, skippedFixes: allSkipped(fixes, reason) };
  }
  report.summary.fixed += count;
  return input;
}
