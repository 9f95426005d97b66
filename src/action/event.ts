import { readFileSync } from 'node:fs';
import { messageOf } from '../core/model/errors.js';
import * as log from './log.js';

/** What started the workflow. */
export interface WorkflowEvent {
  name: string;
  /** Such as `https://github.com`. */
  server: string;
  /** `owner/name`. */
  repository: string;
  /** The commit that actions/checkout takes when it is given no `ref`. */
  sha: string;
  /** The last commit of the pull request, or the commit of the workflow run that this one follows. */
  head?: string;
  /** The commit of the pull request's base branch, or the one that a merge group is built on. */
  base?: string;
  /** The name of that branch. */
  baseRef?: string;
  /** The labels that the pull request had when the event was sent. */
  labels?: string[];
  /** The number of the pull request that a merge group is to merge. */
  queued?: number;
}

interface Payload {
  pull_request?: { head?: { sha?: unknown }; base?: { sha?: unknown }; labels?: unknown };
  merge_group?: { head_sha?: unknown; base_sha?: unknown; head_ref?: unknown };
  workflow_run?: { head_sha?: unknown };
}

function readPayload(path: string | undefined): Payload {
  if (!path) return {};
  try {
    return (JSON.parse(readFileSync(path, 'utf8')) as Payload | null) ?? {};
  } catch (error) {
    log.warn(`The event file ${path} is ignored, because it cannot be read: ${messageOf(error)}`);
    return {};
  }
}

function commitId(value: unknown): string | undefined {
  return typeof value === 'string' && /^\w+$/.test(value) ? value : undefined;
}

function labelNames(labels: unknown): string[] | undefined {
  return Array.isArray(labels)
    ? labels.map((label: { name?: unknown } | null) => String(label?.name))
    : undefined;
}

/** The branch of a merge group is `gh-readonly-queue/BASE/pr-NUMBER-COMMIT`. */
function queuedNumber(ref: unknown): number | undefined {
  return Number(/\/pr-(\d+)-\w+$/.exec(String(ref))?.[1]) || undefined;
}

export function readEvent(): WorkflowEvent {
  const { env } = process;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    server: env.GITHUB_SERVER_URL ?? 'https://github.com',
    repository: env.GITHUB_REPOSITORY ?? '',
    sha: commitId(payload.merge_group?.head_sha) ?? env.GITHUB_SHA ?? '',
    head: commitId(payload.pull_request?.head?.sha ?? payload.workflow_run?.head_sha),
    base: commitId(payload.pull_request?.base?.sha ?? payload.merge_group?.base_sha),
    baseRef: env.GITHUB_BASE_REF || undefined,
    labels: labelNames(payload.pull_request?.labels),
    queued: queuedNumber(payload.merge_group?.head_ref),
  };
}

/** Whether GitHub shows the job on a pull request's head commit. */
export function isPullRequest({ name }: WorkflowEvent): boolean {
  return name.startsWith('pull_request');
}

/** Whether `sha` is the default branch, whatever the event is about. Such workflows often check out another commit. */
export function runsOnDefaultBranch({ name }: WorkflowEvent): boolean {
  return ['pull_request_target', 'workflow_run', 'issue_comment'].includes(name);
}
