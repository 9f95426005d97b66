import type { Target } from './format.js';
import { documentPointer, existingPart, type Path } from './json/path.js';
import type { ToolSet } from '../read/read-tool-set.js';
import type { ConversionNote } from './report.js';
import type { Origin, Tool } from './tool.js';

/** Something that a conversion left out or rewrote, at its place in the source file. */
export interface Note {
  file: string;
  at: Path;
  tool: Origin | undefined;
  /** The name of an entry that is no function tool. */
  name?: string | undefined;
  /** A whole sentence. */
  message: string;
  /** The target is told less, or is held to less, than the source says. */
  lossy: boolean;
}

export function publishNote(note: Note, { parsed }: Pick<ToolSet, 'parsed'>, target: Target): ConversionNote {
  const { file, at, tool, name, message, lossy } = note;
  const pointer = documentPointer(existingPart(parsed.documents ?? [], at));
  return { file, tool: tool?.name ?? name ?? null, pointer, target: target.id, message, lossy };
}

/** Where a conversion writes down what it does. Left out when only the verdict is wanted. */
export interface Notes {
  notConverted: Note[];
  changes: Note[];
}

export function noteOn({ origin }: Tool, at: Path, message: string, lossy: boolean): Note {
  return { file: origin.file, at, tool: origin, message, lossy };
}
