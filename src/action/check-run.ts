import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '../core/model/finding.js';
import { annotationTitle, clip } from '../report/annotation.js';
import { detailLines } from '../report/finding-details.js';
import { safeLine } from '../report/safe-text.js';
import { classify, isPassing } from './api-failure.js';
import type { Api } from './api.js';

/** GitHub's documentation says characters, but it counts bytes. */
export const CHECK_SUMMARY_BYTES = 65_535;
const MESSAGE_BYTES = 64_000;
const BATCH_SIZE = 50;
/** GitHub asks for a second between writes when there are many. */
const UNPACED_BATCHES = 5;

const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

export interface CheckRun {
  name: string;
  sha: string;
  conclusion: 'success' | 'neutral' | 'failure';
  output: { title: string; summary: string };
  /** With the paths and lines of the commit. */
  findings: readonly Finding[];
}

/** How far publishing got. */
export interface Delivery {
  created: boolean;
  /** The findings from this index on are not in the check run. */
  delivered: number;
  error?: unknown;
}

interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  end_column?: number;
  annotation_level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

function toAnnotation(finding: Finding): Annotation {
  const { line, column, endLine, endColumn } = finding;
  return {
    path: finding.file,
    start_line: line,
    end_line: endLine,
    ...(line === endLine && { start_column: column, end_column: endColumn }),
    annotation_level: LEVELS[finding.severity],
    title: annotationTitle(finding),
    message: clip([finding.message, ...detailLines(finding)].map(safeLine).join('\n'), MESSAGE_BYTES),
  };
}

/**
 * The check run is created as completed, so a later failure cannot leave it pending. It is created without annotations,
 * so a retry cannot duplicate them.
 */
function create(api: Api, { name, sha, conclusion, output }: CheckRun): Promise<number> {
  return api.retrying(async () => {
    const run = { name, head_sha: sha, status: 'completed', conclusion, output } as const;
    const { data } = await api.rest.checks.create({ ...api.common(), ...run });
    // Octokit returns a truncated response as text.
    if (data.id === undefined) throw new Error('The response was incomplete.');
    return data.id;
  });
}

/** Undefined if the server responds without the count, so that a retry would not help. */
async function storedAnnotationCount(api: Api, id: number): Promise<number | undefined> {
  try {
    const { data } = await api.rest.checks.get({ ...api.common(), check_run_id: id });
    if (typeof data === 'string') throw new Error('The response was incomplete.');
    return data.output?.annotations_count;
  } catch (error) {
    if (isPassing(classify(error))) throw error;
    return undefined;
  }
}

/** Each update appends, so after a lost response the annotations are counted before the update is retried. */
async function append(api: Api, id: number, run: CheckRun, from: number): Promise<void> {
  const annotations = run.findings.slice(from, from + BATCH_SIZE).map(toAnnotation);
  const isLast = from + BATCH_SIZE >= run.findings.length;
  // The last request sets the final status, because an earlier update may have changed it.
  const update = {
    ...(isLast && ({ status: 'completed', conclusion: run.conclusion } as const)),
    output: { ...run.output, annotations },
  };
  const arrived = async (): Promise<boolean> => ((await storedAnnotationCount(api, id)) ?? from) > from;

  let inDoubt = false;
  try {
    await api.retrying(async () => {
      if (inDoubt && (await arrived())) return;
      try {
        await api.rest.checks.update({ ...api.common(), check_run_id: id, ...update });
      } catch (error) {
        inDoubt = classify(error).kind === 'unavailable';
        throw error;
      }
    });
  } catch (error) {
    // The last attempt may have succeeded too. If that cannot be checked, a duplicate is better than a missing finding.
    if (!inDoubt || api.isSilent || !(await arrived().catch(() => false))) throw error;
  }
}

/** Never throws. The caller must report undelivered findings in another way. */
export async function publishCheckRun(api: Api, run: CheckRun): Promise<Delivery> {
  const delivery: Delivery = { created: false, delivered: 0 };
  try {
    const id = await create(api, run);
    delivery.created = true;
    for (; delivery.delivered < run.findings.length; delivery.delivered += BATCH_SIZE) {
      if (delivery.delivered >= UNPACED_BATCHES * BATCH_SIZE) await sleep(1000);
      await append(api, id, run, delivery.delivered);
    }
    return delivery;
  } catch (error) {
    return { ...delivery, error };
  }
}
