import { unique } from '../../model/collections.js';
import type { Part } from '../../model/format.js';
import { startsWith, toPointer, valueAt, type Path } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import type { Tool } from '../../model/tool.js';
import { dependsOnVersion, type UnknownPart } from '../../model/unknown-part.js';
import { mapPair, type Pair } from '../pair.js';
import type { SchemaChange } from '../schemas/compare-schemas.js';
import { wordDiff } from '../word-diff.js';
import type { ToolChange } from './parts.js';
import { placesFor } from './parts.js';

const NOTES = words('description title default examples deprecated $comment');
const SCHEMAS = ['schema', 'outputSchema'] as const;

export const RUN_TIME_HELP = 'This is only known at run time. Add the code under "sources" in the config.';

/** The unknown parts of a tool in code, with paths relative to its entry. */
function unknownIn({ origin: { document, path } }: Tool): UnknownPart[] {
  return (document.unknownParts ?? [])
    .filter((part) => startsWith(part.path, path))
    .map((part) => ({ ...part, path: part.path.slice(path.length) }));
}

/** Whether a tool may have a part that was not read. */
export function isHidden(tool: Tool, part: Part): boolean {
  if (tool[part] !== undefined) return false;
  return unknownIn(tool).some(({ path }) => placesFor(tool, part).some((place) => startsWith(place, path)));
}

/**
 * The unknown parts whose code differs. A change to what an unchanged name refers to in another file is not detected.
 */
export function codeChanges(tools: Pair<Tool>): ToolChange[] {
  const parts = mapPair(
    tools,
    (tool) => new Map(unknownIn(tool).map((part) => [toPointer(part.path), part])),
  );
  const pointers = unique([...parts.after.keys(), ...parts.before.keys()]);
  const reported = new Set<string>();
  return pointers.flatMap((pointer) => {
    const { before, after } = mapPair(parts, (all) => all.get(pointer));
    const code = mapPair(
      { before, after },
      (part) => part?.file.text.slice(part.span.start, part.span.end) ?? '',
    );
    const part = after ?? before;
    if (!part || spelling(code.before) === spelling(code.after)) return [];
    if (dependsOnVersion(part) && (!mayConstrain(part) || isClosedByVersion(part))) return [];
    const key = part.path.findLast((step) => typeof step === 'string');
    const subject = `The code that gives ${key === undefined ? "the tool's fields" : quote(key)}`;
    const mayBreak =
      mayConstrain(part) && [tools.before, tools.after].some((tool) => reachesCalls(tool, part));
    // One expression can leave several parts unknown, such as a parameter and "required".
    const edit = JSON.stringify([part.file.name, part.span.start, code, mayBreak]);
    if (reported.has(edit)) return [];
    reported.add(edit);
    return {
      kind: 'tool-code-changed',
      breaking: mayBreak ? null : false,
      message: `${subject} changed.`,
      words: wordDiff(code),
      help: mayBreak ? RUN_TIME_HELP : undefined,
      at: [...tools.after.origin.path, ...part.path],
    };
  });
}

/** Code without what a formatter would change. */
function spelling(code: string): string {
  return code.replace(/,(?=\s*[)\]}])|\s/g, '').replaceAll("'", '"');
}

function reachesCalls(tool: Tool, { path }: UnknownPart): boolean {
  const places = (['name', ...SCHEMAS] as const).flatMap((part) => placesFor(tool, part));
  return places.some((place) => startsWith(path, place) || startsWith(place, path));
}

function mayConstrain({ path }: Pick<UnknownPart, 'path'>): boolean {
  return !NOTES.includes(String(path.at(-1))) || path.at(-2) === 'properties';
}

/** A library may or may not close an object. That changes no verdict on the properties that it lists. */
function isClosedByVersion(part: Pick<UnknownPart, 'path' | 'reason'>): boolean {
  return (
    dependsOnVersion(part) && part.path.at(-1) === 'additionalProperties' && part.path.at(-2) !== 'properties'
  );
}

/** Removes or downgrades the schema changes that unknown parts could make untrue. */
export function discountUncertainChanges(
  changes: SchemaChange[],
  tools: Pair<Tool>,
  part: (typeof SCHEMAS)[number],
): SchemaChange[] {
  const unknown = [tools.before, tools.after].flatMap((tool) => {
    const { origin, [part]: schema } = tool;
    const start = schema?.path.slice(origin.path.length) ?? [];
    return unknownIn(tool)
      .filter(({ path }) => schema && startsWith(path, start))
      .map(({ kind, path, reason }) => ({
        kind,
        reason,
        path: path.slice(start.length),
        root: schema?.root,
      }));
  });
  /** The schema whose meaning the part can change. */
  const scopes = unknown.filter(mayConstrain).map(({ kind, path, reason, root }): Path => {
    if (isClosedByVersion({ path, reason })) return path;
    const isSchema = kind === 'value' ? path.at(-2) === 'properties' : isObject(valueAt(root, path));
    return isSchema && (kind === 'value' || path.at(-1) !== 'properties') ? path : path.slice(0, -1);
  });
  return changes.flatMap((change) => {
    const note = NOTES.find((keyword) => change.kind.endsWith(`${keyword}-changed`));
    if (note) {
      const at = change.at.at(-1) === note ? change.at : [...change.at, note];
      return unknown.some(({ path }) => startsWith(at, path) && path.length >= at.length - 1) ? [] : change;
    }
    if (scopes.length === 0) return change;
    // A parameter that is unknown as a whole has lost nothing. That its code has changed is reported.
    const isInsideUnknown = unknown.some(
      ({ kind, path }) =>
        kind === 'value' &&
        path.at(-2) === 'properties' &&
        startsWith(change.at, path) &&
        (change.at.length > path.length || !/-(?:added|renamed|required|optional)$/.test(change.kind)),
    );
    if (isInsideUnknown) return [];
    const isInDoubt = scopes.some((scope) => startsWith(change.at, scope));
    return { ...change, example: undefined, ...(isInDoubt && { breaking: null, help: RUN_TIME_HELP }) };
  });
}
