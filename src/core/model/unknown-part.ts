import type { SourceFile, Span } from './source-file.js';
import type { Path } from './json/path.js';

/** A part of a value in code that is only known at run time. No finding may depend on it. */
export interface UnknownPart {
  /** What is unknown at the path: its `value`, or which other `members` the object or array there has. */
  kind: 'value' | 'members';
  path: Path;
  /** The code that makes it unknown. */
  file: SourceFile;
  span: Span;
  /** Completes "It is unknown because …". */
  reason: string;
}

/** The reason for a part that differs between the releases of a library that the project allows. */
export function versionReason(library: string): string {
  return `it depends on the version of ${library}`;
}

/** Whether a part is unknown because of the range of a library's versions, and not because of the code. */
export function dependsOnVersion({ reason }: Pick<UnknownPart, 'reason'>): boolean {
  return reason.startsWith(versionReason(''));
}

/** A tool of which nothing but a name or a place is known. */
export interface UnreadTool {
  name: string | undefined;
  span: Span;
  reason?: string | undefined;
}
