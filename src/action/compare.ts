import { messageOf, UserError } from '../core/model/errors.js';
import { breakingChangesIn, isIncomplete, mayBreak, type Comparison } from '../core/model/change.js';
import type { Report } from '../core/model/report.js';
import { quote } from '../core/model/text.js';
import type { Input } from '../core/pipeline/types.js';
import { changesAsText } from '../report/changes/text.js';
import { diffWithBase } from '../workspace/diff/run-diff.js';
import { baseOf } from './base.js';
import { isPullRequest } from './event.js';
import type { Inputs } from './inputs.js';
import { hasLabel } from './labels.js';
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
      `If the break is intended, add the label ${quote(breakingLabel)} to the pull request. The workflow must run on "labeled" to see it.`,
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
