import { distance } from 'fastest-levenshtein';
import { own } from './json/value.js';
import { listOf, quote, quoteAll, words } from './text.js';

/** Common wrong names, and the names that they mean. */
const OTHER_NAMES: [typed: string, meant: string][] = [
  ['claude', 'anthropic'],
  ['openai gpt chatgpt azure azure-openai', 'openai-chat openai-responses'],
  ['chat chat-completions', 'openai-chat'],
  ['responses', 'openai-responses'],
  ['google genai google-genai vertex vertex-ai', 'gemini-declarations gemini'],
  ['aws amazon aws-bedrock amazon-bedrock converse', 'bedrock'],
  ['grok', 'xai'],
  ['kimi', 'moonshot'],
  ['copilot', 'vscode'],
  ['lint validate', 'check'],
  ['generate', 'sync'],
  ['ignore', 'exclude'],
  ['--to', '--target'],
  ['--target', '--to'],
  ['--dry-run', '--check'],
];

/** Names that are misleading without an explanation. */
const MEANINGS: Record<string, string> = {
  gemini: 'Interactions API',
  'gemini-declarations': 'generateContent',
};

const MIN_PREFIX_LENGTH = 3;
const MAX_SUGGESTIONS = 2;

/** Says that a name does not exist, with a suggestion if there is a good one. */
export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const meant = suggestionsFor(name, known);
  return `Unknown ${kind} ${quote(name)}.${meant.length > 0 ? ` Did you mean ${quoteAll(meant, 'or')}?` : ''}`;
}

/** A name as it is shown in a list of choices. */
export function asChoice(name: string): string {
  const meaning = own(MEANINGS, name);
  return meaning ? `${name} (${meaning})` : name;
}

export function listOfChoices(names: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return listOf(names.map(asChoice), conjunction);
}

function suggestionsFor(name: string, known: readonly string[]): string[] {
  const [base = '', variant] = name.split(':');
  const otherNamesWhere = (matches: (other: string) => boolean): string[] =>
    OTHER_NAMES.filter(([typed]) => words(typed).some(matches))
      .flatMap(([, meant]) => words(meant))
      .map((meant) => (known.includes(`${meant}:${variant}`) ? `${meant}:${variant}` : meant))
      .filter((meant) => known.includes(meant));
  const attempts = [
    otherNamesWhere((other) => letters(other) === letters(base)),
    known
      .filter((each) => isSlipFor(name, each))
      .sort((a, b) => editsBetween(name, a) - editsBetween(name, b))
      .slice(0, 1),
    known.filter((each) => !each.includes(':') && isStartOf(name, each)),
    otherNamesWhere((other) => other.length > 4 && isSlipFor(base, other)),
  ];
  return attempts.find(({ length }) => length > 0 && length <= MAX_SUGGESTIONS) ?? [];
}

const letters = (name: string): string => name.toLowerCase().replace(/[-_:. ]/g, '');
const editsBetween = (a: string, b: string): number => distance(letters(a), letters(b));

function isStartOf(typed: string, name: string): boolean {
  return letters(typed).length >= MIN_PREFIX_LENGTH && letters(name).startsWith(letters(typed));
}

/** One wrong letter in a short name, up to three in a long one, or two letters swapped. */
function isSlipFor(typed: string, name: string): boolean {
  const sorted = (text: string): string => [...letters(text)].sort().join('');
  // Many names share a variant suffix, so it does not increase the allowed number of edits.
  const { length } = letters(name.split(':')[0] ?? '');
  const allowed = [3, 8, 16].filter((least) => length >= least).length;
  const edits = editsBetween(typed, name);
  return edits <= allowed || (edits === 2 && sorted(typed) === sorted(name));
}
