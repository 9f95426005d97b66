import { distance } from 'fastest-levenshtein';
import { toJsonText } from './json/text.js';
import type { Json } from './json/value.js';

const MAX_QUOTE_LENGTH = 80;

/** A value as a message shows it: JSON, on one line, cut when long. */
export function quote(value: Json): string {
  const text = toJsonText(value, '');
  return text.length <= MAX_QUOTE_LENGTH ? text : `${cut(text, MAX_QUOTE_LENGTH)}${text.at(-1) ?? ''}`;
}

export function cut(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "a", "a and b", "a, b and c". After `most` items, the rest are counted. */
export function listOf(items: readonly string[], conjunction: 'and' | 'or' = 'and', most = Infinity): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${figure(items.length - most)} more`] : items;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

export function quoteAll(values: readonly Json[], conjunction: 'and' | 'or' = 'and'): string {
  return listOf(values.map(quote), conjunction, 12);
}

/** 20000 as "20,000", without the start-up cost of `Intl`. */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}

export function withArticle(type: string): string {
  if (type === 'null') return type;
  return `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The candidate that `word` is most likely a typo for, if one is close enough to say so. */
export function likelyMeant(word: string, candidates: readonly string[]): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_$ ]/g, '');
  const sorted = (text: string): string => [...text].sort().join('');
  const typed = letters(word);
  const close = candidates.filter((candidate) => {
    const meant = letters(candidate);
    if (Math.abs(typed.length - meant.length) > 2) return false;
    const edits = distance(typed, meant);
    // Short words are often similar: "time" is not a typo for "type", but "tpye" is.
    if (meant.length < 4) return edits === 0;
    return edits <= 1 || (edits === 2 && (meant.length >= 8 || sorted(typed) === sorted(meant)));
  });
  const away = (candidate: string): number => distance(word.toLowerCase(), candidate.toLowerCase());
  return close.sort((a, b) => away(a) - away(b))[0];
}

/** Splits a space-separated list of keywords or names. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
