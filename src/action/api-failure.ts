import { messageOf } from '../core/model/errors.js';
import { clip } from '../report/annotation.js';

/** Why a request to GitHub failed. Only an `unavailable` request may have been applied anyway. */
export type ApiFailure =
  { kind: 'rate-limit'; waitMs: number } | { kind: 'unavailable' | 'forbidden' | 'not-found' | 'rejected' };

/** The part of Octokit's error that matters here. There is no response after a time-out or a broken connection. */
interface RequestError {
  response?: { status: number; headers: Record<string, string | undefined> };
}

/** GitHub's order: `retry-after`, else the reset of a used-up quota, else a minute. */
function rateLimitWait(headers: Record<string, string | undefined>): number {
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  return headers['x-ratelimit-remaining'] === '0' && reset > 0 ? reset * 1000 - Date.now() : 60_000;
}

export function classify(error: unknown): ApiFailure {
  const { response } = error as RequestError;
  if (response === undefined || response.status >= 500) return { kind: 'unavailable' };
  const { status, headers } = response;
  // A rate limit can answer 403 too, just as a missing permission does.
  const limited =
    'retry-after' in headers ||
    headers['x-ratelimit-remaining'] === '0' ||
    /rate limit/i.test(messageOf(error));
  if (status === 429 || (status === 403 && limited))
    return { kind: 'rate-limit', waitMs: rateLimitWait(headers) };
  if (status === 404) return { kind: 'not-found' };
  return { kind: status === 401 || status === 403 ? 'forbidden' : 'rejected' };
}

/** Whether the same request may succeed later. */
export function isPassing({ kind }: ApiFailure): boolean {
  return kind === 'rate-limit' || kind === 'unavailable';
}

const CAUSES: Record<ApiFailure['kind'], string> = {
  'rate-limit': "GitHub's rate limit was reached",
  unavailable: "GitHub's API was not available",
  forbidden: 'the token was refused',
  'not-found': 'the token cannot see the repository',
  rejected: 'GitHub rejected the request',
};

/** The cause as a clause, including GitHub's message. */
export function describeFailure(error: unknown): string {
  const status = (error as RequestError).response?.status;
  // Octokit appends a link to the endpoint's documentation, and a gateway may answer with a whole page.
  const words = clip(
    messageOf(error)
      .replace(/ - https?:\S+$/, '')
      .replace(/\s+/g, ' ')
      .trim(),
    160,
  );
  const detail = [status && `HTTP ${status}`, words].filter(Boolean).join(': ');
  return `${CAUSES[classify(error).kind]} (${detail})`;
}
