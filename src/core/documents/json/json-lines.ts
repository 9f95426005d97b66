import type { Span } from '../../model/source-file.js';

/** The span of each JSON document: every line of JSON Lines, or else the whole text. */
export function documentSpans(name: string, text: string): Span[] {
  const lines = text.matchAll(/\S[^\r\n]*/g);
  const [first, second] = [lines.next().value?.[0], lines.next().value?.[0]];
  // JSON Lines is often saved under a .json name, so the content counts as well as the extension.
  const isLines =
    second !== undefined &&
    ((/^\{.*\}\s*$/s.test(first ?? '') && second.startsWith('{')) ||
      (/\.jsonl$/i.test(name) && !/^[{[]\s*$/.test(first ?? '')));
  if (!isLines) return [{ start: 0, end: text.length }];
  const spans: Span[] = [];
  // Joining files leaves their byte-order marks at the starts of lines.
  for (const { index, 0: line } of text.matchAll(/[^\r\n\ufeff][^\r\n]*/g))
    if (!/^\s*(?:$|\/\/)/.test(line)) spans.push({ start: index, end: index + line.length });
  return spans;
}
