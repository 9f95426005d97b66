import type { SnippetLanguage } from '../../code/syntax/tree.js';
import type { DecodedText } from '../../documents/decode.js';
import type { ToolSet } from '../../model/tool-set.js';
import type { Certainty } from './detect-language.js';
import { isListWithoutBrackets, maskText } from './mask.js';
import { findMisreadings } from './misreadings.js';

/** Reads pasted Python or JavaScript. Undefined if it has no tools or does not parse, unless it was named. */
export function readSnippet(
  decoded: DecodedText,
  { language, certainty }: { language: SnippetLanguage; certainty: Certainty },
  read: (program: DecodedText) => ToolSet | undefined,
): ToolSet | undefined {
  const text = asProgram(decoded.text);
  const toolSet = read({ ...decoded, text });
  if (!toolSet) return undefined;
  const { document } = toolSet;
  const misreadings = findMisreadings(text, language, certainty).map((each) => ({ ...each, document }));
  return misreadings.some(({ atMost }) => atMost === undefined)
    ? { document, lists: [], diagnostics: misreadings }
    : { ...toolSet, diagnostics: [...misreadings, ...toolSet.diagnostics] };
}

/** Turns a part that was cut out of a program into a program. Every line stays where it is. */
function asProgram(text: string): string {
  if (isListWithoutBrackets(maskText(text))) return `[${text}\n]`;
  // Python refuses indented statements. Their indentation moves to their end, unless a string may span lines.
  const [, indent = ''] = /^(?:[ \t]*\r?\n)*([ \t]*)/.exec(text) ?? [];
  const statements = new RegExp(`^(${indent})(\\S.*)`, /"""|'''|`|\\\r?$/m.test(text) ? 'm' : 'gm');
  // A member of a request, `tools: […],`, becomes an assignment of the same length.
  return text
    .replace(statements, '$2$1')
    .replace(
      /^(\s*)(["']?)(\w+)\2:( *\[[^]*\])(,?)(\s*)$/,
      (_, lead: string, quote: string, key: string, list: string, comma: string, end: string) =>
        `${lead}${key.padEnd(key.length + 2 * quote.length)}=${list}${comma && ' '}${end}`,
    );
}
