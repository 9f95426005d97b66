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
  /** The way out, as a sentence. */
  help?: string | undefined;
  /** MCP annotations that the help gives as an example, in the syntax of the author's library. */
  annotations?: JsonObject | undefined;
  /** Further lines, such as the end of a program's output. */
  notes?: readonly string[] | undefined;
  related?: readonly RelatedLocation[] | undefined;
  /** Tells apart the diagnostics that one rule reports at one place. */
  key?: string | undefined;
  /** It is about the whole list, and stands on whichever tool comes first or is one too many. */
  isAboutList?: boolean | undefined;
  /** A place in the document's own file, for a fault that has no path. */
  span?: Span | undefined;
  tool?: Origin | undefined;
  /** Other tools of the list that have the same problem, where it is reported only once. */
  otherTools?: readonly Origin[] | undefined;
  /** The message for the tools that it affects, if it names or counts them. It replaces `message`. */
  messageFor?: ((tools: readonly Origin[]) => string) | undefined;
  /** Lowers the severity, where the evidence does not quite reach this case. */
  atMost?: Severity | undefined;
  /** What is not known about the way to the target. Without a target, the tool's route says so too. */
  doubt?: Doubt | undefined;
  /** Who minds, unless it is wrong for everyone. */
  refusal?: Refusal | undefined;
  /** The target that the tool was converted for. Undefined for the tool as it is written. */
  target?: string | undefined;
  /** The tool was also adapted to that target. */
  adapted?: boolean | undefined;
  /** The tools that go to that target together, as one request or from one server. */
  sentWith?: readonly Tool[] | undefined;
  /** A program sends the tool to that target as it is written, so adapting cannot help. */
  isSentAsWritten?: boolean | undefined;
  /** Places whose diagnostics only follow from this one. */
  supersedes?: readonly Path[] | undefined;
  /** The same for all that lies inside this diagnostic's own place. */
  supersedesInside?: boolean | undefined;
  fix?: readonly Edit[] | undefined;
}

/** What is wrong, and the way out. */
export type Wording = Pick<Diagnostic, 'message' | 'help'>;

export interface RelatedLocation extends Location {
  message: string;
}

export interface Refusal {
  /** The target whose limit it is. A strict tool is held to the strict variant, even under a plain target. */
  by: string;
  fact: Fact;
  /** The limit in words, where it differs between targets. */
  constraint?: string | undefined;
}

/** Equal for diagnostics of one document that say the same about the same place, for whichever targets. */
export function identityOf({ rule, at, span, key = '' }: Diagnostic): string {
  return `${rule} ${key} ${span?.start ?? ''} ${toPointer(at)}`;
}

export function affectedTools({ tool, otherTools = [] }: Diagnostic): Origin[] {
  return tool ? [tool, ...otherTools] : [];
}
