import type { Language } from '../../core/documents/code/syntax/tree.js';
import type { DecodedText } from '../../core/documents/decode.js';
import { LIMITS } from '../../core/model/input-limits.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { CodeOptions } from '../../core/read/code/read-code.js';
import { isBuiltCode, mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { loadParser } from './load-parser.js';

/** The tools in a file of code. Unless it was named, no parser is loaded for a file that shows no marker. */
export async function loadCode(
  name: string,
  decoded: DecodedText,
  language: Language,
  options: CodeOptions,
): Promise<ToolSet | undefined> {
  const { text } = decoded;
  // A source's tools must not go missing in silence, so it is told why it cannot be read.
  const isReadable = (): boolean =>
    options.exact === true || (text.length <= LIMITS.codeBytes && !isBuiltCode(text));
  if (options.foundBy !== 'named' && !(mayHoldToolsInCode(text) && isReadable())) return undefined;
  const { readCode } = await import('../../core/read/code/read-code.js');
  return readCode(name, decoded, await loadParser(language), options);
}
