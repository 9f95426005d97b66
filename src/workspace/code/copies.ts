import { posix } from 'node:path';
import { groupBy } from '../../core/model/collections.js';
import type { Input } from '../../core/pipeline/types.js';
import { emptyDocument } from '../../core/model/document.js';
import { count, listOf } from '../../core/model/text.js';
import { failedToolSet, toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { RunContext } from '../context.js';
import type { CandidateFile } from '../discovery/find-files.js';

/** A copy that is a little out of date still has a few tools that the code has lost. */
const LEAST_SHARE = 0.9;

const MAX_NAMES = 3;

/** Whether a data file that a search found only repeats tools of the project's code, as a website's data does. */
export async function isCopy(
  { code }: RunContext,
  { foundBy, content }: CandidateFile,
  toolSet: ToolSet,
): Promise<boolean> {
  const tools = toolsOf(toolSet);
  if (foundBy !== 'discovered' || content || !toolSet.document.isEditable || tools.length === 0) return false;
  const defined = await code.toolNames();
  return (
    tools.filter(({ name }) => name !== undefined && defined.has(name)).length >= tools.length * LEAST_SHARE
  );
}

/** What is reported instead of copies: one notice for each directory, on its first file. */
export function skippedCopies(copies: readonly Input[]): Input[] {
  const byDirectory = groupBy(copies, ({ toolSet }) => posix.dirname(toolSet.document.name));
  return [...byDirectory.values()].map(([first, ...others]) => {
    const { toolSet } = first as Input;
    const names = others.map((other) => other.toolSet.document.name);
    const also = names.length > 0 ? ` The same applies to ${listOf(names, 'and', MAX_NAMES)}.` : '';
    return {
      ...first,
      toolSet: failedToolSet(emptyDocument(toolSet.document.name), {
        rule: 'not-checked',
        atMost: 'notice',
        message: `This file was skipped, because it is a copy of ${count(toolsOf(toolSet).length, 'tool')} that the code defines.${also}`,
        help: 'To check a copy too, name it or add it to "include". To hide this notice, add it to "exclude".',
      }),
    };
  });
}
