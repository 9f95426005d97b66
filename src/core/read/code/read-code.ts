import type { Program, ProgramParser } from '../../documents/code/syntax/tree.js';
import type { DecodedText } from '../../documents/decode.js';
import { nestedTooDeeply, Unparseable } from '../../documents/faults.js';
import { refuseDamagedText } from '../../documents/parse.js';
import type { ParseOptions } from '../../documents/parser.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { emptyDocument } from '../../model/document.js';
import { LIMITS } from '../../model/input-limits.js';
import { FILE_START } from '../../model/source-file.js';
import { quote } from '../../model/text.js';
import { toPointer } from '../../model/json/path.js';
import { failedToolSet, toolsOf, type ToolSet } from '../../model/tool-set.js';
import { readToolSet, type ReadOptions } from '../read-tool-set.js';
import { unparsedCode } from '../skipped-code.js';
import { documentOfLiteral, documentOfTools, type CodeDocument } from './code-document.js';

export type CodeOptions = ReadOptions & ParseOptions & { isPasted?: boolean };

/**
 * Reads the tools in a file of code. Undefined if it has none, unless it was named. With `exact`
 * they are read to be converted, and a file that cannot be read is an error.
 */
export function readCode(
  name: string,
  decoded: DecodedText,
  parse: ProgramParser,
  options: CodeOptions,
): ToolSet | undefined {
  try {
    return toolSetOf(
      parseCode(name, decoded, parse, { isPasted: options.isPasted ?? false, exact: options.exact }),
      options,
    );
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    return options.foundBy === 'named' || options.exact
      ? failedToolSet(emptyDocument(name, decoded.text), error.diagnostic)
      : unparsedCode(name, decoded.text, error.diagnostic);
  }
}

/** Parses code into a document, or throws `Unparseable`. */
export function parseCode(
  name: string,
  { text, diagnostic, isTooLarge }: DecodedText,
  parse: ProgramParser,
  { isPasted, exact = false }: { isPasted: boolean } & ParseOptions,
): CodeDocument {
  if (isTooLarge || text.length > LIMITS.codeBytes) {
    const message = `Larger than ${LIMITS.codeBytes / 2 ** 20} MiB, which is tooldef's limit for a file of code.`;
    throw new Unparseable('limit-exceeded', message);
  }
  if (diagnostic && exact) throw new Unparseable(diagnostic.rule, diagnostic.message, diagnostic.span?.start);
  const program = programOf(name, text, parse);
  try {
    // What is handed over is taken at its word. In a program, other code may complete a literal.
    const literal = isPasted || exact ? documentOfLiteral(name, program) : undefined;
    if (literal && literal.document.unknownParts?.length === 0) return literal;
    const found = documentOfTools(name, program, exact);
    return literal && found.document.values?.length === 0 && found.unread.length === 0 ? literal : found;
  } catch (error) {
    throw error instanceof RangeError ? nestedTooDeeply() : error;
  }
}

function programOf(name: string, text: string, parse: ProgramParser): Program {
  try {
    return parse(text, name);
  } catch (error) {
    // Only now, since a string in sound code may hold conflict markers.
    refuseDamagedText(text);
    throw error;
  }
}

export function toolSetOf(code: CodeDocument, options: CodeOptions): ToolSet | undefined {
  const { document, unread } = code;
  if (document.values?.length) {
    const toolSet = readToolSet({ document, diagnostics: options.exact ? lossesIn(code) : [] }, options);
    for (const { origin } of toolSet && !options.from ? toolsOf(toolSet) : [])
      origin.route = {
        doubt: code.doubts?.get(
          toPointer(origin.path.slice(0, document.values.every(Array.isArray) ? 2 : 1)),
        ),
      };
    if (toolSet) return { ...toolSet, unread };
  }
  if (unread.length > 0) return { document, lists: [], diagnostics: [], unread };
  if (options.foundBy !== 'named') return undefined;
  return failedToolSet(document, {
    rule: 'no-tools',
    message: 'No tool definitions were found in this code.',
    help: 'If it builds its tools when it runs, check them with --module, --server or --command.',
    span: FILE_START,
  });
}

function lossesIn({ document, leftOut }: CodeDocument): Diagnostic[] {
  return leftOut.map(([key, { key: place }]) => ({
    rule: 'unknown-part',
    atMost: 'notice',
    document,
    at: [],
    span: { start: place.start, end: place.end },
    message: `${quote(key)} is taken to be for the program and not for the model, so it is not converted.`,
  }));
}
