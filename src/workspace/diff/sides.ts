import type { ToolSet } from '../../core/model/tool-set.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { isCopy, isNamedInCode } from '../code/copies.js';
import type { RunContext } from '../context.js';
import { inputFromFile } from '../file-input.js';
import type { CandidateFile } from '../discovery/find-files.js';
import type { Revision } from './revision.js';

/** Where a run reads the old and the new version. */
export interface Sides {
  before: RunContext;
  after: RunContext;
  revision: Revision;
}

export async function readToolSet(context: RunContext, file: CandidateFile): Promise<ToolSet | undefined> {
  // With `exact`, code that has an unknown part would be rejected as a whole.
  return (await inputFromFile(context, file, !isCodeFile(file.path)))?.toolSet;
}

/** Undefined for a copy of the code's tools. A run over some paths looks for copies only among the changed files. */
export async function readUnlessCopy(
  { before, revision }: Sides,
  context: RunContext,
  file: CandidateFile,
): Promise<ToolSet | undefined> {
  const toolSet = await readToolSet(context, file);
  if (!toolSet || !(context.code.isWhole || revision.changed.has(file.path))) return toolSet;
  if (await isCopy(context, file, toolSet)) return undefined;
  if (context === before || !toolSet.document.isEditable || !revision.has(file.path)) return toolSet;
  // A copy that was not updated still has the tools that the code has lost, and would hide their removal.
  const hasCode = (await context.code.allReadings()).length > 0;
  const isStale = hasCode && !revision.changed.has(file.path) && !(await isNamedInCode(context, file));
  return isStale && (await isCopy(before, file, toolSet)) ? undefined : toolSet;
}
