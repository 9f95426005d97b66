import type { Language, ProgramParser } from '../../documents/code/syntax/tree.js';
import type { DecodedText } from '../../documents/decode.js';
import { Unparseable } from '../../documents/faults.js';
import { emptyDocument } from '../../model/document.js';
import { failedToolSet, type ToolSet } from '../../model/tool-set.js';
import type { CodeDocument } from './code-document.js';
import { parseCode, toolSetOf, type CodeOptions } from './read-code.js';

/** What only code has: an assignment, or outside double quotes a single quote, a bare key or Python's constants. */
const STATEMENT =
  /^[ \t]*(?:(?:export +)?(?:const|let|var) +[\w$]+|export default |[\w.]+ *(?:: *[\w.]+\[[^\n=]*)?= *[[{(\w])/m;
const LITERAL = /['`]|[{,]\s*[A-Za-z_$][\w$]*\s*:|\b(?:True|False|None)\b/;
const PYTHON = /[:=] *(?:True|False|None)\s*[,})]|^(?:def|from \S+ import) /m;

/**
 * Reads a text that is no JSON or YAML as a Python or JavaScript snippet. Undefined if it is neither, so that what
 * was said of it as JSON or YAML stands.
 */
export function readPasted(
  name: string,
  decoded: DecodedText,
  { javascript, python }: Record<Language, ProgramParser>,
  options: CodeOptions,
): ToolSet | undefined {
  const { text, isTooLarge } = decoded;
  if (isTooLarge) return undefined;
  const isPython = PYTHON.test(text);
  const readings: CodeDocument[] = [];
  const faults: Unparseable[] = [];
  for (const parse of isPython ? [python, javascript] : [javascript, python]) {
    try {
      readings.push(
        parseCode(name, { ...decoded, text: standingAlone(text) }, parse, {
          isPasted: true,
          exact: options.exact,
        }),
      );
    } catch (error) {
      if (!(error instanceof Unparseable)) throw error;
      faults.push(error);
    }
  }
  // Each language takes the other's `True` or bare keys for variables, so the right one leaves least unknown.
  const [best] = readings.filter(holdsSomething).sort((a, b) => unknownsIn(a) - unknownsIn(b));
  if (best) return toolSetOf(best, options);

  const isCode =
    STATEMENT.test(text) ||
    (/^\s*[[{]/.test(text) && LITERAL.test(text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*/g, '')));
  if (!isCode || options.foundBy !== 'named') return undefined;
  if (readings[0]) return toolSetOf(readings[0], options);
  // Without a sign of Python, the parser that got further is the one that it was written for.
  const reach = ({ diagnostic }: Unparseable): number => diagnostic.span?.start ?? 0;
  const [fault] = isPython ? faults : faults.sort((a, b) => reach(b) - reach(a));
  return fault && failedToolSet(emptyDocument(name, text), fault.diagnostic);
}

/** A part cut out of a program as a program of its own. Every line stays where it is. */
function standingAlone(text: string): string {
  // Python refuses indented statements. Their indentation moves to their end, unless a string may span lines.
  const [, indent = ''] = /^(?:[ \t]*\r?\n)*([ \t]*)/.exec(text) ?? [];
  const statements = new RegExp(`^(${indent})(\\S.*)`, /"""|'''|`|\\$/m.test(text) ? 'm' : 'gm');
  // A member of a request, `tools: […],`, becomes an assignment.
  return text
    .replace(statements, '$2$1')
    .replace(/^(\s*(?:tools|functions)):( *\[[^]*\]),(\s*)$/, '$1=$2 $3');
}

function holdsSomething({ document, unread }: CodeDocument): boolean {
  return (document.values?.length ?? 0) + unread.length > 0;
}

function unknownsIn({ document }: CodeDocument): number {
  return document.unknownParts?.length ?? 0;
}
