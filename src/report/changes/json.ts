import type { ChangeReport } from '../../core/model/change.js';
import { JSON_VERSION } from '../json.js';
import { safeJson } from '../safe-text.js';

export interface PublicChanges extends ChangeReport {
  version: typeof JSON_VERSION;
}

/** What `diff --format json` prints. Fields may be added, but none is renamed or removed. */
export function publicChanges(report: ChangeReport): PublicChanges {
  return JSON.parse(JSON.stringify({ version: JSON_VERSION, ...report })) as PublicChanges;
}

export function changesAsJson(report: ChangeReport): string {
  return `${safeJson(JSON.stringify({ version: JSON_VERSION, ...report }, null, 2))}\n`;
}
