import type { Pair } from '../../core/diff/pair.js';
import { isUnreadable } from '../../core/diff/unreadable.js';
import type { NotCompared } from '../../core/model/change.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { Sides } from './sides.js';

/** Files of which one version is not available: git could not provide it, or its tools can no longer be read. */
export function gapsIn(
  { revision, after: { project } }: Sides,
  { before, after }: Pair<ToolSet[]>,
): NotCompared[] {
  const messages = new Map<string, string>();
  const hadTools = new Set(
    before.filter((each) => toolsOf(each).length > 0).map(({ document }) => document.name),
  );
  for (const { document } of after.filter(isUnreadable))
    if (hadTools.has(document.name)) messages.set(document.name, 'It had tools, and can no longer be read.');
  for (const path of revision.unavailable)
    messages.set(project.show(path), 'Git could not fetch its content. Check the access to the remote.');
  return [...messages].map(([file, message]) => ({ file, message, unavailable: true }));
}
