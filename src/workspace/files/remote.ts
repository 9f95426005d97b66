import { git, type GitOptions, type GitOutput } from './git.js';

// Git commands that may need the remote: a fetch, and any read in a partial clone.

const TIMEOUT_MS = 120_000;

let credentials: Record<string, string[]> | undefined;

/** For the Action. With "persist-credentials: false", git has no other access to a private repository. */
export function useToken(server: string, token: string): void {
  // The empty value drops a header that the checkout stored, because a server refuses two.
  const header = `Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
  credentials = { [`http.${server}/.extraheader`]: ['', header] };
}

/** Tries the checkout's own credentials first, and then the token. */
export function gitWithRemote(
  root: string,
  args: readonly string[],
  options: Pick<GitOptions, 'input'> = {},
): GitOutput | undefined {
  const common = { ...options, env: { GIT_TERMINAL_PROMPT: '0' }, timeout: TIMEOUT_MS };
  return git(root, args, common) ?? (credentials && git(root, args, { ...common, config: credentials }));
}

/** Fetches objects by their ids. No ref moves, and FETCH_HEAD names the same commit afterwards. */
export function fetchObjects(
  root: string,
  ids: readonly string[],
  flags: readonly string[] = [],
  remote = 'origin',
): boolean {
  const [major = 0, minor = 0] = git(root, ['--version'])?.stdout.toString().match(/\d+/g)?.map(Number) ?? [];
  // A server would omit a blob that it finds in a commit which the client says it has.
  const negotiation = flags.includes('--filter=blob:none') ? ['fetch.negotiationAlgorithm=noop'] : [];
  const settings = ['gc.auto=0', 'maintenance.auto=false', ...negotiation].flatMap((each) => ['-c', each]);
  const fetch = [...settings, 'fetch', '--no-tags', '--no-recurse-submodules', ...flags];
  const result =
    major > 2 || minor >= 29
      ? gitWithRemote(root, [...fetch, '--no-write-fetch-head', '--stdin', remote], {
          input: `${ids.join('\n')}\n`,
        })
      : gitWithRemote(root, [...fetch, '--append', remote, ...ids]);
  return result !== undefined;
}
