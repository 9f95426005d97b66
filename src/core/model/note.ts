import { writtenPath, type Location } from './document.js';
import { documentPointer, type Path } from './json/path.js';
import type { ConversionNote } from './report.js';
import type { Origin, Tool } from './tool.js';

/** Something that a conversion left out or rewrote, at its place in the source. */
export interface Note extends Location {
  tool: Origin | undefined;
  /** The name of an entry that is no function tool. */
  name?: string | undefined;
  /** A whole sentence. */
  message: string;
  /** The target is told less, or is held to less, than the source says. */
  lossy: boolean;
}

/** Where a conversion writes down what it does. Left out when only the verdict is wanted. */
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
