import type { Finding } from '../core/model/finding.js';
import { compact, type JsonObject } from '../core/model/json/value.js';
import type { Report } from '../core/model/report.js';
import { safeJson } from './safe-text.js';

export const JSON_VERSION = 1;

/** `--format json`. Fields may be added, but none is renamed or removed. */
export function jsonReport({
  passed,
  files,
  findings,
  summary,
  unread,
  generated,
  notConverted,
  changes,
}: Report): string {
  const report = {
    version: JSON_VERSION,
    passed,
    files,
    findings: findings.map(publicFinding),
    summary,
    unread,
    generated,
    notConverted,
    changes,
  };
  return `${safeJson(JSON.stringify(report, null, 2))}\n`;
}

export function publicFinding(finding: Finding): JsonObject {
  return compact({
    ...finding,
    related: finding.related?.map((place) => ({ ...place })),
    excerpt: undefined,
  });
}
