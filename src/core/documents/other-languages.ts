import { FILE_START } from '../model/source-file.js';
import { codeBlocksIn } from './markdown.js';
import type { TextDiagnostic } from './parser.js';

const DATA_NAME = /\.(?:json[cl]?|ya?ml)$/i;
const CODE_NAME = /\.(?:go|rs|java|kts?|scala|cs|fs|rb|php|swift|dart|exs?|lua|c|cc|cpp|h|hpp|sh|ps1)$/i;
/** How a line starts in common languages, and never in JSON or at the top of a tool file in YAML. */
const CODE_LINE =
  /^(?:#!\/|<\?php|(?:import|export|package|using|use|const|let|var|def|func|fn|pub|public|class) +[\w{(*"']|from [\w.]+ import |[\w.]+ *:?= *[[{])/m;

export function isDataName(name: string): boolean {
  return DATA_NAME.test(name);
}

/** Whether the name is that of code in a language that tooldef does not read. */
export function isOtherLanguageName(name: string): boolean {
  return CODE_NAME.test(name);
}

/** A parser's error does not help if the text is Markdown or code, so this reports the language instead. */
export function withRealCause(diagnostic: TextDiagnostic, name: string, text: string): TextDiagnostic {
  if (diagnostic.rule !== 'syntax-error') return diagnostic;
  const [block] = codeBlocksIn(text);
  if (block?.lead === '' && !CODE_NAME.test(name)) {
    const message = 'This is a Markdown fence, not JSON or YAML.';
    const help = 'Remove it and the text around it, or pass the file on standard input.';
    return { ...diagnostic, message, help, span: block.fence };
  }
  if (!CODE_NAME.test(name) && (DATA_NAME.test(name) || !CODE_LINE.test(text))) return diagnostic;
  const message = 'This is source code, not JSON or YAML.';
  const help =
    'Have a program print its tools as JSON, and pass that program to --command or pipe its output in.';
  return { ...diagnostic, message, help, span: FILE_START };
}
