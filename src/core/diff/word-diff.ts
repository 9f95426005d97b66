import { diffArrays } from 'diff';
import type { ChangeDetails, Words } from '../model/change.js';
import type { Pair } from './pair.js';

/** Past this many edits a text is as good as new, and finding them would take long. */
const MOST_EDITS = 300;

/** A word or a sign, with the space before it. In scripts without spaces each character is a word. */
const WORD = /\s*(?:(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}_'])+|\S)/gu;

/** How a text that the model reads has changed. `subject` starts the message. */
export function textChange(
  subject: string,
  { before, after }: Pair<string>,
): Pick<ChangeDetails, 'message' | 'words'> {
  const words = wordDiff(before, after);
  if (words.every(({ change }) => !change)) return { message: `${subject} changed in white space only.` };
  const verb = before === '' ? 'was added' : after === '' ? 'was removed' : 'changed';
  return { message: `${subject} ${verb}.`, words };
}

function wordDiff(before: string, after: string): Words[] {
  const split = (text: string): string[] => text.trim().match(WORD) ?? [];
  const [old, now] = [split(before), split(after)];
  const comparator = (a: string, b: string): boolean => a.trimStart() === b.trimStart();
  const parts = diffArrays(old, now, { comparator, maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  return parts
    .filter(({ value }) => value.length > 0)
    .map(({ value, added, removed }) => ({
      text: value.join(''),
      ...((added || removed) && { change: added ? 'added' : 'removed' }),
    }));
}
