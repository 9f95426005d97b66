import type { Path } from '../model/json/path.js';
import { Unparseable } from './faults.js';
import { parseJson } from './json/parse.js';
import { withRealCause } from './other-languages.js';
import { type ParsedText, type Span, type Syntax, type TextProblem } from '../model/document.js';

export interface ParseOptions {
  /** Keep the spelling of numbers and the order of keys such as "10". Needed to write, not to check. */
  exact?: boolean;
  /** Matches once in each tool, so that a YAML text with too many is refused before it is parsed. */
  toolMarker?: RegExp;
}

/** Parses JSON, JSON with comments, JSON Lines or YAML. The parsers load on first use, to keep start-up short. */
export async function parseText(name: string, text: string, options: ParseOptions = {}): Promise<ParsedText> {
  const syntax = syntaxOf(name, text);
  try {
    refuseDamagedText(text);
    if (syntax === 'yaml') return (await import('./yaml/parse.js')).parseYaml(text, options.toolMarker);
    return await parseJson(name, text, options);
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    return unparsed(text, withRealCause(error.problem, name, text), syntax);
  }
}

export function unparsed(text: string, problem: TextProblem, syntax: Syntax = 'json'): ParsedText {
  const locate = (paths: readonly Path[]): Promise<Span[]> => Promise.resolve(paths.map(() => problem.span));
  return { syntax, text, documents: undefined, problems: [problem], locate, comments: () => [] };
}

export function isYamlName(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

function syntaxOf(name: string, text: string): Syntax {
  if (isYamlName(name)) return 'yaml';
  return /\.json[cl]?$/i.test(name) || /^\s*[{[/]/.test(text) ? 'json' : 'yaml';
}

/** Names the real cause where a parser would only stumble over its first character. */
function refuseDamagedText(text: string): void {
  if (!/\S/.test(text)) throw new Unparseable('syntax-error', 'The file is empty.');
  const nul = text.indexOf('\0');
  if (nul >= 0) {
    const message =
      'The text is not UTF-8: it holds NUL bytes, as binary files and UTF-16 without a byte-order mark do. Save it as UTF-8.';
    throw new Unparseable('file-encoding', message, nul);
  }
  const conflict = text.includes('<<<<<<<') ? /^<{7}(?: .*)?$/m.exec(text) : null;
  if (conflict) {
    const message = 'The file holds merge-conflict markers. Resolve the conflict.';
    throw new Unparseable('syntax-error', message, conflict.index, conflict.index + conflict[0].length);
  }
}

/** For a finding about a file whose text is not at hand, or does not matter. */
export const NO_TEXT: ParsedText = {
  syntax: 'json',
  text: '',
  documents: undefined,
  problems: [],
  locate: () => Promise.resolve([]),
  comments: () => [],
};
