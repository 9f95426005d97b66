import type { Diagnostic } from '../model/diagnostic.js';
import { fnv1a } from '../model/hash.js';
import { toPointer } from '../model/json/path.js';

/**
 * Gives the findings of one document their fingerprints, from the rule, the document, the tool's name, the path
 * inside the tool and the key. Users store them, so what goes in must never change.
 */
export function fingerprinter(documentId: string): (diagnostic: Diagnostic) => string {
  const seen = new Map<string, number>();
  return ({ rule, tool, at, key = '' }) => {
    // Outside a named tool an index is all that tells two places apart, and the count below does that better.
    const path = tool ? at.slice(tool.path.length) : at.filter((step) => typeof step === 'string');
    const identity = JSON.stringify([rule, documentId, tool?.name ?? '', toPointer(path), key]);
    const occurrence = seen.get(identity) ?? 0;
    seen.set(identity, occurrence + 1);
    return ['a', 'b']
      .map((salt) => fnv1a(`${salt}${occurrence}${identity}`).toString(16).padStart(8, '0'))
      .join('');
  };
}
