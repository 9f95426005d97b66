import type { Report } from '../core/model/report.js';
import { count, figure } from '../core/model/text.js';
import { errorsFirst } from '../report/annotation.js';
import { workflowCommand } from '../report/github.js';
import type { Links } from '../report/markdown/section.js';
import { markdownSummary } from '../report/markdown/summary.js';
import { verdict } from '../report/markdown/verdict.js';
import { classify, describeFailure } from './api-failure.js';
import { Api } from './api.js';
import { CHECK_SUMMARY_BYTES, publishCheckRun, type CheckRun, type Delivery } from './check-run.js';
import type { Checkout } from './checkout.js';
import { reviewedCommit } from './commit.js';
import { onHeadLines } from './head-lines.js';
import * as log from './log.js';

/** Twenty requests. More would strain the repository's rate limit, and nobody reads them. */
const MOST_ANNOTATIONS = 1000;

const BY_COMMANDS = 'annotated with workflow commands, of which GitHub shows ten errors and ten warnings';
const NO_TOKEN = `There is no github-token, so findings are ${BY_COMMANDS}. A check run needs a token with "checks: write".`;

interface Setting {
  checkout: Checkout;
  links: Links;
  checkName: string;
  token?: string;
}

function conclusionOf({ passed, summary }: Report): CheckRun['conclusion'] {
  if (!passed) return 'failure';
  // With `fail-on: never` errors block nothing, but a green tick would be untrue.
  return summary.errors > 0 ? 'neutral' : 'success';
}

function explainFallback({ created, error }: Delivery): string {
  const cause = describeFailure(error);
  const help = ['forbidden', 'not-found'].includes(classify(error).kind)
    ? ' Add "checks: write" to the job\'s permissions; a pull request from a fork never gets it.'
    : '';
  if (created)
    return `The check run lacks some annotations: ${cause}. Those findings are ${BY_COMMANDS}.${help}`;
  return `No check run was created: ${cause}. Findings are ${BY_COMMANDS}.${help}`;
}

/**
 * Puts each finding on its line once: in a check run, or with a workflow command where that fails.
 * Returns what a reader of the summary should know about this.
 */
export async function annotate(
  report: Report,
  { checkout, links, checkName, token }: Setting,
): Promise<string[]> {
  const { sha, merged, warning } = reviewedCommit(checkout);
  const { root } = checkout;
  const api = token === undefined ? undefined : new Api(token);
  const remarks: string[] = [];
  const remark = (text: string, write: (text: string) => void): void => {
    remarks.push(text);
    write(text);
  };
  if (warning) remark(warning, log.warn);

  const gravest = errorsFirst(report.findings).slice(0, MOST_ANNOTATIONS);
  const findings = merged ? await onHeadLines(gravest, checkout, sha, api) : gravest;
  const rest = report.findings.length - findings.length;
  if (rest > 0) {
    const more = count(rest, 'more finding is', 'more findings are');
    remark(`Annotations stop at ${figure(MOST_ANNOTATIONS)}: ${more} only in the log.`, log.info);
  }

  let undelivered = findings;
  if (api) {
    const summary = markdownSummary(report, { links, remarks, bytes: CHECK_SUMMARY_BYTES });
    const output = { title: verdict(report), summary };
    const run = { name: checkName, sha, conclusion: conclusionOf(report), output, findings, root };
    const delivery = await publishCheckRun(api, run);
    if (delivery.error) remark(explainFallback(delivery), log.warn);
    undelivered = findings.slice(delivery.delivered);
  } else log.info(NO_TOKEN);

  for (const finding of undelivered) log.print(workflowCommand(finding, { root }));
  return remarks;
}
