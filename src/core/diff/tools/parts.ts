import type { ChangeDetails } from '../../model/change.js';
import type { Fields, Part } from '../../model/format.js';
import type { Path } from '../../model/json/path.js';
import type { Tool } from '../../model/tool.js';

export interface ToolChange extends ChangeDetails {
  /** Where it stands in the new tool's document. */
  at: Path;
}

/** Where in an entry a tool's format can hold a part. None if it has no place for it. */
export function placesFor({ origin }: Tool, part: Part): Path[] {
  const within = (fields: Fields, path: Path): Path[] =>
    Object.entries(fields).flatMap(([key, { holds, fields: inner = {}, isExtension }]) => {
      if (holds === 'envelope') return within(inner, [...path, key]);
      return holds === part && (!isExtension || origin.parts[part]) ? [[...path, key]] : [];
    });
  return within(origin.format.fields, []);
}
