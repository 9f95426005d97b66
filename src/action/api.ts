import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import pRetry from 'p-retry';
import { classify, isPassing } from './api-failure.js';

/** GitHub itself gives up on a request after ten seconds. */
const TIMEOUT_MS = 10_000;
const RETRIES = 2;
const MAX_TIMEOUTS = 2;
/** The total time that a run may spend on failed requests. After that it falls back to workflow commands. */
const RETRY_BUDGET_MS = 30_000;

type Rest = ReturnType<typeof getOctokit>['rest'];

/** Common parameters of every request: the repository and a time limit. */
interface Common {
  owner: string;
  repo: string;
  request: { signal: AbortSignal };
}

/** Octokit wraps the signal's error. */
function isTimeout({ cause }: Error): boolean {
  return (cause as Error | undefined)?.name === 'TimeoutError';
}

/** GitHub's REST API at `GITHUB_API_URL`, for the workflow's repository. */
export class Api {
  private patience = RETRY_BUDGET_MS;
  private timeouts = 0;

  private constructor(
    readonly rest: Rest,
    private readonly repository: string,
  ) {}

  static async open(token: string, repository: string): Promise<Api> {
    // The toolkit parses the event file as it loads, and throws if that is empty or broken.
    const { GITHUB_EVENT_PATH = '' } = process.env;
    process.env.GITHUB_EVENT_PATH = '';
    const toolkit = await import('@actions/github');
    process.env.GITHUB_EVENT_PATH = GITHUB_EVENT_PATH;
    return new Api(toolkit.getOctokit(token).rest, repository);
  }

  /** Whether too many requests have timed out to try another. */
  get isSilent(): boolean {
    return this.timeouts >= MAX_TIMEOUTS;
  }

  common(): Common {
    const [owner = '', repo = ''] = this.repository.split('/');
    return { owner, repo, request: { signal: AbortSignal.timeout(TIMEOUT_MS) } };
  }

  /** Retries after a rate limit, a server error or a time-out, until the retry budget is used up. */
  retrying<T>(attempt: () => Promise<T>): Promise<T> {
    let started = 0;
    const timedAttempt = (): Promise<T> => {
      started = performance.now();
      return attempt();
    };
    return pRetry(timedAttempt, {
      retries: RETRIES,
      // The delay depends on the response, so the wait happens here and not in the library.
      minTimeout: 0,
      onFailedAttempt: ({ error }) => {
        this.patience -= performance.now() - started;
        if (isTimeout(error)) this.timeouts++;
      },
      shouldRetry: ({ error, attemptNumber }) => this.waitForRetry(error, attemptNumber),
    });
  }

  private async waitForRetry(error: Error, attemptNumber: number): Promise<boolean> {
    const failure = classify(error);
    if (!isPassing(failure) || this.isSilent) return false;
    const wait = Math.max(1000 * attemptNumber, failure.kind === 'rate-limit' ? failure.waitMs : 0);
    if (wait > this.patience) return false;
    this.patience -= wait;
    await sleep(wait);
    return true;
  }
}
