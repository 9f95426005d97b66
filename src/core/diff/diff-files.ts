import { linesIn } from '../findings/positions.js';
import type { ChangeReport } from '../model/change.js';
import { UserError } from '../model/errors.js';
import type { ToolSet } from '../model/tool-set.js';
import { findCandidateLists } from '../read/containers.js';
import { diffToolSets } from './diff.js';

/**
 * Compares two documents that the user has named. A document without a list of tools, not even an empty one, is an
 * error.
 */
export function diffFiles(before: ToolSet, after: ToolSet): ChangeReport {
  for (const { document, lists, unread, diagnostics } of [before, after]) {
    const [cause] = diagnostics;
    if (lists.length > 0 || unread?.length || !cause) continue;
    const isEmptyList = findCandidateLists(document.values ?? []).some(({ entries }) => entries.length === 0);
    if (isEmptyList && cause.rule === 'no-tools') continue;
    const line = cause.span ? `:${linesIn(document.file).position(cause.span).line}` : '';
    throw new UserError(`${document.name}${line}: ${cause.message}`);
  }
  return diffToolSets([before], [after], { isOneFile: true });
}
