import type { Severity } from './severity.js';

/** Where a fact comes from. `unconfirmed` is a guess, a dispute or a report with no address, and is never an error. */
export interface Evidence {
  grade: 'documented' | 'observed' | 'unconfirmed';
  url: string;
  /** The date of a report, or the day on which a document was last checked. */
  date: string;
}

/** What a user loses: every request, all the server's tools, the one tool, calls to it, or part of its text. */
export type Effect = 'request' | 'server' | 'tool' | 'call' | 'text';

export const EFFECTS: Readonly<Record<Effect, string>> = {
  request: 'every request fails',
  server: 'the whole server is lost',
  tool: 'the tool is dropped',
  call: 'calls to the tool fail',
  text: 'the model never sees it',
};

/** One thing that a provider refuses, or may refuse. */
export interface Fact {
  severity: Severity;
  evidence: Evidence;
  /** When or where it holds, if not always. Shown in messages. */
  note?: string;
  /** What it does instead of refusing, to follow "which they": "ignore", "cut short". */
  verb?: string;
  /** Left out for a provider's refusal, which always fails the request. */
  effect?: Effect;
  /** The provider whose fact it is, where it holds through a client. */
  via?: string;
  /** Often seen to work, so `adapt` gives nothing up for it. */
  tolerated?: boolean;
}

const LAST_CHECKED = '2026-12-25';

/** `owner/repo#12` stands for that issue or pull request on GitHub. */
function link(source: string): string {
  return source.startsWith('https://') ? source : `https://github.com/${source.replace('#', '/issues/')}`;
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

type Details = Partial<Pick<Fact, 'note' | 'verb' | 'effect' | 'tolerated'>>;

const factOf =
  (severity: Severity) =>
  <const T extends object = Details>(evidence: Evidence, details?: T & Details): Fact & T =>
    ({ severity, evidence, ...details }) as Fact & T;

export const error = factOf('error');
export const warning = factOf('warning');
export const notice = factOf('notice');
