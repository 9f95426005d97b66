import type { Diagnostic } from '../model/diagnostic.js';
import { inOwnDocument, type Document, type Location } from '../model/document.js';
import type { Path } from '../model/json/path.js';
import type { Origin } from '../model/tool.js';
import type { Input } from './types.js';

// A diagnostic about a shared definition is shown once, in its own file. It still counts against each input that uses
// it.

/** The document whose tool a diagnostic or a note is about, which is not always the one that contains the text. */
export function owningDocumentOf({
  document,
  tool,
}: {
  document: Document;
  tool?: Origin | undefined;
}): Document {
  return tool?.document ?? document;
}

/** A tool with a broken reference cannot be adapted, so that is not reported again. */
export function withoutRedundantFallbacks(diagnostics: Diagnostic[]): Diagnostic[] {
  const broken = new Set(diagnostics.filter(({ rule }) => rule === 'unresolved-ref').map(({ tool }) => tool));
  return diagnostics.filter(({ rule, tool }) => rule !== 'adapt-fallback' || !broken.has(tool));
}

export class SharedPlaces {
  /** One document for each name, so that the diagnostics of several inputs about one file are grouped. */
  private readonly documents = new Map<string, Document>();

  constructor(inputs: readonly Input[]) {
    const own = inputs.map(({ toolSet }) => toolSet.document);
    for (const document of [...own.flatMap(({ shared }) => [...(shared?.values() ?? [])]), ...own])
      this.documents.set(document.name, document);
  }

  /** The same, in the document of the file that contains its text. */
  place<T extends Location>(location: T): T {
    const { document, at } = inOwnDocument(location);
    if (document === location.document) return location;
    return { ...location, document: this.documents.get(document.name) ?? document, at };
  }

  placeDiagnostic(diagnostic: Diagnostic): Diagnostic {
    const { document, at, supersedes, related, fix } = diagnostic;
    if (!document.shared?.size) return diagnostic;
    const fileOf = ([first]: Path): unknown => (typeof first === 'string' ? first : undefined);
    const edited = (fix ?? []).flatMap((edit) => (edit.op === 'move' ? [edit.path, edit.into] : [edit.path]));
    return {
      ...this.place(diagnostic),
      supersedes: supersedes
        ?.filter((path) => fileOf(path) === fileOf(at))
        .map((path) => this.place({ document, at: path }).at),
      related: related?.map((each) => this.place(each)),
      // A fix edits one file, which is the input's own.
      fix: [at, ...edited].some(fileOf) ? undefined : fix,
    };
  }
}
