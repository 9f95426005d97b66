import type { Diagnostic, Wording } from '../../model/diagnostic.js';
import type { Document, Location } from '../../model/document.js';
import { LIMITS } from '../../model/input-limits.js';
import { toPointer, valueAt, type Path } from '../../model/json/path.js';
import { toJsonText } from '../../model/json/text.js';
import { isObject } from '../../model/json/value.js';
import { figure, quote } from '../../model/text.js';
import { overLimit, Unparseable } from '../../documents/faults.js';
import { countValues } from '../../read/size.js';
import { DEFINITION_KEYWORDS } from '../../schema/keywords.js';
import { findDefinition, type Definition } from './find-definition.js';
import { SharedFiles, type ReadFile } from './shared-files.js';

export type ReferenceFault = Omit<Diagnostic, 'document' | 'tool'>;

/** Follows the references of one document's tools, and limits how much they add. */
export class References {
  readonly files: SharedFiles | undefined;
  /** The definitions at the top of the document that some tool has used. */
  readonly used = new Map<string, Path>();
  private readonly copied = { bytes: 0, values: 0 };

  constructor(
    readonly own: Document,
    read: ReadFile | undefined,
  ) {
    this.files = read && new SharedFiles(own, read);
  }

  /** A place as a path of the bundled document. */
  pathOf({ document, at }: Location): Path {
    return document === this.own ? at : [document.name, ...at.slice(1)];
  }

  /** Whether a reference that dangles in a tool's schema is meant for the file around it. */
  isToFile(ref: string, schema: Location): boolean {
    const keyword = ref.split('/')[1] ?? '';
    if (DEFINITION_KEYWORDS.includes(keyword))
      return valueAt(this.own.values, [...schema.at.slice(0, 1), keyword]) !== undefined;
    return 'schema' in (findDefinition(ref, schema, undefined) ?? {});
  }

  /** The final target of the reference in the node at `path` of the schema `from`. Aliases are followed. */
  follow(ref: string, from: Location, path: Path): Definition | ReferenceFault | undefined {
    const passed = new Set<string>();
    for (let last: Definition | undefined; ;) {
      const found = findDefinition(ref, last ?? from, this.files);
      if (!found) return last;
      // An unresolvable alias is copied, and is then reported at its own location.
      if (!('schema' in found)) return last ?? faultAt(path, found);
      const key = toPointer(this.pathOf(found));
      if (passed.has(key)) {
        const message = `Reference ${quote(ref)} is circular and never reaches a schema.`;
        return faultAt(path, { message, help: 'Replace one of the references with a schema.' });
      }
      passed.add(key);
      this.noteUse(found);
      const { schema } = (last = found);
      if (!isObject(schema) || typeof schema.$ref !== 'string' || Object.keys(schema).length > 1)
        return found;
      ref = schema.$ref;
    }
  }

  /** Counts a copy, and throws `Unparseable` once there is too much. */
  spend(copy: Definition['schema']): void {
    this.copied.bytes += toJsonText(copy, '').length;
    this.copied.values += countValues(copy);
    const passed =
      this.copied.bytes > LIMITS.bundledBytes
        ? `${LIMITS.bundledBytes / 2 ** 20} MiB`
        : this.copied.values > LIMITS.jsonValues && `${figure(LIMITS.jsonValues)} values`;
    if (passed) throw new Unparseable('limit-exceeded', overLimit(`References add more than ${passed}`));
  }

  private noteUse({ document, at }: Location): void {
    const top = at.slice(0, 2);
    if (document === this.own && DEFINITION_KEYWORDS.includes(String(top[1])))
      this.used.set(toPointer(top), top);
  }
}

/** The node lacks whatever the definition would have given it. */
function faultAt(node: Path, wording: Wording): ReferenceFault {
  const at = [...node, '$ref'];
  return {
    rule: 'unresolved-ref',
    at,
    ...wording,
    supersedes: [at, node, [...node, 'type'], [...node, 'properties']],
  };
}
