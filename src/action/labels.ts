import { describeFailure } from './api-failure.js';
import { Api } from './api.js';
import type { WorkflowEvent } from './event.js';
import * as log from './log.js';

/** Whether the pull request has a label. Like GitHub, this ignores case. */
export async function hasLabel(
  event: WorkflowEvent,
  label: string,
  token: string | undefined,
): Promise<boolean> {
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
