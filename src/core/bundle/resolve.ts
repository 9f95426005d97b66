import type { Wording } from '../model/diagnostic.js';
import type { Document, Location } from '../model/document.js';
import { fromPointer, valueAt, type Path } from '../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../model/json/value.js';
import { likelyMeant, quote } from '../model/text.js';
import { percentDecoded } from '../schema/references.js';
import type { SharedFiles } from './shared-files.js';

/** A schema that a reference leads to, in the document that holds its text. */
export interface Definition extends Location {
  schema: JsonObject | boolean;
}

/**
 * Follows a reference that stands in the schema at `from`. Undefined for one that is not for tooldef to follow: a URL,
 * or a path where there are no files.
 */
export function resolve(
  ref: string,
  from: Location,
  files: SharedFiles | undefined,
): Definition | Wording | undefined {
  const [address = '', fragment = ''] = ref.split(/#(.*)/s).map(percentDecoded);
  const root = { document: from.document, at: from.at.slice(0, 1) };
  if (address === '') {
    const inFile = within(root, fragment, ref);
    // A generated schema that was pasted into a larger file brings definitions of its own.
    const inSchema = 'schema' in inFile ? undefined : within(from, fragment, ref);
    return inSchema && 'schema' in inSchema ? inSchema : inFile;
  }
  const embedded = namesIn(root).get(address);
  if (embedded) return within({ ...root, at: embedded }, fragment, ref);
  if (!files || /^(?!file:)([a-z][\w+.-]+:|\/\/)/i.test(address)) return undefined;

  const document = files.open(address, from.document);
  if (typeof document !== 'string')
    return within(document === from.document ? root : { document, at: [0] }, fragment, ref);
  return {
    message: `Reference ${quote(ref)} leads to a file that ${document}.`,
    help: 'It must name a JSON or YAML file of the project, by its path from this file.',
  };
}

function within(base: Location, fragment: string, ref: string): Definition | Wording {
  const { document } = base;
  const isPointer = fragment === '' || fragment.startsWith('/');
  const at = isPointer ? follow(document, base.at, fromPointer(fragment)) : namesIn(base).get(`#${fragment}`);
  const schema = at && valueAt(document.values, at);
  if (at && (isObject(schema) || typeof schema === 'boolean')) return { document, at, schema };
  if (schema !== undefined)
    return {
      message: `Reference ${quote(ref)} leads to a value that is not a schema.`,
      help: 'Correct the pointer.',
    };

  const siblings = at && valueAt(document.values, at.slice(0, -1));
  const meant = isObject(siblings) ? likelyMeant(String(at?.at(-1)), Object.keys(siblings)) : undefined;
  return {
    message: `Reference ${quote(ref)} leads to nothing in ${quote(document.name)}.`,
    help: meant ? `Did you mean ${quote(meant)}?` : 'Add the definition there, or correct the pointer.',
  };
}

/** A pointer's steps are all text, where a path has numbers for indexes. */
function follow({ values }: Document, start: Path, steps: readonly string[]): Path {
  let value = valueAt(values, start);
  const rest = steps.map((step) => {
    const key = Array.isArray(value) && /^\d+$/.test(step) ? Number(step) : step;
    value = valueAt(value, [key]);
    return key;
  });
  return [...start, ...rest];
}

const named = new WeakMap<object, Map<string, Path>>();

/** Where the schemas below a place are, by their `$id`, and by their anchor with a `#` in front. */
function namesIn({ document, at }: Location): ReadonlyMap<string, Path> {
  const top = valueAt(document.values, at);
  const names = (isObject(top) && named.get(top)) || new Map<string, Path>();
  if (!isObject(top) || named.has(top)) return names;
  const path = [...at];
  (function visit(value: Json): void {
    if (isObject(value)) {
      if (typeof value.$id === 'string') names.set(value.$id.replace(/#$/, ''), [...path]);
      if (typeof value.$anchor === 'string') names.set(`#${value.$anchor}`, [...path]);
    }
    for (const [step, child] of Array.isArray(value)
      ? value.entries()
      : Object.entries(isObject(value) ? value : {})) {
      path.push(step);
      visit(child);
      path.pop();
    }
  })(top);
  named.set(top, names);
  return names;
}
