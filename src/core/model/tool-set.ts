import type { Diagnostic } from './diagnostic.js';
import type { Document } from './document.js';
import type { Path } from './json/path.js';
import type { ResponseFormat, Tool, ToolList } from './tool.js';
import type { UnreadTool } from './unknown-part.js';

/** The containers that a user can choose for an output's tools. */
export const CONTAINERS = ['array', 'tools'] as const;
export type Container = (typeof CONTAINERS)[number];

/** A list of tools as a document contains it. */
export interface WrittenList extends ToolList {
  /** `documents` is one entry for each YAML document or JSON line. `nested` is anywhere below the usual places. */
  container: 'single' | 'documents' | 'array' | 'tools' | 'keyed' | 'nested';
  /** The location of the list: a value's root, or the key that contains it. */
  path: Path;
  /** Entries that an output omits, because an earlier list of the document has the same. */
  repeats?: readonly Path[];
  /** Entries that an output does not select. */
  unselected?: readonly Path[];
}

/** The tools of a document, or of one that should contain tools and has diagnostics instead. */
export interface ToolSet {
  document: Document;
  lists: WrittenList[];
  /** They are checked, and never converted. */
  responseFormats?: readonly ResponseFormat[];
  /** Problems of the text and of the tools' fields. Rules add theirs later. */
  diagnostics: Diagnostic[];
  /** Tools of which nothing but a name or a place is known. */
  unread?: readonly UnreadTool[];
  /** Tools of `lists` that have an unknown part in their input schema. */
  partial?: readonly UnreadTool[];
  /** Definitions next to the tools that an output omits, because the tools have their own copies. */
  bundled?: readonly Path[];
}

export function toolsOf({ lists }: Pick<ToolSet, 'lists'>): Tool[] {
  // A loop, because `flatMap` is several times slower and this runs for every file.
  const tools: Tool[] = [];
  for (const list of lists) for (const tool of list.tools) tools.push(tool);
  return tools;
}

/** A document whose tools could not be read, with the reason. */
export function failedToolSet(document: Document, diagnostic: Omit<Diagnostic, 'document' | 'at'>): ToolSet {
  return { document, lists: [], diagnostics: [{ ...diagnostic, document, at: [] }] };
}
