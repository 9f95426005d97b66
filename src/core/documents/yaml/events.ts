import { EVENT_ID, parseEvents, YAMLException, type Event } from 'js-yaml';
import { LIMITS } from '../../model/input-limits.js';

export const UNDER_INDENTED = 'deficient indentation';

/** The parser counts a level or two of its own; the exact limit is applied to the values. */
const OPTIONS = { maxDepth: LIMITS.nesting + 5 };

/**
 * JSON pasted under a key has its closing bracket in the key's column. YAML 1.2 and js-yaml forbid that, but PyYAML and
 * most other loaders accept it, so tooldef must too.
 */
export function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, OPTIONS);
  } catch (error) {
    if (!(error instanceof YAMLException && error.reason === UNDER_INDENTED)) throw error;
  }
  const events = parseEvents(onOneLine(text), OPTIONS);
  // Values are read from the real text, where they may still have line breaks to fold.
  for (const event of events) if (event.type === EVENT_ID.SCALAR) event.fast = false;
  return events;
}

const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'`;
/** A line up to its value: indentation and dashes, a key, then any anchor and tag. */
const LINE_LEAD = String.raw`(?<indent> *)(?<dashes>(?:-(?: +|$))*)(?<key>(?:"[^"\n]*"|'[^'\n]*'|[^\s"'#[{](?:[^\s]|[ \t]+[^\s#])*?)[ \t]*:(?=\s)[ \t]*)?(?:[&!]\S*[ \t]*)*`;

/** Blanks the line breaks and comments inside bracketed and quoted values, which leaves every offset as it is. */
function onOneLine(text: string): string {
  const lead = new RegExp(`^(?!---|\\.\\.\\.|%|$)${LINE_LEAD}`, 'gm');
  const parts: string[] = [];
  let copied = 0;
  // Lines indented deeper than this continue a plain or block scalar, where a bracket is only text.
  let scalarDepth = Infinity;
  for (let line; (line = lead.exec(text)); lead.lastIndex = Math.max(lead.lastIndex, line.index + 1)) {
    const { indent = '', dashes = '', key } = line.groups ?? {};
    const start = lead.lastIndex;
    const first = text.charAt(start);
    if (indent.length > scalarDepth || (line[0] === indent && '\r\n'.includes(first))) continue;
    scalarDepth = Infinity;
    if (first === '' || '#\r\n'.includes(first)) continue;
    if (`[{"'`.includes(first)) {
      const value = flattened(text, start);
      if (value === undefined) break;
      parts.push(text.slice(copied, start), value);
      copied = lead.lastIndex = start + value.length;
    } else scalarDepth = indent.length + (key ? dashes.length : dashes.trimEnd().length - 1);
  }
  return parts.join('') + text.slice(copied);
}

/** The bracketed or quoted value at `start`, on one line. Undefined unless it closes at the end of a line. */
function flattened(text: string, start: number): string | undefined {
  const token = new RegExp(String.raw`(?<![^\s[{,:])(?:${QUOTED})|(?<=\s)#.*|[[\]{}]`, 'g');
  const lineEnd = /[ \t]*(?:#.*)?$/my;
  let value = '';
  let depth = 0;
  token.lastIndex = start;
  for (let found; (found = token.exec(text));) {
    const [piece] = found;
    value +=
      text.slice(start + value.length, found.index) +
      (piece.startsWith('#') ? ' '.repeat(piece.length) : piece);
    if (piece === '[' || piece === '{') depth++;
    if (piece === ']' || piece === '}') depth--;
    if (depth > 0) continue;
    lineEnd.lastIndex = token.lastIndex;
    return lineEnd.test(text) ? value.replace(/[\r\n]/g, ' ') : undefined;
  }
  return undefined;
}
