import { quote } from '../model/text.js';
import { Undecidable } from './work-limit.js';

/** The alternatives of a pattern or a group, each a sequence. */
export type Branches = PatternPart[][];

export type PatternPart =
  /** Anything that stands for one character, such as `a`, `\d` or `[^x]`. `RegExp` is asked what it means. */
  | { kind: 'character'; raw: string }
  | { kind: 'boundary'; raw: string }
  | { kind: 'group'; branches: Branches }
  | { kind: 'lookahead'; branches: Branches; negate: boolean }
  | { kind: 'repeat'; part: PatternPart; min: number; max: number };

const UNICODE_ESCAPE = /\\[pPu]\{[^}]*\}|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w/;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|0[0-7]{0,2}|k<|[^])/;
const CLASS = /\[(?:\\[^]|[^\]\\])*\]/;
const OPENING = /\(\?(?:<?[=!]|<[^>]+>|:)?/;
const QUANTIFIER = /(?:[*+?]|\{(\d+)(,(\d*))?\})\??/;
const TOKEN = [ESCAPE, CLASS, OPENING, QUANTIFIER, /[^]/].map(({ source }) => source).join('|');

/**
 * The structure of a pattern that `RegExp` is known to take. Since it need neither validate nor look into a
 * class, it is a twentieth of the size of a full parser, which the library's `prepare` has no room for.
 */
export function parsePattern(pattern: string, unicode: boolean): Branches {
  const tokens = pattern.matchAll(new RegExp(unicode ? `${UNICODE_ESCAPE.source}|${TOKEN}` : TOKEN, 'gu'));
  const unsupported = (what: string): Undecidable => new Undecidable(`${quote(pattern)} has ${what}`);

  function untilClosed(): Branches {
    let sequence: PatternPart[] = [];
    const branches = [sequence];
    for (let token = tokens.next(); !token.done && token.value[0] !== ')'; token = tokens.next()) {
      const [raw, least, range, most] = token.value;
      if (raw === '|') branches.push((sequence = []));
      else if (least === undefined && !/^[*+?]/.test(raw)) sequence.push(partFor(raw));
      else {
        const min = Number(least ?? raw.startsWith('+'));
        const isOpen = least === undefined ? !raw.startsWith('?') : most === '';
        const max = isOpen ? Infinity : Number((range ? most : least) ?? 1);
        sequence.push({ kind: 'repeat', part: sequence.pop() as PatternPart, min, max });
      }
    }
    return branches;
  }

  function partFor(raw: string): PatternPart {
    if (/^\\([1-9]|k<)/.test(raw)) throw unsupported('a backreference');
    if (/^\(\?<[=!]/.test(raw)) throw unsupported('a lookbehind');
    if (raw === '(?') throw unsupported('flags of its own');
    if (/^\(\?[=!]/.test(raw)) return { kind: 'lookahead', branches: untilClosed(), negate: raw === '(?!' };
    if (raw.startsWith('(')) return { kind: 'group', branches: untilClosed() };
    return { kind: /^([$^]|\\[bB])/.test(raw) ? 'boundary' : 'character', raw };
  }

  return untilClosed();
}
