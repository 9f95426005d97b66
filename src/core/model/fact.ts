import type { Severity } from './severity.js';

/** Where a fact comes from. `unconfirmed` is a guess, a dispute or a report with no address, and is never an error. */
export interface Evidence {
  grade: 'tested' | 'documented' | 'observed' | 'unconfirmed';
  url: string;
  /** The date of a report or a test, or the day on which a document was last checked. */
  date: string;
  /** The release that the conformance suite ran, for the grade `tested`. */
  version?: string;
}

/** What a user loses: every request, all the server's tools, one tool, calls to it, or a part's text or meaning. */
export type Effect = 'request' | 'server' | 'tool' | 'call' | 'text' | 'meaning';

export const EFFECTS: Readonly<Record<Effect, string>> = {
  request: 'every request fails',
  server: 'the whole server is lost',
  tool: 'the tool is dropped',
  call: 'calls to the tool fail',
  text: 'the model never sees that part',
  meaning: 'the model sees a different schema',
};

/** One thing that a provider refuses, or may refuse. */
export interface Fact {
  severity: Severity;
  evidence: Evidence;
  /** The condition under which it applies, if any. Shown in messages. */
  note?: string;
  /** What it does instead of refusing, to follow "which they": "ignore", "cut short". */
  verb?: string;
  /** Omitted for a provider's refusal, which always fails the request. */
  effect?: Effect;
  /** The provider that the fact belongs to, if it applies through a client. */
  via?: string;
  /** Often seen to work, so `adapt` makes no lossy change for it. */
  tolerated?: boolean;
  /** For a limit that depends on the release: the month of the last release that is known to have it. */
  lastSeen?: string;
  /** The release that lifted it. */
  liftedIn?: string;
  /** It applies to most tools, and their authors can do nothing about it. */
  isQuiet?: boolean;
}

const LAST_CHECKED = '2026-12-25';

/**
 * A fact that gives no finding: one that is quiet, was lifted, or was last seen a year ago. The year is counted from
 * the last check of the facts and not from today, so that one version of tooldef always gives the same result.
 */
export function isUnreported({ isQuiet, lastSeen, liftedIn }: Fact): boolean {
  const yearAgo = `${parseInt(LAST_CHECKED) - 1}${LAST_CHECKED.slice(4)}`;
  return isQuiet === true || liftedIn !== undefined || (lastSeen !== undefined && lastSeen <= yearAgo);
}

/** `owner/repo#12` means that issue or pull request on GitHub. */
function link(source: string): string {
  return source.startsWith('https://') ? source : `https://github.com/${source.replace('#', '/issues/')}`;
}

/** `source` is where the release is published. */
export function tested(source: string, version: string, date: string): Evidence {
  return { grade: 'tested', url: source, date, version };
}

export function documented(source: string, date = LAST_CHECKED): Evidence {
  return { grade: 'documented', url: link(source), date };
}

export function observed(source: string, date = LAST_CHECKED): Evidence {
  return { grade: 'observed', url: link(source), date };
}

export function unconfirmed(source: string, date = LAST_CHECKED): Evidence {
  return { grade: 'unconfirmed', url: link(source), date };
}

type Details = Partial<
  Pick<Fact, 'note' | 'verb' | 'effect' | 'tolerated' | 'lastSeen' | 'liftedIn' | 'isQuiet'>
>;

const factOf =
  (severity: Severity) =>
  <const T extends object = Details>(evidence: Evidence, details?: T & Details): Fact & T =>
    ({ severity, evidence, ...details }) as Fact & T;

export const error = factOf('error');
export const warning = factOf('warning');
export const notice = factOf('notice');
