/** About a second of backtracking at the very worst, and microseconds for real text. */
const MAX_WORK = 1e9;

/**
 * Whether a user's regular expression can be run on a text in bounded time. A repeated group or a back reference may
 * take exponential time. Otherwise each quantifier of an alternative multiplies the worst case by the text's length.
 */
export function isSafeToRun({ source }: RegExp, { length }: string): boolean {
  if (/\\[1-9k]/.test(source)) return false;
  const bare = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, 'a').replaceAll('(?', '(');
  if (/\)[*+{]/.test(bare)) return false;
  const alternatives = bare.includes('(') ? [bare] : bare.split('|');
  return alternatives.every((one) => {
    const occurrences = (signs: RegExp): number => one.match(signs)?.length ?? 0;
    return (length + 1) ** (occurrences(/[*+{]/g) + 1) * 2 ** occurrences(/[?|]/g) <= MAX_WORK;
  });
}
