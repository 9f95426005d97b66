import type { Diagnostic } from '../model/diagnostic.js';
import { fnv1a } from '../model/hash.js';
import { quote } from '../model/text.js';
import { isObject, type Json } from '../model/json/value.js';
import { startsWith, toPointer, valueAt } from '../model/json/path.js';
import type { Occurrence } from './types.js';

/**
 * Gives the findings of one document their fingerprints, from the rule, the document, the tool's name, the path
 * inside the tool and the key. Users store them, so what goes in must never change.
 */
export function fingerprinter(): (diagnostic: Diagnostic) => Occurrence['fingerprintIn'] {
  const seen = new Map<string, number>();
  return (diagnostic) => {
    const place = stableLocationOf(diagnostic);
    const identityIn = (documentId: string): string =>
      JSON.stringify([diagnostic.formerRule ?? diagnostic.rule, documentId, ...place, diagnostic.key ?? '']);
    const identity = identityIn('');
    const repeats = seen.get(identity) ?? 0;
    seen.set(identity, repeats + 1);
    return (documentId) => {
      const text = `${repeats}${identityIn(documentId)}`;
      return ['a', 'b'].map((salt) => fnv1a(`${salt}${text}`).toString(16).padStart(8, '0')).join('');
    };
  };
}

/** A description of a location that does not change when tools, or the names in a list, are reordered. */
function stableLocationOf({ document, tool, at, isAboutList }: Diagnostic): Json[] {
  if (isAboutList) return [];
  // Outside a tool, only an index distinguishes two places, and counting occurrences is more stable. A shared
  // definition is also outside, whichever tool refers to it.
  if (tool?.document !== document || !startsWith(at, tool.path))
    return [toPointer(at.filter((step) => typeof step === 'string'))];
  const [name, inside] = [tool.name ?? '', at.slice(tool.path.length)];
  const item = typeof inside.at(-1) === 'number' ? valueAt(document.values, at) : undefined;
  const isScalar = item !== undefined && !isObject(item) && !Array.isArray(item);
  return isScalar ? [name, toPointer(inside.slice(0, -1)), quote(item)] : [name, toPointer(inside)];
}
