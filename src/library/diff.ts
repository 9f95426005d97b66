import { diffFiles } from '../core/diff/diff-files.js';
import { publicChanges, type PublicChanges } from '../report/changes/json.js';
import { readInput } from './input.js';
import type { ToolsInput } from './value.js';

/** Compares two versions of some tools, in any two formats, and returns what `tooldef diff --format json` prints. */
export function diff(before: ToolsInput, after: ToolsInput): PublicChanges {
  const old = readInput(before, { filename: '<before>', exact: true });
  const now = readInput(after, { filename: '<after>', exact: true });
  return publicChanges(diffFiles(old.toolSet, now.toolSet));
}
