import { structuredPatch } from 'diff';
import { unique } from '../../core/model/collections.js';
import { valueAt, type Path } from '../../core/model/json/path.js';
import { isObject, sameJson, type Json } from '../../core/model/json/value.js';
import { count, cut, quoteAll } from '../../core/model/text.js';

const MAX_DIFF_LINES = 24;
const MAX_DIFF_LINE_LENGTH = 200;

/** Which entries differ between what a file contains and what it should, in words. */
export function describeDifference(
  found: ReadonlyMap<string, Json>,
  wanted: ReadonlyMap<string, Json>,
): string {
  const names = unique([...wanted.keys(), ...found.keys()]);
  const groups = {
    changed: names.filter(
      (name) => found.has(name) && wanted.has(name) && !sameJson(found.get(name), wanted.get(name)),
    ),
    added: names.filter((name) => !found.has(name)),
    removed: names.filter((name) => !wanted.has(name)),
  };
  const parts = Object.entries(groups).flatMap(([verb, group]) =>
    group.length > 0 ? `${quoteAll(group)} ${verb}` : [],
  );
  return parts.length > 0 ? parts.join('; ') : 'the order of the tools, or the content around them, changed';
}

/** The path, in `found`, of the first value that is not as wanted. */
export function firstDifference(found: Json | undefined, wanted: Json | undefined): Path {
  const step = stepsInto(found, wanted).find(
    (each) => !sameJson(valueAt(found, [each]), valueAt(wanted, [each])),
  );
  return step === undefined
    ? []
    : [step, ...firstDifference(valueAt(found, [step]), valueAt(wanted, [step]))];
}

/** None unless both are collections of one kind. */
function stepsInto(found: Json | undefined, wanted: Json | undefined): Path {
  if (Array.isArray(found) && Array.isArray(wanted)) return [...found.keys()];
  return isObject(found) && isObject(wanted) ? Object.keys(found) : [];
}

/** The start of a unified diff. Undefined when the texts differ too much for one to help. */
export function shortDiff(found: string, wanted: string): string | undefined {
  const patch = structuredPatch('', '', found, wanted, '', '', { context: 2, maxEditLength: 2000 });
  const lines = patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: body }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...body,
  ]);
  if (!lines) return undefined;
  const rest = lines.length - MAX_DIFF_LINES;
  const shown = lines.slice(0, MAX_DIFF_LINES).map((line) => cut(line, MAX_DIFF_LINE_LENGTH));
  return [...shown, ...(rest > 0 ? [`… ${count(rest, 'more line')}`] : [])].join('\n');
}
