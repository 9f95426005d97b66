import type { Part } from './format.js';
import type { Path } from './json/path.js';
import type { Tool } from './tool.js';

/** A catalog lists tools for people, in a part of a file that is otherwise written by hand. */
export const CATALOG_KINDS = ['table', 'reference', 'mcpb'] as const;
export type CatalogKind = (typeof CATALOG_KINDS)[number];

export const REGION_NAME = /^\w[\w.-]*$/;

/**
 * Whether an output contains what is at `below` in one part of a tool. `part` is undefined for a field that only
 * the tool's own format has.
 */
export type Shows = (tool: Tool, part: Part | undefined, below: Path) => boolean;
