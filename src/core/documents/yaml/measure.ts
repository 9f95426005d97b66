import { LIMITS } from '../../model/input-limits.js';
import { refuseTooManyTools } from '../count-tools.js';
import { tooMany } from '../faults.js';

const SAFE_SIZE = 2 * 2 ** 20;

/**
 * The marks that start a value: a document marker, a dash, a key's colon, and a comma or an opening bracket that no key
 * follows. Prose has such marks too, so the count may be too high.
 */
const VALUE_MARK =
  /^(?:---|\.\.\.)|(?<!\S)[-?](?!\S)|:(?!\S)|(?<=["'\]}]):|[,[{](?!\s{0,80}(?:[\]}]|["']?[\w$]{1,80}["']?:\s))/gm;

/** Parsing needs many times the text's size in memory, so a huge file is rejected by counting marks in its text. */
export function refuseOversizedYaml(text: string, toolMarker: RegExp | undefined): void {
  if (toolMarker && text.length >= SAFE_SIZE) refuseTooManyTools(text, toolMarker);
  if (text.length <= LIMITS.yamlValues) return;
  if (occursMoreThan(LIMITS.yamlValues, VALUE_MARK, text)) throw tooMany('values', LIMITS.yamlValues, 'YAML');
  if (occursMoreThan(LIMITS.yamlLines, /\r\n?|\n/g, text)) throw tooMany('lines', LIMITS.yamlLines, 'YAML');
}

function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const search = new RegExp(pattern);
  for (let count = 1; search.test(text); count++) if (count > limit) return true;
  return false;
}
