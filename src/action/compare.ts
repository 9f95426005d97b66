import { breakingChangesIn, isIncomplete, mayBreak, type Comparison } from '../core/model/change.js';
import { messageOf, UserError } from '../core/model/errors.js';
import type { Report } from '../core/model/report.js';
import { quote } from '../core/model/text.js';
import type { Input } from '../core/pipeline/types.js';
import { changesAsText } from '../report/changes/text.js';
import type { Base } from '../workspace/diff/find-base.js';
import { History } from '../workspace/diff/history.js';
import { Revision } from '../workspace/diff/revision.js';
import { diffWithBase } from '../workspace/diff/run-diff.js';
import { describeFailure } from './api-failure.js';
import { Api } from './api.js';
import type { Checkout } from './checkout.js';
import { isJobCommit, reviewedCommit } from './commit.js';
import { isPullRequest, type WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';
import * as log from './log.js';
import type { Subject } from './subject.js';

/**
 * Adds the model-visible changes to the report, if there is a base. An error fails the step only with
 * `fail-on-breaking`.
 */
export async function withComparison(
  report: Report,
  inputs: Inputs,
  subject: Subject,
  listed: ReadonlyMap<string, Input> | undefined,
): Promise<Report> {
  const { base, failOnBreaking, breakingLabel, token } = inputs;
  if (
    base === 'none' ||
    (base === undefined && !isPullRequest(subject.event) && subject.event.base === undefined)
  ) {
    if (failOnBreaking) log.info('Nothing was compared for "fail-on-breaking": this run has no base.');
    return report;
  }
  const comparison = await compare(inputs, subject, listed);
  if ('failure' in comparison) log.info(comparison.failure);
  else log.print(`\nWhat changes for the model:\n${changesAsText(comparison, { colour: false })}`);
  const breaks = failOnBreaking && breakingChangesIn(comparison) > 0;
  const isIntended = breaks && (await hasLabel(subject.event, breakingLabel, token));
  if (breaks && !isIntended && isPullRequest(subject.event))
    log.info(
      `If the breaking change is intended, add the label ${quote(breakingLabel)} to the pull request. The workflow must run on "labeled" to see it.`,
    );
  const fails = failOnBreaking && (isIntended ? isIncomplete(comparison) : mayBreak(comparison));
  return {
    ...report,
    comparison,
    failOnBreaking,
    isBreakIntended: isIntended,
    passed: report.passed && !fails,
  };
}

async function compare(
  { options, base }: Inputs,
  { event, checkout }: Subject,
  listed: ReadonlyMap<string, Input> | undefined,
): Promise<Comparison> {
  try {
    return await diffWithBase(options, baseOf(checkout, event, base), listed);
  } catch (error) {
    if (error instanceof Error && !(error instanceof UserError)) log.debug(error.stack ?? '');
    return { failure: `The tools were not compared with the base. ${messageOf(error)}` };
  }
}

const FETCH_IT = 'Give actions/checkout "fetch-depth: 0".';

/**
 * The commit to compare a checkout with: its merge base with `given` or, by default, with the pull request's base
 * branch.
 */
function baseOf(checkout: Checkout, event: WorkflowEvent, given: string | undefined): Base {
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
    throw new UserError(`No common ancestor of ${name} and the checkout was found. ${FETCH_IT}`);
  return commit;
}

/** Whether the pull request has a label. Like GitHub, this ignores case. */
async function hasLabel(event: WorkflowEvent, label: string, token: string | undefined): Promise<boolean> {
  const labels = event.labels ?? (await queuedLabels(event, token));
  return labels.some((name) => name.toLowerCase() === label.toLowerCase());
}

/** A merge queue event has no labels. Without them, an accepted breaking change would fail again there. */
async function queuedLabels(
  { queued, repository }: WorkflowEvent,
  token: string | undefined,
): Promise<string[]> {
  if (queued === undefined || token === undefined) return [];
  try {
    const api = await Api.open(token, repository);
    const { data } = await api.retrying(() => api.rest.pulls.get({ ...api.common(), pull_number: queued }));
    return data.labels.map(({ name }) => name);
  } catch (error) {
    log.warn(
      `The labels of pull request ${queued} could not be read: ${describeFailure(error)}. In a merge queue, "breaking-label" needs "pull-requests: read".`,
    );
    return [];
  }
}
