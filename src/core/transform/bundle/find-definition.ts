import { memoise } from '../../model/collections.js';
import type { Wording } from '../../model/diagnostic.js';
import type { Location } from '../../model/document.js';
import { valueAt, type Path } from '../../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../../model/json/value.js';
import { likelyMeant, quote } from '../../model/text.js';
import { parseReference, percentDecoded, Resolver, type Resolution } from '../../schema/resolver.js';
import type { SharedFiles } from './shared-files.js';

/** A schema that a reference points to, in the document that contains its text. */
export interface Definition extends Location {
  schema: JsonObject | boolean;
}

/**
 * Follows a reference in the schema at `from`. Undefined if tooldef does not follow it: a URL, or a path when no files
 * are available.
 */
export function findDefinition(
  ref: string,
  from: Location,
  files: SharedFiles | undefined,
): Definition | Wording | undefined {
  const top = { document: from.document, at: from.at.slice(0, 1) };
  // A generated schema that was pasted into a larger file brings definitions of its own.
  const resolution = resolverAt(top).resolve(ref, [[], from.at.slice(1)]);
  if (resolution.kind !== 'external') return definitionAt(top, resolution, ref);

  const { address } = parseReference(ref);
  if (!files || /^(?!file:)([a-z][\w+.-]+:|\/\/)/i.test(address)) return undefined;
  const document = files.open(percentDecoded(address), from.document);
  if (typeof document !== 'string') {
    const other = document === from.document ? top : { document, at: [0] };
    return definitionAt(other, resolverAt(other).resolve(ref.slice(address.length)), ref);
  }
  return {
    message: `Reference ${quote(ref)} points to a file that ${document}.`,
    help: 'It must name a JSON or YAML file of the project, by its path from this file.',
  };
}

function definitionAt(top: Location, resolution: Resolution, ref: string): Definition | Wording {
  const { document } = top;
  const at = resolution.kind !== 'external' && resolution.path ? [...top.at, ...resolution.path] : undefined;
  const schema = at && valueAt(document.values, at);
  if (at && (isObject(schema) || typeof schema === 'boolean')) return { document, at, schema };
  if (schema !== undefined)
    return {
      message: `Reference ${quote(ref)} points to a value that is not a schema.`,
      help: 'Correct the pointer.',
    };

  const siblings = at && valueAt(document.values, at.slice(0, -1));
  const meant = isObject(siblings) ? likelyMeant(String(at?.at(-1)), Object.keys(siblings)) : undefined;
  return {
    message: `Reference ${quote(ref)} cannot be resolved in ${quote(document.name)}.`,
    help: meant ? `Did you mean ${quote(meant)}?` : 'Add the definition there, or correct the pointer.',
  };
}

function resolverAt({ document, at }: Location): Resolver {
  const top = valueAt(document.values, at) ?? null;
  return isObject(top) ? resolverOfFile(top) : new Resolver(top);
}

/** A file is not a schema, so any object in it may be a schema with an id. */
const resolverOfFile = memoise((top: JsonObject) => {
  const resolver = new Resolver(top);
  const path: Path[number][] = [];
  (function visit(value: Json): void {
    for (const [step, child] of Array.isArray(value)
      ? value.entries()
      : Object.entries(isObject(value) ? value : {})) {
      if (step === '$id' || step === '$anchor') resolver.addName(step, child, [...path]);
      path.push(step);
      visit(child);
      path.pop();
    }
  })(top);
  return resolver;
});
