import type { ChangeDetails } from '../../model/change.js';
import type { Fields, Part } from '../../model/format.js';
import type { Path } from '../../model/json/path.js';
import type { Tool } from '../../model/tool.js';

export interface ToolChange extends ChangeDetails {
  /** Its location in the new tool's document. */
  at: Path;
}

/** The paths in an entry where a tool's format can have a part. Empty if the format does not support it. */
export function placesFor({ origin }: Tool, part: Part): Path[] {
  const within = (fields: Fields, path: Path): Path[] =>
    Object.entries(fields).flatMap(([key, { holds, fields: inner = {}, isExtension }]) => {
      if (holds === 'envelope') return within(inner, [...path, key]);
      return holds === part && (!isExtension || origin.parts[part]) ? [[...path, key]] : [];
    });
  return within(origin.format.fields, []);
}
