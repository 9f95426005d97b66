import equal from 'fast-deep-equal';
import { unique } from '../../model/collections.js';
import type { Part } from '../../model/format.js';
import { toPointer, valueAt } from '../../model/json/path.js';
import { isObject, own, toPlain, type Json } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { mapPair, type Pair } from '../pair.js';

import { textChange, valueChange } from '../word-diff.js';
import { annotationChanges } from './hint-changes.js';
import { placesFor, type ToolChange } from './parts.js';
import { isHidden } from './code-changes.js';

/** A part is not compared if it was not read, or if one format does not support it. */
export function areComparable({ before, after }: Pair<Tool>, part: Part): boolean {
  return [before, after].every((tool) => placesFor(tool, part).length > 0 && !isHidden(tool, part));
}

/** Changes outside the schemas. None of them makes a valid call invalid. */
export function fieldChanges(tools: Pair<Tool>): ToolChange[] {
  return [
    ...textChanges(tools),
    ...strictChanges(tools),
    ...(areComparable(tools, 'annotations') ? annotationChanges(tools) : []),
    ...extraChanges(tools),
  ];
}

function textChanges(tools: Pair<Tool>): ToolChange[] {
  return (['description', 'title'] as const).flatMap((part) => {
    const texts = mapPair(tools, (tool) => tool[part] ?? '');
    if (texts.before === texts.after || !areComparable(tools, part)) return [];
    const at = partPath(tools.after, part);
    return { kind: `tool-${part}-changed`, breaking: false, at, ...textChange(`The ${part}`, texts) };
  });
}

function strictChanges(tools: Pair<Tool>): ToolChange[] {
  const { before, after } = mapPair(tools, ({ strict = false }) => strict);
  if (before === after || !areComparable(tools, 'strict')) return [];
  const message = `The tool is ${after ? 'now' : 'no longer'} strict.`;
  return [{ kind: 'tool-strict-changed', breaking: false, message, at: partPath(tools.after, 'strict') }];
}

/** The fields that only one format has. */
function extraChanges(tools: Pair<Tool>): ToolChange[] {
  const { before, after } = mapPair(tools, ({ origin }) => origin);
  if (before.format !== after.format) return [];
  const paths = [after, before].flatMap(({ extras, path }) =>
    extras.map((extra) => extra.path.slice(path.length)),
  );
  return [...new Map(paths.map((path) => [toPointer(path), path])).values()].flatMap((path) => {
    const values = mapPair({ before, after }, ({ entry }) => toPlain(valueAt(entry, path) ?? null));
    if (equal(values.before, values.after)) return [];
    return { ...fieldChange(String(path.at(-1)), values), at: [...after.path, ...path] };
  });
}

/** For an entry that is not a function tool, and so has no schema to compare. */
export function otherEntryChanges(entries: Pair<Json>): Omit<ToolChange, 'at'>[] {
  const fields = mapPair(entries, (entry) => (isObject(entry) ? entry : {}));
  return unique([...Object.keys(fields.after), ...Object.keys(fields.before)]).flatMap((key) => {
    const values = mapPair(fields, (all) => toPlain(own(all, key) ?? null));
    if (equal(values.before, values.after)) return [];
    return { ...fieldChange(key, values), breaking: key === 'description' ? false : null };
  });
}

function fieldChange(key: string, values: Pair<Json>): Omit<ToolChange, 'at'> {
  return { kind: 'tool-field-changed', breaking: false, ...valueChange(`Field ${quote(key)}`, values) };
}
