import { UserError } from '../core/model/errors.js';
import { quote } from '../core/model/text.js';
import type { Base } from '../workspace/diff/find-base.js';
import { History } from '../workspace/diff/history.js';
import { Revision } from '../workspace/diff/revision.js';
import { isJobCommit, reviewedCommit } from './commit.js';
import { isPullRequest, type WorkflowEvent } from './event.js';
import type { Checkout } from './checkout.js';

const FETCH_IT = 'Give actions/checkout "fetch-depth: 0".';

/**
 * The commit to compare a checkout with: its merge base with `given` or, by default, with the pull request's base
 * branch.
 */
export function baseOf(checkout: Checkout, event: WorkflowEvent, given: string | undefined): Base {
  if (checkout.commit === undefined) throw new UserError('The files are not in a git checkout.');
  const history = new History(checkout.root, true);
  const ref = given ?? event.baseRef ?? 'the base branch';
  const commit =
    given === undefined
      ? baseOfEvent(checkout, event, history)
      : forkPoint(history.commitOf(given), quote(given), history);
  const revision = history.obtain(commit)
    ? Revision.open(checkout.root, commit, { fetches: true })
    : undefined;
  if (!revision)
    throw new UserError(`The base, commit ${commit.slice(0, 7)}, could not be fetched. ${FETCH_IT}`);
  return { ref, commit, revision };
}

function baseOfEvent(checkout: Checkout, event: WorkflowEvent, history: History): string {
  const reviewed = reviewedCommit(checkout, event);
  if (!reviewed || (isPullRequest(event) && !isJobCommit(reviewed, event) && !history.contains(event.head)))
    throw new UserError("The pull request's files are not checked out.");
  // The event's base can be older than the merged one, and the diff would then include other people's changes.
  const merged = reviewed.merged ? checkout.parents.find((parent) => parent !== reviewed.sha) : undefined;
  if (merged !== undefined && checkout.parents.length === 2) return merged;
  if (event.name === 'merge_group' && event.base !== undefined) return event.base;
  return forkPoint(event.base, 'the base branch', history);
}

function forkPoint(tip: string | undefined, name: string, history: History): string {
  if (tip === undefined || !history.obtain(tip))
    throw new UserError(`The commit of ${name} could not be fetched. ${FETCH_IT}`);
  const commit = history.mergeBase(tip);
  if (commit === undefined)
    throw new UserError(`No commit was found that ${name} and the checkout have in common. ${FETCH_IT}`);
  return commit;
}
