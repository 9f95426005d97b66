import type { Finding } from '../../core/model/finding.js';

/** Advice that has a counterpart among the page's controls. */
const CONTROLS: readonly [RegExp, string][] = [
  [/`?--adapt`?(?: \(adapt: true in the config\))?(?= rewrites)/g, 'Adapt'],
  [/`check --fix`/g, 'Fix'],
  [/say so with --from [\w:-]+/g, 'choose it under From'],
  [/name the format with --from: [^.]*/g, 'choose the format under From'],
  [/--from or an override says which/g, 'From says which'],
  [/Rewrite it with "tooldef convert[^.]*/g, 'Set From to Auto-detect'],
];

const COMMAND_LINE =
  /(?<![\w-])--[a-z]|\b(?:the config|standard input|An output with|tooldef (?:check|convert|sync|init))\b/;
/** Quotes contain the user's own text, unless it is a command. */
const QUOTED = /"(?!tooldef )(?:[^"\\]|\\.)*"/g;
const SENTENCE = /(?:"(?:[^"\\]|\\.)*"|[^])+?(?:\.(?= |$)|$)/g;

/** The core's advice is written for the command line. Here a flag becomes its control, or is omitted. */
export function forPage(advice: string): string {
  const reworded = CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), advice);
  if (!needsCommandLine(reworded)) return reworded;
  const kept = (reworded.match(SENTENCE) ?? []).map(withoutCommandLine).join('').trim();
  return /--(?:module|command)\b/.test(reworded)
    ? `${kept} This page does not run code, but the command line can.`.trim()
    : kept;
}

export function findingForPage({ help, notes, ...finding }: Finding): Finding {
  return {
    ...finding,
    ...(help && { help: forPage(help) }),
    ...(notes && { notes: notes.map(forPage).filter(Boolean) }),
  };
}

function needsCommandLine(text: string): boolean {
  return COMMAND_LINE.test(text.replace(QUOTED, ''));
}

/** Of a sentence that offers a choice, the first alternative may still apply. */
function withoutCommandLine(sentence: string): string {
  if (!needsCommandLine(sentence)) return sentence;
  const [first = '', another] = sentence.split(', or ');
  return another === undefined || needsCommandLine(first) ? '' : `${first}.`;
}
