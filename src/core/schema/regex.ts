import { messageOf } from '../model/errors.js';

export type RegexFeature =
  | 'Unicode property escapes'
  | 'lookaround'
  | 'backreferences'
  | 'word boundaries'
  | 'named groups'
  | 'very large counts'
  | 'no "^" and "$" around it'
  | 'an escape that grammars lack'
  | 'a bare "[" inside a class'
  | 'the escape \\0'
  | 'syntax that Python lacks'
  | 'syntax that the "u" flag forbids';

// An escape, the opening of a special group, or a bracket of a character class.
const TOKEN = /\\[pP]\{|\\k<|\\[\s\S]|\(\?(?:<?[=!]|<)|[[\]]/g;

// `\u{…}`, `\pL`, a letter that it has no escape for, `[^]`, and a range that starts with a class, as in `[\w-.]`.
const NOT_PYTHON =
  /\\(?:u\{|[pP][A-Z]|[ceg-jlmoqyzCE-MOQRTVXY])|(?<!\\)\[\^\](?![^[]*\])|\[[^[\]]*\\[wds]-[^\]]/;

// What may follow a backslash in GBNF, and outside a class also what is unescaped on the way there.
const GRAMMAR_CLASS_ESCAPES = 'xuUtrn\\"[]';
const GRAMMAR_ESCAPES = `${GRAMMAR_CLASS_ESCAPES}^$.()|{}*+?`;

/** The features of a pattern that some provider lacks. The pattern is only read, never run. */
export function regexFeatures(pattern: string): Set<RegexFeature> {
  const features = new Set<RegexFeature>();
  let inClass = false;
  for (const [token] of pattern.matchAll(TOKEN)) {
    if (token === '[' && inClass) features.add('a bare "[" inside a class');
    if (token === '\\0') features.add('the escape \\0');
    if (
      token.startsWith('\\') &&
      !(inClass ? GRAMMAR_CLASS_ESCAPES : GRAMMAR_ESCAPES).includes(token.charAt(1))
    )
      features.add('an escape that grammars lack');
    if (token === '[' || token === ']') inClass = token === '[';
    else if (/^\\[pP]\{/.test(token)) features.add('Unicode property escapes');
    else if (inClass) continue;
    else if (/^\\([1-9]|k<)/.test(token)) features.add('backreferences');
    else if (/^\\[bB]/.test(token)) features.add('word boundaries');
    else if (token.startsWith('(')) features.add(token === '(?<' ? 'named groups' : 'lookaround');
  }
  if (!pattern.startsWith('^') || !pattern.endsWith('$')) features.add('no "^" and "$" around it');
  const unescaped = pattern.replaceAll('\\\\', '');
  if (unescaped.includes('\\u{')) features.add('an escape that grammars lack');
  if (NOT_PYTHON.test(unescaped)) features.add('syntax that Python lacks');
  if (/(?<![\\ux])\{(\d+,)?\d{4,},?\}/.test(unescaped)) features.add('very large counts');
  if (compileFault(pattern, 'u') && !compileFault(pattern, ''))
    features.add('syntax that the "u" flag forbids');
  return features;
}

/** Why a pattern is not an ECMAScript regular expression, with or without the `u` flag. Compiling does not run it. */
export function regexFault(pattern: string): string | undefined {
  return compileFault(pattern, 'u') && compileFault(pattern, '');
}

/** With the `u` flag, as JSON Schema asks, unless it compiles only without. */
export function compiledPattern(pattern: string): RegExp | undefined {
  return regexFault(pattern) ? undefined : new RegExp(pattern, compileFault(pattern, 'u') ? '' : 'u');
}

function compileFault(pattern: string, flags: string): string | undefined {
  try {
    new RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    return messageOf(error).split(': ').at(-1)?.toLowerCase();
  }
}

/** The pattern without the syntax that Python, PCRE, Java and Go have and ECMAScript lacks. */
export function withoutForeignSyntax(pattern: string): string {
  return pattern
    .replace(/\(\?[a-zA-Z-]+\)|\(\?#[^()]*\)|\\Q[^\\]*\\E/g, '')
    .replace(/\(\?(?:P<\w+>|'\w+'|[a-zA-Z-]+:|[>|]|P=\w+|\(\w+\))/g, '(?:')
    .replace(/\\x\{\w+\}|[\u{10000}-\u{10ffff}]/gu, 'x')
    .replace(/([*+?}])\+/g, '$1');
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
