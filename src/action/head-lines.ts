import { readBytes } from '../workspace/files/read-file.js';

// A pull_request workflow checks out a merge with the base branch, but GitHub shows annotations on the head commit.
import { resolve } from 'node:path';
import { unique } from '../core/model/collections.js';
import { decode } from '../core/documents/decode.js';
import type { Finding } from '../core/model/report.js';
import { count } from '../core/model/text.js';
import { repositoryPath } from '../report/annotation.js';
import { classify } from './api-failure.js';
import type { Api } from './api.js';
import { committedFile, type Checkout } from './checkout.js';
import { mapLines, moveFinding, type LineMap } from './line-map.js';
import * as log from './log.js';

/** Each costs one of the thousand requests that a repository has in an hour. */
const MOST_DOWNLOADS = 50;

/** A file of the head commit; `absent` if it has none, and undefined if there is no way to tell. */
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
  let downloads = MOST_DOWNLOADS;
  return async (path) => {
    const committed = committedFile(checkout, sha, path);
    if (committed || !api || downloads-- <= 0) return committed;
    try {
      return await api.retrying(() => download(api, sha, path));
    } catch (error) {
      if (classify(error).kind === 'not-found') return 'absent';
      downloads = 0;
      return undefined;
    }
  };
}

/** A finding can also be about a file that is no longer there to read. */
function checkedText(path: string): string | undefined {
  try {
    return decode(readBytes(path)).text;
  } catch {
    return undefined;
  }
}

/** The findings, with their lines as the pull request's head commit `sha` has them. */
export async function onHeadLines(
  findings: readonly Finding[],
  checkout: Checkout,
  sha: string,
  api?: Api,
): Promise<Finding[]> {
  const readHeadFile = headFileReader(checkout, sha, api);
  const maps = new Map<string, LineMap>();
  let unsure = 0;
  // The first line is the first line in any version, and findings about a whole file are there.
  for (const file of unique(findings.filter(({ line }) => line > 1).map(({ file }) => file))) {
    const merged = checkedText(resolve(checkout.cwd, file));
    if (merged === undefined) continue;
    const head = await readHeadFile(repositoryPath(file, checkout.root));
    if (head === 'absent') continue;
    const map = head && mapLines(merged, decode(head).text);
    if (map) maps.set(file, map);
    else unsure++;
  }
  if (unsure > 0) {
    log.info(
      `${count(unsure, 'file')} could not be compared with the pull request's version, so annotations are off ` +
        'where the base branch has moved lines. Give actions/checkout "ref: ${{ github.event.pull_request.head.sha }}".',
    );
  }
  return findings.map((finding) => moveFinding(finding, maps.get(finding.file) ?? []));
}
