import { messageOf, UserError } from '../core/model/errors.js';
import type { Input } from '../core/pipeline/types.js';
import { trustAnyOwner } from '../workspace/files/git.js';
import { useToken } from '../workspace/files/remote.js';
import { run } from '../workspace/run.js';
import { failureSummary, markdownSummary } from '../report/markdown/summary.js';
import { verdict } from '../report/markdown/verdict.js';
import { annotate } from './annotate.js';
import { withComparison } from './compare.js';
import { readEvent } from './event.js';
import { readInputs } from './inputs.js';
import { linksFor } from './links.js';
import * as log from './log.js';
import { setComparisonOutputs, setOutputs, writeJobSummary, writeSarif } from './outputs.js';
import { checkedSubjectOf } from './subject.js';

async function checkAndReport(): Promise<void> {
  trustAnyOwner();
  const inputs = readInputs();
  const event = readEvent();
  if (inputs.token !== undefined) useToken(event.server, inputs.token);
  let listed: ReadonlyMap<string, Input> | undefined;
  const checked = await run({ ...inputs.options, onListed: (all) => (listed = all) });

  // The log and the outputs come first, so that nothing that goes wrong later can hide the result.
  log.printReport(checked);
  setOutputs(checked);
  const subject = checkedSubjectOf(checked, inputs.options.cwd, event);
  const report = await withComparison(checked, inputs, subject, listed);
  setComparisonOutputs(report);
  const links = linksFor(subject);
  const remarks = await annotate(report, { ...inputs, subject, links });
  await writeJobSummary(markdownSummary(report, { links, remarks }));
  if (inputs.sarifFile !== undefined) await writeSarif(inputs.sarifFile, report, subject, inputs.options.cwd);

  // Last, because it uses one of the ten error annotations that a step may show.
  if (!report.passed) log.fail(verdict(report));
}

export async function main(): Promise<void> {
  try {
    await checkAndReport();
  } catch (error) {
    if (error instanceof Error && !(error instanceof UserError)) log.debug(error.stack ?? '');
    log.fail(messageOf(error));
    await writeJobSummary(failureSummary(messageOf(error)));
  }
}
