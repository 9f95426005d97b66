import { unique } from '../core/model/collections.js';
import { wasWritten, type Report } from '../core/model/report.js';
import { count } from '../core/model/text.js';
import type { Checkout } from './checkout.js';
import { Checkouts } from './checkouts.js';
import { isJobCommit, reviewedCommit, type ReviewedCommit } from './commit.js';
import { isPullRequest, type WorkflowEvent } from './event.js';

/** What was checked, in terms of repositories and commits. It is worked out from the files, not from the event. */
export interface Subject {
  event: WorkflowEvent;
  checkouts: Checkouts;
  /** The checkout that the result is reported on. */
  checkout: Checkout;
  commit?: ReviewedCommit;
  /** How many files were changed after the checkout, or come from another one. The commit cannot answer for them. */
  foreignFiles: number;
}

function filesRead({ files, findings, generated }: Report): string[] {
  const written = new Set(generated.filter(wasWritten).map(({ path }) => path));
  const paths = [...[...files, ...generated].map(({ path }) => path), ...findings.map(({ file }) => file)];
  return unique(paths).filter((path) => !written.has(path));
}

/** Of several checkouts, the one that the job is about; failing that, one of the workflow's repository. */
function mainCheckout(
  first: Checkout,
  others: readonly Checkout[],
  event: WorkflowEvent,
): Pick<Subject, 'checkout' | 'commit'> {
  const candidates = [first, ...others].map((checkout) => ({
    checkout,
    commit: reviewedCommit(checkout, event),
  }));
  return (
    candidates.find(({ commit }) => commit && isJobCommit(commit, event)) ??
    candidates.find(({ commit }) => commit) ?? { checkout: first }
  );
}

export function subjectOf(report: Report, cwd: string, event: WorkflowEvent): Subject {
  const checkouts = new Checkouts(cwd);
  const places = filesRead(report).map((file) => checkouts.placeOf(file));
  // Beside a git checkout, a file that is in none was made by an earlier step.
  const read = unique(places.map(({ checkout }) => checkout)).filter(({ commit }) => commit !== undefined);
  const outermost = new Map(read.map((each) => [each, checkouts.outermost(each)]));

  const [first = checkouts.outermost(checkouts.around(cwd)), ...others] = unique([...outermost.values()]);
  const chosen = mainCheckout(first, others, event);

  const foreign = places.filter(
    ({ checkout, path }) =>
      outermost.has(checkout) &&
      (outermost.get(checkout) !== chosen.checkout || checkout.stateOf(path) === 'changed'),
  );
  return { event, checkouts, ...chosen, foreignFiles: foreign.length };
}

/** What a reader must know so as not to take the result for a verdict on something else. */
export function caveatOf({ event, checkout, commit, foreignFiles }: Subject): string | undefined {
  if (!commit) {
    return checkout.commit === undefined
      ? `No check run was created: without git there is no telling which commit ${event.name} checked out.`
      : `No check run was created: the checked commit, ${checkout.commit.slice(0, 7)}, is not one of ${event.repository}.`;
  }
  if (isPullRequest(event) && event.head !== undefined && !isJobCommit(commit, event)) {
    return event.name === 'pull_request_target' && commit.sha === event.sha
      ? "The pull request's files were not checked: pull_request_target checks out the default branch. Run tooldef on the pull_request event."
      : `The pull request's files were not checked: the checkout is of ${commit.sha.slice(0, 7)}, and its head is ${event.head.slice(0, 7)}.`;
  }
  if (foreignFiles === 0) return undefined;
  const files = count(foreignFiles, 'checked file was', 'checked files were');
  return `This is no verdict on the commit: ${files} changed by an earlier step or taken from another checkout.`;
}
