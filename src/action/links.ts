import { encodePath } from '../report/annotation.js';
import type { Links } from '../report/markdown/section.js';
import type { Revision } from '../report/sarif.js';
import { statOf } from '../workspace/files/paths.js';
import type { Checkout } from './checkout.js';
import { isOwn, publishedCommit } from './commit.js';
import { committedLine } from './committed-lines.js';
import type { Subject } from './subject.js';

function repositoryOf(checkout: Checkout, { event, checkout: chosen }: Subject): string | undefined {
  if (checkout.commit === undefined && checkout !== chosen) return undefined;
  if (isOwn(checkout, event)) return event.repository;
  const { origin } = checkout;
  return origin?.host === new URL(event.server).hostname ? origin.repository : undefined;
}

/** Where a checkout's commit can be seen on this GitHub server. */
export function revisionOf(checkout: Checkout, subject: Subject): Revision | undefined {
  const repository = repositoryOf(checkout, subject);
  const commit = publishedCommit(checkout, subject.event);
  if (!repository || !commit) return undefined;
  return { repository: `${subject.event.server}/${encodePath(repository)}`, commit };
}

function fileUrl({ repository, commit }: Revision, path: string): string {
  return `${repository}/blob/${encodePath(commit)}/${encodePath(path)}`;
}

function rulesUrl({ event }: Subject): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  // A local `uses: ./` has no repository or ref of its own.
  const [name, commit] = repository && ref ? [repository, ref] : [event.repository, event.sha];
  return fileUrl({ repository: `${event.server}/${name}`, commit }, 'docs/rules.md');
}

/** A line links to the checked-out commit, even if that is a merge or belongs to a submodule or another repository. */
export function linksFor(subject: Subject): Links {
  const revisions = new Map<Checkout, Revision | undefined>();
  const rules = rulesUrl(subject);
  return {
    line(file, line) {
      const place = subject.checkouts.placeOf(file);
      const { checkout, absolute, path } = place;
      if (!revisions.has(checkout)) revisions.set(checkout, revisionOf(checkout, subject));
      const revision = revisions.get(checkout);
      const committed = statOf(absolute, { followLinks: false }) && committedLine(place, line);
      return revision && committed ? `${fileUrl(revision, path)}#L${committed}` : undefined;
    },
    rule: (id) => `${rules}#${id}`,
  };
}
