import type { Location } from './document.js';
import type { Edit } from './edit.js';
import type { Fact } from './fact.js';
import { toPointer, type Path } from './json/path.js';
import type { JsonObject } from './json/value.js';
import type { Doubt } from './route.js';
import type { RuleId } from './rule-id.js';
import type { Severity } from './severity.js';
import type { Span } from './source-file.js';
import type { Origin, Tool } from './tool.js';

/** What a rule, a parser or a reader says about one place. Diagnostics with one cause become one `Finding`. */
export interface Diagnostic extends Location {
  rule: RuleId;
  /** The rule that reported this in an earlier release. Stored settings, comments and fingerprints still name it. */
  formerRule?: RuleId | undefined;
  /** One sentence that names the value. With a `refusal`, ", which … refuses" follows it. */
  message: string;
  /** How to fix it, as a sentence. */
  help?: string | undefined;
  /** MCP annotations that the help gives as an example, in the syntax of the author's library. */
  annotations?: JsonObject | undefined;
  /** Further lines, such as the end of a program's output. */
  notes?: readonly string[] | undefined;
  related?: readonly RelatedLocation[] | undefined;
  /** Distinguishes the diagnostics that one rule reports at one place. */
  key?: string | undefined;
  /** It is about the whole list, and is reported at the first tool or at the first one above a limit. */
  isAboutList?: boolean | undefined;
  /** A place in the document's own file, for a problem that has no path. */
  span?: Span | undefined;
  tool?: Origin | undefined;
  /** Other tools of the list that have the same problem, where it is reported only once. */
  otherTools?: readonly Origin[] | undefined;
  /** The message for the tools that it affects, if it names or counts them. It replaces `message`. */
  messageFor?: ((tools: readonly Origin[]) => string) | undefined;
  /** Lowers the severity, where the evidence does not quite reach this case. */
  atMost?: Severity | undefined;
  /** What is unknown about the route to the target. Without a target, the tool's own route applies too. */
  doubt?: Doubt | undefined;
  /** The target that refuses it. Undefined if it is wrong for every target. */
  refusal?: Refusal | undefined;
  /** The target that the tool was converted for. Undefined for the tool as it is written. */
  target?: string | undefined;
  /** The tool was also adapted to that target. */
  adapted?: boolean | undefined;
  /** The tools that go to that target together, as one request or from one server. */
  sentWith?: readonly Tool[] | undefined;
  /** A program sends the tool to that target as it is written, so adapting cannot help. */
  isSentAsWritten?: boolean | undefined;
  /** Places whose diagnostics are only consequences of this one. */
  supersedes?: readonly Path[] | undefined;
  /** It also supersedes the diagnostics inside its own place. */
  supersedesInside?: boolean | undefined;
  fix?: readonly Edit[] | undefined;
}

/** What is wrong, and how to fix it. */
export type Wording = Pick<Diagnostic, 'message' | 'help'>;

export interface RelatedLocation extends Location {
  message: string;
}

export interface Refusal {
  /** The target that has the limit. A strict tool is checked against the strict variant, even under a plain target. */
  by: string;
  fact: Fact;
  /** The limit in words, where it differs between targets. */
  constraint?: string | undefined;
}

/** Equal for diagnostics of one document that report the same problem at the same place, for any target. */
export function identityOf({ rule, at, span, key = '' }: Diagnostic): string {
  return `${rule} ${key} ${span?.start ?? ''} ${toPointer(at)}`;
}

export function affectedTools({ tool, otherTools = [] }: Diagnostic): Origin[] {
  return tool ? [tool, ...otherTools] : [];
}
