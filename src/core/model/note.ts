import { writtenPath, type Location } from './document.js';
import { documentPointer, type Path } from './json/path.js';
import type { ConversionNote } from './report.js';
import type { Origin, Tool } from './tool.js';

/** Something that a conversion omitted or rewrote, at its place in the source. */
export interface Note extends Location {
  tool: Origin | undefined;
  /** The name of an entry that is not a function tool. */
  name?: string | undefined;
  /** A whole sentence. */
  message: string;
  /** The output has less information, or is less constrained, than the source. */
  lossy: boolean;
}

/** Collects the notes of a conversion. Omitted if only the verdict is needed. */
export interface Notes {
  notConverted: Note[];
  changes: Note[];
}

export function noteOn({ origin }: Tool, at: Path, message: string, lossy: boolean): Note {
  return { document: origin.document, at, tool: origin, message, lossy };
}

export function publishNote(note: Note, target: string): ConversionNote {
  const { document, tool, name, message, lossy } = note;
  const pointer = documentPointer(writtenPath(note));
  return { file: document.name, tool: tool?.name ?? name ?? null, pointer, target, message, lossy };
}
