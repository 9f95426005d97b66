import type { Language, ProgramParser } from '../../documents/code/syntax/tree.js';
import type { DecodedText } from '../../documents/decode.js';
import { Unparseable } from '../../documents/faults.js';
import { emptyDocument } from '../../model/document.js';
import { failedToolSet, type ToolSet } from '../../model/tool-set.js';
import { parseCode, toolSetOf, type CodeOptions } from '../code/read-code.js';
import type { Certainty } from './detect-language.js';
import { isListWithoutBrackets, maskText } from './mask.js';
import { findMisreadings } from './misreadings.js';

/** Reads pasted Python or JavaScript. Undefined if it has no tools or does not parse, unless it was named. */
export function readSnippet(
  name: string,
  decoded: DecodedText,
  { language, certainty, parse }: { language: Language; certainty: Certainty; parse: ProgramParser },
  options: CodeOptions,
): ToolSet | undefined {
  const text = asProgram(decoded.text);
  let toolSet: ToolSet | undefined;
  try {
    const code = parseCode(name, { ...decoded, text }, parse, { isPasted: true, exact: options.exact });
    toolSet = toolSetOf(code, options);
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    return options.foundBy === 'named'
      ? failedToolSet(emptyDocument(name, text), error.diagnostic)
      : undefined;
  }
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
