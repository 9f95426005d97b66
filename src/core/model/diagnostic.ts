import type { Edit } from './edit.js';
import type { Path } from './json/path.js';
import type { Span } from './document.js';
import type { Fact } from './fact.js';
import type { Severity } from './report.js';
import type { Origin } from './tool.js';

/** What a rule or a reader has to say about one place. Problems with one cause become one finding. */
export interface Diagnostic {
  rule: string;
  severity: Severity;
  file: string;
  /** May name a key that is missing; the finding then points at the object that lacks it. */
  at: Path;
  /** A place in the text, for a fault that has no path. */
  span?: Span;
  tool?: Origin;
  /** Tells apart problems that one rule raises at one place. */
  cause?: string;
  /** What is wrong, as a sentence. */
  problem: string;
  /** The way out, as a sentence. */
  help?: string;
  /** Another place that the message points to, in words such as "The first is". */
  related?: { lead: string; file: string; at: Path };
  /** Who refuses it, unless it is wrong for everyone. */
  refusal?: Refusal;
  /** The target that it was found for. Undefined for the tool's own format. */
  target?: string;
  /** Adapting the tool to that target would mend it. */
  adaptable?: boolean;
  /** Places whose problems, raised by later rules, only follow from this one. */
  supersedes?: readonly Path[];
  fix?: readonly Edit[];
}

export interface Refusal {
  profile: string;
  fact: Fact;
  /** The limit in words, where it differs between providers. */
  constraint?: string;
}
