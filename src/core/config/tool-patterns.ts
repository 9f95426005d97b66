import picomatch from 'picomatch';
import type { Selector } from '../transform/convert/select.js';
import { quote } from '../model/text.js';
import { unknownName } from '../model/unknown-name.js';
import { exceptionsIn, isException } from './globs.js';

/** The tools that some pattern names and no `!` pattern does. With only `!` patterns, all the others. */
export function selectorFor(patterns: readonly string[]): Selector {
  const wanted = patterns.filter((pattern) => !isException(pattern)).map(matcherOf);
  const unwanted = exceptionsIn(patterns).map(matcherOf);
  return (name) =>
    (wanted.length === 0 || wanted.some((matches) => matches(name))) &&
    !unwanted.some((matches) => matches(name));
}

/**
 * The message for a pattern that matches no name. A misspelt `!` pattern counts too, because it would not exclude its
 * tool.
 */
export function whyUnmatched(pattern: string, names: readonly string[]): string | undefined {
  const bare = pattern.replace(/^!/, '');
  if (names.some(matcherOf(bare))) return undefined;
  return /[*?{[]/.test(bare)
    ? `No tool of the sources matches ${quote(bare)}.`
    : unknownName('tool', bare, names);
}

/** A name is not a path, so `*` also matches slashes and dots. */
function matcherOf(pattern: string): Selector {
  const flat = (text: string): string => text.replaceAll('/', '\u0001');
  const matches =
    pattern === '' ? undefined : picomatch(flat(pattern), { dot: true, nonegate: true, keepQuotes: true });
  return (name) => name === pattern || (matches?.(flat(name)) ?? false);
}
