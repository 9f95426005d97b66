import { basename, join } from 'node:path';
import { CONFIG_NAMES } from '../core/config/config.js';
import { decode } from '../core/documents/decode.js';
import { unique } from '../core/model/collections.js';
import { BASELINE_NAME, wasWritten, type Report } from '../core/model/report.js';
import { count } from '../core/model/text.js';
import { showsToolMarkers } from '../core/read/sniff.js';
import { isWithin, KNOWN_EXTENSION, statOf } from '../workspace/files/paths.js';
import type { Checkout } from './checkout.js';
import { Checkouts } from './checkouts.js';
import { isJobCommit, reviewedCommit, type ReviewedCommit } from './commit.js';
import { isPullRequest, type WorkflowEvent } from './event.js';

/** Which repositories and commits were checked. This is determined from the files, not from the event. */
export interface Subject {
  event: WorkflowEvent;
  checkouts: Checkouts;
  /** The checkout that the result is reported on. */
  checkout: Checkout;
  commit?: ReviewedCommit;
  /** How many files were changed after the checkout, or come from another one. The commit does not describe them. */
  foreignFiles: number;
}

function filesRead({ files, findings, generated }: Report): string[] {
  const written = new Set(generated.filter(wasWritten).map(({ path }) => path));
  const paths = [...[...files, ...generated].map(({ path }) => path), ...findings.map(({ file }) => file)];
  return unique(paths).filter((path) => !written.has(path));
}

/** Each one starts a git process, and an earlier step may have deleted a large folder. */
const MAX_DELETED_FILES = 500;

/**
 * Changes by an earlier step that affect the result but appear in no report: edited settings and deleted tool files.
 */
function unreportedChanges(checkout: Checkout, { generated }: Report, cwd: string): string[] {
  const changed = [...checkout.changedFiles()];
  const orphans = new Set(generated.map(({ path }) => join(cwd, path)));
  const isDeleted = (path: string): boolean => isWithin(cwd, path) && !orphans.has(path) && !statOf(path);
  const deleted = changed
    .filter((path) => KNOWN_EXTENSION.test(path) && isDeleted(join(checkout.root, path)))
    .slice(0, MAX_DELETED_FILES)
    .filter((path) => showsToolMarkers(decode(checkout.fileAt('HEAD', path) ?? new Uint8Array()).text));
  return [...changed.filter((path) => [...CONFIG_NAMES, BASELINE_NAME].includes(basename(path))), ...deleted];
}

/** Of several checkouts, the one that the job is about, or else one of the workflow's repository. */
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

export function checkedSubjectOf(report: Report, cwd: string, event: WorkflowEvent): Subject {
  const checkouts = new Checkouts(cwd);
  const places = filesRead(report).map((file) => checkouts.placeOf(file));
  // If there is a git checkout, a file outside all checkouts was created by an earlier step.
  const read = unique(places.map(({ checkout }) => checkout)).filter(({ commit }) => commit !== undefined);
  const outermost = new Map(read.map((each) => [each, checkouts.outermost(each)]));

  const [first = checkouts.outermost(checkouts.around(cwd)), ...others] = unique([...outermost.values()]);
  const chosen = mainCheckout(first, others, event);

  const foreign = places.filter(
    ({ checkout, path }) =>
      outermost.has(checkout) &&
      (outermost.get(checkout) !== chosen.checkout || checkout.stateOf(path) === 'changed'),
  );
  const changed = [...foreign.map(({ path }) => path), ...unreportedChanges(chosen.checkout, report, cwd)];
  return { event, checkouts, ...chosen, foreignFiles: unique(changed).length };
}

/** Warnings for the case that the checked files are not the ones that a reader would expect. */
export function caveatOf({ event, checkout, commit, foreignFiles }: Subject): string | undefined {
  if (!commit) {
    return checkout.commit === undefined
      ? `No check run was created: without git it is not known which commit ${event.name} checked out.`
      : `No check run was created: the checked commit, ${checkout.commit.slice(0, 7)}, does not belong to ${event.repository}.`;
  }
  if (isPullRequest(event) && event.head !== undefined && !isJobCommit(commit, event)) {
    return event.name === 'pull_request_target' && commit.sha === event.sha
      ? "The pull request's files were not checked: pull_request_target checks out the default branch. Run tooldef on the pull_request event."
      : `The pull request's files were not checked: the checkout is of ${commit.sha.slice(0, 7)}, and its head is ${event.head.slice(0, 7)}.`;
  }
  if (foreignFiles === 0) return undefined;
  const files = count(foreignFiles, 'file was', 'files were');
  return `This result does not describe the commit: ${files} changed by an earlier step or taken from another checkout.`;
}
