import { diffArrays } from 'diff';
import type { ChangeDetails, Words } from '../model/change.js';
import type { Json } from '../model/json/value.js';
import { quote } from '../model/text.js';
import { mapPair, type Pair } from './pair.js';

/** Above this many edits a text counts as rewritten, because finding the edits would be slow. */
const MAX_EDITS = 300;
/** Unchanged text of at most this length between two changes is coincidence, and would split a rewritten phrase. */
const MAX_COINCIDENT_LENGTH = 8;
/** A longer value would be cut in a message, perhaps before the part that changed. */
const MAX_QUOTED_LENGTH = 30;

/** A word or a symbol, with the space before it. In scripts without spaces each character is a word. */
const WORD = /\s*(?:(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}_'])+|\S)/gu;

type Wording = Pick<ChangeDetails, 'message' | 'words'>;

/** How a text that the model reads has changed. `subject` starts the message. */
export function textChange(subject: string, texts: Pair<string>): Wording {
  const words = wordDiff(texts);
  if (!words) return { message: `${subject} changed in white space only.` };
  const verb = texts.before === '' ? 'was added' : texts.after === '' ? 'was removed' : 'changed';
  return { message: `${subject} ${verb}.`, words };
}

/** How a value has changed: as a sentence if it is short, otherwise as a word diff. Null means no value. */
export function valueChange(subject: string, values: Pair<Json>): Wording {
  const { before, after } = mapPair(values, quote);
  if (Math.max(before.length, after.length) > MAX_QUOTED_LENGTH) {
    const asText = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));
    return textChange(
      subject,
      mapPair(values, (value) => asText(value ?? '')),
    );
  }
  if (values.before === null) return { message: `${subject} is now ${after}.` };
  return {
    message: `${subject} ${values.after === null ? `is no longer ${before}` : `changed from ${before} to ${after}`}.`,
  };
}

/** Undefined if no word differs. */
export function wordDiff(texts: Pair<string>): Words[] | undefined {
  const { before, after } = mapPair(texts, (text): string[] => ` ${text.trim()}`.match(WORD) ?? []);
  const comparator = (a: string, b: string): boolean => a.trimStart() === b.trimStart();
  const parts = diffArrays(before, after, { comparator, maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];

  const words: Words[] = [];
  let [removed, added] = ['', ''];
  const endChange = (): void => {
    if (removed) words.push({ text: removed, change: 'removed' });
    if (added) words.push({ text: added, change: 'added' });
    removed = added = '';
  };
  parts.forEach((part, i) => {
    const text = part.value.join('');
    const isChance = i > 0 && i < parts.length - 1 && text.length <= MAX_COINCIDENT_LENGTH;
    if (part.removed || part.added || isChance) {
      if (!part.added) removed += text;
      if (!part.removed) added += text;
    } else {
      endChange();
      words.push({ text });
    }
  });
  endChange();
  if (words[0]) words[0].text = words[0].text.trimStart();
  return words.some(({ change }) => change) ? words : undefined;
}
