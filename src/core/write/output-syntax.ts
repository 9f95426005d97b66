import { isYamlName } from '../documents/parse-document.js';
import { quote } from '../model/text.js';

export type OutputSyntax = 'json' | 'yaml' | 'typescript' | 'python';

/** Source code that tooldef cannot write. JSON under such a name would not compile, or would export nothing. */
const OTHER_CODE =
  /\.(d\.[cm]?ts|[cm]?js|[jt]sx|py[iwx]|go|rs|java|kts?|scala|groovy|cs|fs|swift|php|rb|dart|exs?|lua|c|cc|cpp|h|hpp|zig|sh)$/i;

/** How an output is written, by the extension of its path. */
export function outputSyntaxOf(path: string): OutputSyntax {
  if (isYamlName(path)) return 'yaml';
  if (/\.[cm]?ts$/i.test(path)) return 'typescript';
  return /\.py$/i.test(path) ? 'python' : 'json';
}

/** A module always exports a plain list. */
export function isModulePath(path: string): boolean {
  return ['typescript', 'python'].includes(outputSyntaxOf(path));
}

/** Why no output can have this path, as a sentence. Undefined if one can. */
export function unwritableCode(path: string): string | undefined {
  const extension = OTHER_CODE.exec(path)?.[0];
  return (
    extension &&
    `tooldef cannot write ${quote(extension)} code. Use .ts or .py for a module, or load a .json file.`
  );
}
