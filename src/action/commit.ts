import type { Checkout } from './checkout.js';
import { isPullRequest, runsOnDefaultBranch, type WorkflowEvent } from './event.js';

/** The commit on which GitHub is to show the result. */
export interface ReviewedCommit {
  sha: string;
  /** The files that were checked are a merge of this commit with its base branch. */
  merged: boolean;
}

function commitsOf({ sha, head, base }: WorkflowEvent): string[] {
  return [sha, head, base].filter((commit) => commit !== undefined);
}

/** Whether a checkout is of the workflow's repository, or of the fork that the event is about. */
export function isOwn(checkout: Checkout, event: WorkflowEvent): boolean {
  if (checkout.commit === undefined || commitsOf(event).includes(checkout.commit)) return true;
  if (checkout.origin?.repository.toLowerCase() === event.repository.toLowerCase()) return true;
  if (event.head !== undefined && checkout.parents.includes(event.head)) return true;
  // An origin on this machine, such as a mirror, does not say which repository it is.
  return !checkout.origin?.host && commitsOf(event).some((commit) => checkout.holds(commit));
}

/** The commit that a checkout's files come from, if GitHub has it. */
export function publishedCommit(checkout: Checkout, event: WorkflowEvent): string | undefined {
  const { commit } = checkout;
  if (commit === undefined) return runsOnDefaultBranch(event) ? undefined : event.sha;
  return commitsOf(event).includes(commit) || !checkout.isUnpushed() ? commit : undefined;
}

/** The head of the pull request whose merge with its base branch is checked out. */
function mergedHead(checkout: Checkout, event: WorkflowEvent): string | undefined {
  const { commit = event.sha, parents } = checkout;
  const { head, base, sha } = event;
  if (commit === head || commit === base) return undefined;
  if (commit === sha && !isPullRequest(event)) return undefined;
  if (commit === sha && !runsOnDefaultBranch(event)) return head ?? parents[1];
  if (parents.length !== 2) return undefined;
  if (parents[1] === head || checkout.isPullRequestMerge()) return parents[1];
  // An earlier step has merged the base branch in. Once pushed, such a merge is a new head.
  return parents[0] === head && checkout.isUnpushed() ? head : undefined;
}

/** Undefined if the files do not appear to come from a commit of the workflow's repository. */
export function reviewedCommit(checkout: Checkout, event: WorkflowEvent): ReviewedCommit | undefined {
  if (!isOwn(checkout, event)) return undefined;
  // Not the merge itself: that is a temporary commit, whose check runs the pull request does not show.
  const head = mergedHead(checkout, event);
  const sha = head ?? publishedCommit(checkout, event);
  return sha === undefined ? undefined : { sha, merged: head !== undefined };
}

/** Whether GitHub shows the job, and the annotations of its workflow commands, on this commit. */
export function isJobCommit({ sha, merged }: ReviewedCommit, event: WorkflowEvent): boolean {
  if (!isPullRequest(event)) return sha === event.sha;
  return event.head === undefined ? merged : sha === event.head;
}
