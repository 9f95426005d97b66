import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Notes } from '../model/note.js';
import type { ToolSet } from '../model/tool-set.js';
import type { Target } from '../targets/target.js';

interface Collected {
  diagnostics: Diagnostic[];
  notes: Map<string, Notes>;
}

/** Sorts diagnostics and notes by the document that they are about, since an output may merge several. */
export class Collector {
  private readonly byDocument = new Map<Document, Collected>();

  of(document: Document): Collected {
    let collected = this.byDocument.get(document);
    if (!collected) this.byDocument.set(document, (collected = { diagnostics: [], notes: new Map() }));
    return collected;
  }

  addDiagnostics(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.of(diagnostic.document).diagnostics.push(diagnostic);
  }

  /** Each tool set gets an entry for the target, even if nothing is to be noted. */
  addNotes(toolSets: readonly ToolSet[], { id }: Target, { notConverted, changes }: Notes): void {
    const notesOf = (document: Document): Notes => {
      const { notes } = this.of(document);
      let found = notes.get(id);
      if (!found) notes.set(id, (found = { notConverted: [], changes: [] }));
      return found;
    };
    for (const { document } of toolSets) notesOf(document);
    for (const note of notConverted) notesOf(note.document).notConverted.push(note);
    for (const note of changes) notesOf(note.document).changes.push(note);
  }
}
