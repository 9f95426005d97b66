import type { ParsedDocument } from '../../documents/parse-document.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Document } from '../../model/document.js';

/**
 * Reads a file, given a name of the same kind as the referring document's. If the file is unavailable, it returns a
 * clause that says why, such as "does not exist". Only this function knows the project's boundary.
 */
export type ReadFile = (name: string) => ParsedDocument | string;

/** Nothing else is ever opened, so a reference cannot bring a project's secrets into a report. */
export const SHARED_FILE_NAME = /\.(jsonc?|ya?ml)$/i;

/** The files that one document's references point to, each read once. */
export class SharedFiles {
  readonly documents = new Map<string, Document>();
  /** Problems in the text of those files. */
  readonly diagnostics: Diagnostic[] = [];
  private readonly byName = new Map<string, Document | string>();

  constructor(
    private readonly own: Document,
    private readonly read: ReadFile,
  ) {
    this.byName.set(own.name, own);
  }

  /** The document at a relative address, or why there is none. */
  open(address: string, from: Document): Document | string {
    if (/^([/\\]|\w+:)/.test(address)) return 'is named by an absolute path';
    const name = joinNames(from.name, address);
    let found = this.byName.get(name);
    if (found === undefined) this.byName.set(name, (found = this.load(name)));
    return found;
  }

  private load(name: string): Document | string {
    const parsed = SHARED_FILE_NAME.test(name) ? this.read(name) : 'is not a JSON or YAML file';
    if (typeof parsed === 'string') return parsed;
    // A link, or a path with "..", gives a file a second name.
    const { document, diagnostics } = parsed;
    if (document.name === this.own.name) return this.own;
    if (!this.documents.has(document.name)) {
      this.documents.set(document.name, document);
      // Only tooldef loads the file, so it may have comments.
      this.diagnostics.push(...diagnostics.filter(({ rule }) => rule !== 'non-standard-json'));
    }
    return document.values ? (this.documents.get(document.name) ?? document) : 'cannot be parsed';
  }
}

function joinNames(file: string, address: string): string {
  const steps = file.split('/').slice(0, -1);
  for (const step of address.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
