import type { Language } from '../../core/documents/code/syntax/tree.js';
import type { DecodedText } from '../../core/documents/decode.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { CodeOptions } from '../../core/read/code/read-code.js';
import { mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { isSkippedCode, skippedCode } from '../../core/read/skipped-code.js';
import { loadParser } from './load-parser.js';

/** The tools in a file of code. Unless it was named, no parser is loaded for a file that shows no marker. */
export async function loadCode(
  name: string,
  decoded: DecodedText,
  language: Language,
  options: CodeOptions,
): Promise<ToolSet | undefined> {
  const { text } = decoded;
  if (options.foundBy !== 'named') {
    if (!mayHoldToolsInCode(text)) return undefined;
    // A source's tools must not go missing, so it is read, or told why it cannot be.
    if (!options.exact && isSkippedCode(name, decoded, options.foundBy)) return skippedCode(name, text);
  }
  const { readCode } = await import('../../core/read/code/read-code.js');
  return readCode(name, decoded, await loadParser(language), options);
}
