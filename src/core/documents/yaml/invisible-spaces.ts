// Web pages and word processors insert these instead of spaces. YAML treats them as text, so they become part of a key
// or a value, and the parser fails lines later or not at all. Inside prose they are assumed to be intended.

import { EVENT_ID, YAMLException, type Event } from 'js-yaml';
import type { Span } from '../../model/source-file.js';
import { words } from '../../model/text.js';
import { codePointOf, Unparseable } from '../faults.js';
import type { Outline } from '../outline.js';
import { commentsInYaml } from './comments.js';
import { eventsOf } from './events.js';
import { outlineYaml } from './outline.js';

const CHARACTERS = String.raw`\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff`;
const INVISIBLE = `[${CHARACTERS}]`;
const ANY = new RegExp(INVISIBLE, 'g');

const IN_KEY = new RegExp(String.raw`(?<=^(?:-|[\w$-]{1,80}:)?)${INVISIBLE}|${INVISIBLE}$`);
const AFTER_DASH_OR_KEY = new RegExp(String.raw`(?<=^(?:-|[a-z$][\w$]{0,80}:))${INVISIBLE}`);
const AROUND_WORD = new RegExp(String.raw`^${INVISIBLE}(?=[!-~]*$)|(?<=^[a-z\d_]{1,80})${INVISIBLE}$`);
/** Keys whose values are single words. */
const WORD = new Set(words('name type format required strict $ref additionalProperties'));
/** Keys whose values may be any text. */
const FREE_TEXT = new Set(words('description title default const enum examples pattern content text system'));

/** In a text that parses, rejects an invisible space that has changed a key or a word, or turned a line into text. */
export function refuseInvisibleSpaces(text: string): void {
  const offset = text.search(ANY) < 0 ? undefined : firstIn(outlineYaml(text), '', text);
  if (offset !== undefined) throw invisibleSpace(text, offset);
}

/** `holder` is the nearest key above the node. */
function firstIn(node: Outline, holder: string, text: string): number | undefined {
  const find = (pattern: RegExp, { start, end }: Span): number | undefined => {
    const index = `"'`.includes(text.charAt(start)) ? -1 : text.slice(start, end).search(pattern);
    return index < 0 ? undefined : start + index;
  };
  for (const member of node.members) {
    const { key, value } = member;
    const name = key ? member.name : holder;
    const gap = key ? text.slice(key.end, value.start) : '\n';
    let found = key && find(IN_KEY, key);
    if (value.kind !== 'scalar') found ??= firstIn(value, name, text);
    else if (!/[|>]/.test(gap)) {
      // A list that lost its dashes is text too, but "enum" itself never is.
      const mayBeLines =
        /[\r\n]/.test(gap) && (!FREE_TEXT.has(name) || (key !== undefined && name === 'enum'));
      if (mayBeLines) found ??= find(AFTER_DASH_OR_KEY, value);
      if (WORD.has(name)) found ??= find(AROUND_WORD, value);
    }
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A line up to its value, or to its end where the value is in brackets or is the header of a block of text. */
const LINE_SYNTAX = new RegExp(
  String.raw`^[- ${CHARACTERS}]*(?:[^\s:#[{][^\r\n:]{0,80}:[ ${CHARACTERS}]*)?(?:[[{|>].*)?`,
  'gm',
);

/**
 * For a text that does not parse: the invisible space that causes the error, if the parser gets further with ordinary
 * spaces.
 */
export function blameInvisibleSpace(text: string, failedAt: number): Unparseable | undefined {
  if (text.search(ANY) < 0) return undefined;
  const spaced = text.replace(LINE_SYNTAX, (syntax) => syntax.replace(ANY, ' '));
  const wasReplaced = (at: number): boolean => spaced[at] !== text[at];
  try {
    for (const { start, end } of betweenTexts(spaced, eventsOf(spaced)))
      for (let at = start; at < end; at++) if (wasReplaced(at)) return invisibleSpace(text, at);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // The text has a second problem, further on.
    if ((error.mark?.position ?? 0) > failedAt)
      for (let at = failedAt; at >= 0; at--) if (wasReplaced(at)) return invisibleSpace(text, at);
  }
  return undefined;
}

/** The spans that are neither a scalar nor a comment. */
function betweenTexts(text: string, events: readonly Event[]): Span[] {
  const scalars = events.flatMap((event) =>
    event.type === EVENT_ID.SCALAR && event.valueStart >= 0
      ? { start: event.valueStart, end: event.valueEnd }
      : [],
  );
  const texts = [...scalars, ...commentsInYaml(text, events)].sort((a, b) => a.start - b.start);
  return [{ end: 0 }, ...texts].map(({ end }, i) => ({ start: end, end: texts[i]?.start ?? text.length }));
}

function invisibleSpace(text: string, offset: number): Unparseable {
  const character = text.charAt(offset);
  const name =
    { '\u00a0': 'a no-break space', '\ufeff': 'an invisible byte-order mark' }[character] ??
    'an invisible character';
  const help = /[\u200b\u2060\ufeff]/.test(character) ? 'Remove it.' : 'Use an ordinary space.';
  const message = `Invalid YAML: this is ${name} (${codePointOf(character)}), which YAML treats as text.`;
  return new Unparseable('syntax-error', { message, help }, offset);
}
