import { unique } from '../model/collections.js';
import type { NameLimit } from '../targets/limits.js';
import { quote, quoteAll } from '../model/text.js';

/** Why a name does not match a limit, as the rest of a sentence. */
export function nameFault(name: string, { characters, maxLength }: NameLimit): string {
  const refused = unique(name.match(new RegExp(`[^${characters}]`, 'gu')) ?? []);
  if (refused.length > 0) return `contains ${quoteAll(refused)}`;
  if (name === '') return 'is empty';
  return name.length > maxLength
    ? `is ${name.length} characters long`
    : `starts with ${quote(name.charAt(0))}`;
}
