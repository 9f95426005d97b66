import * as v from 'valibot';
import { openOwnFile } from '../documents/own-file.js';
import type { ParsedDocument } from '../documents/parse.js';
import type { BaselineEntry } from '../findings/baseline.js';
import { byCodeUnit } from '../model/collections.js';
import { UserError } from '../model/errors.js';
import { valueAt, type Path } from '../model/json/path.js';
import { SEVERITIES } from '../model/severity.js';
import { quote } from '../model/text.js';

const VERSION = 1;

const BASELINE = v.object({
  version: v.literal(VERSION),
  findings: v.array(
    v.object({
      file: v.string(),
      tool: v.nullable(v.string()),
      rule: v.string(),
      severity: v.picklist(SEVERITIES),
      targets: v.array(v.string()),
      fingerprint: v.string(),
    }),
  ),
});

export function parseBaseline(parsed: ParsedDocument): BaselineEntry[] {
  const { value, placeOf } = openOwnFile(parsed);
  const version = valueAt(value, ['version']);
  if (typeof version === 'number' && version > VERSION)
    throw new UserError(`${placeOf(['version'])}: A newer tooldef wrote this file. Upgrade.`);
  const result = v.safeParse(BASELINE, value, { abortEarly: true });
  if (result.success) return result.output.findings;
  const path = (result.issues[0].path ?? []).map(({ key }) => key) as Path;
  const key = path.at(-1);
  const fault =
    typeof key === 'string' ? `${quote(key)} is missing or not valid.` : 'This value is not valid.';
  throw new UserError(
    `${placeOf(path)}: ${fault} Restore the file, or delete it and run "tooldef check --write-baseline".`,
  );
}

/** Sorted, one entry to a line and without line numbers, so that parallel branches rarely conflict. */
export function baselineText(entries: readonly BaselineEntry[]): string {
  const lines = entries
    .map(({ file, tool, rule, severity, targets, fingerprint }) =>
      JSON.stringify({ file, tool, rule, fingerprint, severity, targets: targets.toSorted() }),
    )
    .sort(byCodeUnit)
    .map((line) => `\n    ${line}`);
  return `{\n  "version": ${VERSION},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
