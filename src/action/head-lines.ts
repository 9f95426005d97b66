// A pull_request workflow checks out a merge with the base branch, but GitHub shows annotations on the head commit.
import type { Finding } from '../core/model/finding.js';
import { count } from '../core/model/text.js';
import { classify } from './api-failure.js';
import type { Api } from './api.js';
import type { Checkout } from './checkout.js';
import { lineMapTo } from './committed-lines.js';
import { moveFinding, type LineMap } from './line-map.js';
import type { Subject } from './subject.js';
import * as log from './log.js';

/** Each download uses one of the repository's 1,000 requests per hour. */
const MAX_DOWNLOADS = 50;

/** A file of the head commit: `absent` if it does not exist there, and undefined if that is unknown. */
type HeadFile = Uint8Array | 'absent' | undefined;

async function download(api: Api, ref: string, path: string): Promise<Uint8Array> {
  const common = api.common();
  // As a stream, because Octokit would parse the JSON or decode UTF-16 as UTF-8.
  const request = { ...common.request, parseSuccessResponseBody: false };
  const { data } = await api.rest.repos.getContent({
    ...common,
    request,
    path,
    ref,
    mediaType: { format: 'raw' },
  });
  return new Uint8Array(await new Response(data as unknown as ReadableStream).arrayBuffer());
}

function headFileReader(checkout: Checkout, sha: string, api?: Api): (path: string) => Promise<HeadFile> {
  if (checkout.holds(sha)) return (path) => Promise.resolve(checkout.fileAt(sha, path) ?? 'absent');
  let downloads = MAX_DOWNLOADS;
  return async (path) => {
    if (!api || downloads-- <= 0) return undefined;
    try {
      return await api.retrying(() => download(api, sha, path));
    } catch (error) {
      if (classify(error).kind !== 'not-found') downloads = 0;
      // An unknown commit gets the same answer as a missing file.
      else if (checkout.parents.includes(sha)) return 'absent';
      return undefined;
    }
  };
}

/** Maps findings to the files and lines of the pull request's head commit `sha`. */
export async function onHeadLines(
  findings: readonly Finding[],
  { checkout, checkouts }: Subject,
  sha: string,
  api?: Api,
): Promise<Finding[]> {
  const readHeadFile = headFileReader(checkout, sha, api);
  const maps = new Map<string, LineMap | 'absent' | undefined>();
  for (const { file } of findings) {
    if (maps.has(file)) continue;
    const place = checkouts.placeOf(file);
    const head = await readHeadFile(place.path);
    maps.set(file, head instanceof Uint8Array ? lineMapTo(head, place) : head);
  }
  const unsure = [...maps.values()].filter((map) => map === undefined).length;
  if (unsure > 0) {
    log.info(
      `${count(unsure, 'file')} could not be compared with the pull request's version, so annotations may be misplaced ` +
        'where the base branch has moved lines. Give actions/checkout "ref: ${{ github.event.pull_request.head.sha }}".',
    );
  }
  return findings.flatMap((finding) => {
    const map = maps.get(finding.file);
    return map === 'absent' ? [] : moveFinding(finding, map ?? []);
  });
}
