import { LIMITS } from '../../model/input-limits.js';
import { refuseTooManyTools } from '../count-tools.js';
import { tooMany } from '../faults.js';

const SURELY_FEW_TOOLS = 2 * 2 ** 20;

/**
 * What brings a value: a document's marker, a dash, a key's colon, and a comma or an opening bracket unless a key
 * follows it. Text has such marks too, so the count may be too high.
 */
const VALUE_MARK =
  /^(?:---|\.\.\.)|(?<!\S)[-?](?!\S)|:(?!\S)|(?<=["'\]}]):|[,[{](?!\s{0,80}(?:[\]}]|["']?[\w$]{1,80}["']?:\s))/gm;

/** Parsing takes many times the text's size in memory, so a huge file is refused by counting in its text. */
export function refuseOversizedYaml(text: string, toolMarker: RegExp | undefined): void {
  if (toolMarker && text.length >= SURELY_FEW_TOOLS) refuseTooManyTools(text, toolMarker);
  if (text.length <= LIMITS.yamlValues) return;
  if (occursMoreThan(LIMITS.yamlValues, VALUE_MARK, text)) throw tooMany('values', LIMITS.yamlValues, 'YAML');
  if (occursMoreThan(LIMITS.yamlLines, /\r\n?|\n/g, text)) throw tooMany('lines', LIMITS.yamlLines, 'YAML');
}

function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const search = new RegExp(pattern);
  for (let count = 1; search.test(text); count++) if (count > limit) return true;
  return false;
}
