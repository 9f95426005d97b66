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
  const isWorthParsing = text.length <= LIMITS.codeBytes && mayHoldToolsInCode(text) && !isBuiltCode(text);
  if (options.foundBy !== 'named' && !isWorthParsing) return undefined;
  const { readCode } = await import('../../core/read/code/read-code.js');
  return readCode(name, decoded, await loadParser(language), options);
}
