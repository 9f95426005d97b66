import type { Finding } from '../core/model/finding.js';
import { checkedNone, type Report } from '../core/model/report.js';
import { count, figure } from '../core/model/text.js';
import { errorsFirst } from '../report/annotation.js';
import { changesAsFindings } from '../report/changes/annotations.js';
import { workflowCommand } from '../report/github.js';
import type { Links } from '../report/markdown/section.js';
import { markdownSummary } from '../report/markdown/summary.js';
import { verdict } from '../report/markdown/verdict.js';
import { statOf } from '../workspace/files/paths.js';
import { classify, describeFailure } from './api-failure.js';
import { Api } from './api.js';
import { CHECK_SUMMARY_BYTES, publishCheckRun, type CheckRun, type Delivery } from './check-run.js';
import { isJobCommit } from './commit.js';
import * as log from './log.js';
import { asAnnotations } from './placement.js';
import { caveatOf, type Subject } from './subject.js';

/** Twenty requests. More would strain the repository's rate limit, and nobody reads them. */
const MAX_ANNOTATIONS = 1000;

const BY_COMMANDS =
  'annotated with workflow commands, of which GitHub shows only ten errors and ten warnings';
const IN_LOG = 'only in the log and the summary, because the job is shown on another commit';

interface Setting {
  subject: Subject;
  links: Links;
  checkName: string;
  token?: string;
}

function conclusionOf(report: Report, { foreignFiles }: Subject): CheckRun['conclusion'] {
  if (foreignFiles > 0) return 'neutral';
  if (!report.passed) return 'failure';
  // With `fail-on: never` errors do not block, but a success mark would be misleading.
  return report.summary.errors > 0 || checkedNone(report) ? 'neutral' : 'success';
}

function explainFallback({ created, error }: Delivery, fallback: string): string {
  const cause = describeFailure(error);
  const help = ['forbidden', 'not-found'].includes(classify(error).kind)
    ? ' Add "checks: write" to the job\'s permissions; a pull request from a fork never gets it.'
    : '';
  if (created)
    return `Some annotations are missing from the check run: ${cause}. Those findings are ${fallback}.${help}`;
  return `No check run was created: ${cause}. Findings are ${fallback}.${help}`;
}

/** A deleted file has no line to annotate. */
function changeAnnotations(
  { comparison, failOnBreaking = false, isBreakIntended }: Report,
  { checkouts }: Subject,
): Finding[] {
  const changes = comparison && 'changes' in comparison ? comparison.changes : [];
  return changesAsFindings(changes, failOnBreaking && !isBreakIntended).filter(({ file }) =>
    statOf(checkouts.placeOf(file).absolute),
  );
}

/**
 * Annotates each finding once: in a check run or, if that fails, with a workflow command. Returns notes for the
 * summary.
 */
export async function annotate(
  report: Report,
  { subject, links, checkName, token }: Setting,
): Promise<string[]> {
  const remarks: string[] = [];
  const remark = (text: string, write: (text: string) => void): void => {
    remarks.push(text);
    write(text);
  };
  const caveat = caveatOf(subject);
  if (caveat) remark(caveat, log.warn);
  const { commit, event } = subject;
  if (!commit) return remarks;

  const api = token === undefined ? undefined : await Api.open(token, event.repository);
  const all = [...changeAnnotations(report, subject), ...report.findings];
  const placed = await asAnnotations(errorsFirst(all), subject, api);
  const findings = placed.slice(0, MAX_ANNOTATIONS);
  if (placed.length < all.length) {
    const unplaced = count(all.length - placed.length, 'finding is', 'findings are');
    remark(
      `${unplaced} not annotated: commit ${commit.sha.slice(0, 7)} does not have the file or the line.`,
      log.info,
    );
  }
  if (findings.length < placed.length) {
    const more = count(placed.length - findings.length, 'more finding is', 'more findings are');
    remark(`Annotations stop at ${figure(MAX_ANNOTATIONS)}: ${more} only in the log.`, log.info);
  }

  const commandsFit = isJobCommit(commit, event);
  const fallback = commandsFit ? BY_COMMANDS : IN_LOG;
  let undelivered = findings;
  if (api) {
    const summary = markdownSummary(report, { links, remarks, bytes: CHECK_SUMMARY_BYTES });
    const output = { title: verdict(report), summary };
    const run = {
      name: checkName,
      sha: commit.sha,
      conclusion: conclusionOf(report, subject),
      output,
      findings,
    };
    const delivery = await publishCheckRun(api, run);
    if (delivery.error) remark(explainFallback(delivery, fallback), log.warn);
    undelivered = findings.slice(delivery.delivered);
  } else {
    log.info(
      `There is no github-token, so findings are ${fallback}. A check run needs a token with "checks: write".`,
    );
  }

  if (commandsFit) for (const finding of undelivered) log.print(workflowCommand(finding));
  return remarks;
}
