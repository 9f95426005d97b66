import * as v from 'valibot';
import { openOwnFile } from '../documents/own-file.js';
import type { ParsedDocument } from '../documents/parse-document.js';
import type { BaselineEntry } from '../findings/baseline.js';
import { byCodeUnit, unique } from '../model/collections.js';
import { UserError } from '../model/errors.js';
import { valueAt, type Path } from '../model/json/path.js';
import { SEVERITIES } from '../model/severity.js';
import { quote } from '../model/text.js';

const VERSION = 2;

/** Ends the list, so that every entry has a comma and removing the last one changes no other line. */
const LAST_ITEM = 'Keep the blank lines. They prevent merge conflicts.';

/** Blank lines that removed entries may leave before the file is laid out again. */
const MAX_SPARE_LINES = 200;

const ENTRY = v.object({
  file: v.string(),
  tool: v.nullable(v.string()),
  rule: v.string(),
  severity: v.picklist(SEVERITIES),
  targets: v.array(v.string()),
  fingerprint: v.string(),
  anyTool: v.optional(v.boolean()),
});

const BASELINE = v.object({
  version: v.picklist([1, VERSION]),
  findings: v.array(v.lazy((item) => (item === LAST_ITEM ? v.literal(LAST_ITEM) : ENTRY))),
});

export function parseBaseline(parsed: ParsedDocument): BaselineEntry[] {
  const { value, placeOf } = openOwnFile(parsed);
  const version = valueAt(value, ['version']);
  if (typeof version === 'number' && version > VERSION)
    throw new UserError(
      `${placeOf(['version'])}: A newer version of tooldef wrote this file. Upgrade tooldef.`,
    );
  const result = v.safeParse(BASELINE, value, { abortEarly: true });
  if (result.success) {
    const entries = result.output.findings.filter((item) => item !== LAST_ITEM);
    return version === 1 ? entries.map((entry) => ({ ...entry, anyTool: true })) : entries;
  }
  const path = (result.issues[0].path ?? []).map(({ key }) => key) as Path;
  const key = path.at(-1);
  const fault =
    typeof key === 'string' ? `${quote(key)} is missing or not valid.` : 'This value is not valid.';
  throw new UserError(
    `${placeOf(path)}: ${fault} Restore the file, or delete it and run "tooldef check --write-baseline".`,
  );
}

/**
 * One entry to a line, sorted, with blank lines between. Git merges two changes only if an unchanged line separates
 * them, so a removed entry leaves the blank lines of the `previous` text in place.
 */
export function baselineText(entries: readonly BaselineEntry[], previous = ''): string {
  const lines = new Set(entries.map(lineOf));
  const lastLine = `    ${JSON.stringify(LAST_ITEM)}`;
  const gaps = gapsIn(previous);
  const spare = [...gaps.values()].reduce((sum, gap) => sum + gap, 0) - lines.size;
  if (spare > MAX_SPARE_LINES) gaps.clear();
  const oldEntries = [...gaps.keys()].filter((line) => line.startsWith('    {'));
  const body = [...unique([...lines, ...oldEntries]).sort(byCodeUnit), lastLine].map((line) => {
    const gap = '\n'.repeat(gaps.get(line) ?? 1);
    return lines.has(line) || line === lastLine ? `${gap}${line}\n` : gap;
  });
  return `{\n  "version": ${VERSION},\n  "findings": [\n${body.join('')}  ]\n}\n`;
}

function lineOf({ file, tool, rule, severity, targets, fingerprint, anyTool }: BaselineEntry): string {
  return `    ${JSON.stringify({ file, tool, rule, fingerprint, severity, targets: targets.toSorted(), anyTool })},`;
}

/** The number of blank lines before each line that has any. */
function gapsIn(text: string): Map<string, number> {
  const gaps = new Map<string, number>();
  let gap = 0;
  for (const line of text.split(/\r?\n/)) {
    if (line !== '' && gap > 0) gaps.set(line, gap);
    gap = line === '' ? gap + 1 : 0;
  }
  return gaps;
}
