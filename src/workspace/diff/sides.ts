import type { ToolSet } from '../../core/model/tool-set.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { isCopy } from '../code/copies.js';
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
  const toolSet = (await inputFromFile(context, file, !isCodeFile(file.path)))?.toolSet;
  return toolSet && context.code.isWhole && (await isCopy(context, file, toolSet)) ? undefined : toolSet;
}
