import type { Field, Fields, Format, Part } from '../model/format.js';
import { valueAt, type Path } from '../model/json/path.js';
import { partPath, type Tool } from '../model/tool.js';
import { quote } from '../model/text.js';
import { noteOn, type Notes } from '../model/note.js';

const OPTIONAL_PARTS = ['description', 'strict', 'title', 'outputSchema', 'annotations'] as const;

/** Removes the parts of a tool that another format does not support, and lists them with its extra fields. */
export function dropUnsupportedFields(tool: Tool, format: Format, notes: Notes | undefined): void {
  const lose = (at: Path, why: string, value: unknown): void => {
    // Null and `strict: false` mean the same as an absent field.
    const lossy = value !== null && value !== '' && !(value === false && at.at(-1) === 'strict');
    notes?.notConverted.push(noteOn(tool, at, `${quote(String(at.at(-1)))} ${why}.`, lossy));
  };
  const { entry, path, extras } = tool.origin;
  const held = partsOf(format);
  for (const part of OPTIONAL_PARTS) {
    const value = tool[part];
    if (value === undefined) continue;
    const hasPlace = held.has(part);
    const reason = hasPlace && typeof value !== 'object' ? format.omits?.(part, value) : undefined;
    if (hasPlace && reason === undefined) continue;
    tool[part] = undefined;
    if (notes)
      lose(
        partPath(tool, part),
        reason ? `is left out for ${format.id}: ${reason}` : `has no place in ${format.id}`,
        value,
      );
  }
  for (const extra of notes ? extras : []) {
    const value = valueAt(entry, extra.path.slice(path.length));
    lose(extra.path, value === null ? 'is null, and is left out' : `has no place in ${format.id}`, value);
  }
}

const heldParts = new Map<Format, Set<Part | 'envelope' | undefined>>();

function partsOf(format: Format): ReadonlySet<Part | 'envelope' | undefined> {
  const within = (fields: Fields): Field['holds'][] =>
    Object.values(fields)
      .filter(({ isExtension }) => !isExtension)
      .flatMap(({ holds, fields: inner = {} }) => (holds === 'envelope' ? within(inner) : [holds]));
  let parts = heldParts.get(format);
  if (!parts) heldParts.set(format, (parts = new Set(within(format.fields))));
  return parts;
}
