export interface TextChange {
  from: number;
  to: number;
  insert: string;
}

/**
 * The single replacement that turns a text into another. Keeping both ends preserves an editor's cursor and scroll
 * position.
 */
export function changeBetween(before: string, after: string): TextChange {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
