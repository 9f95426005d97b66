import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Notes } from '../model/note.js';
import type { ToolSet } from '../model/tool-set.js';
import type { Target } from '../targets/target.js';
import { owningDocumentOf, type SharedPlaces } from './shared-places.js';

interface Collected {
  diagnostics: Diagnostic[];
  notes: Map<string, Notes>;
}

/** Sorts diagnostics and notes by the document that they are about, because an output may merge several. */
export class Collector {
  private readonly byDocument = new Map<Document, Collected>();

  constructor(private readonly places: SharedPlaces) {}

  of(document: Document): Collected {
    let collected = this.byDocument.get(document);
    if (!collected) this.byDocument.set(document, (collected = { diagnostics: [], notes: new Map() }));
    return collected;
  }

  /** Returns them as they are kept. */
  addDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const placed = diagnostics.map((diagnostic) => this.places.placeDiagnostic(diagnostic));
    for (const diagnostic of placed) this.of(owningDocumentOf(diagnostic)).diagnostics.push(diagnostic);
    return placed;
  }

  /** Each tool set gets an entry for the target, even if there are no notes. */
  addNotes(toolSets: readonly ToolSet[], { id }: Target, { notConverted, changes }: Notes): void {
    const notesOf = (document: Document): Notes => {
      const { notes } = this.of(document);
      let found = notes.get(id);
      if (!found) notes.set(id, (found = { notConverted: [], changes: [] }));
      return found;
    };
    for (const { document } of toolSets) notesOf(document);
    for (const note of notConverted) notesOf(note.document).notConverted.push(this.places.place(note));
    for (const note of changes) notesOf(note.document).changes.push(this.places.place(note));
  }
}
