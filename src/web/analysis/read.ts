import { bundleToolSet } from '../../core/transform/bundle/bundle.js';
import { languageOf } from '../../core/code/syntax/language.js';
import { decode } from '../../core/documents/decode.js';
import { isDataName } from '../../core/documents/other-languages.js';
import type { Input } from '../../core/pipeline/types.js';
import { chooseReader } from '../../core/read/choose-reader.js';
import { withoutMarkdown } from '../../core/read/paste/markdown.js';
import { readAnyText } from '../../core/read/read-any-text.js';
import { targetNamed } from '../../core/targets/registry.js';
import type { Reading, Source } from '../state/settings.js';
import type { InputSyntax } from '../state/syntax.js';

const PASTE_NAME = 'input';

/** The editor's text as the command line would get it: from a file, or else from standard input. */
export function encodeSource({ text, name = PASTE_NAME }: Source): Uint8Array {
  return new TextEncoder().encode(isDataName(name) || languageOf(name) ? text : withoutMarkdown(text));
}

/** The language that `readPageInput` reads the text as. */
export function languageOfInput(source: Source, bytes = encodeSource(source)): InputSyntax {
  return chooseReader(source.name ?? PASTE_NAME, decode(bytes).text, 'named').language;
}

/**
 * The tools, with their shared definitions copied in. Only writing needs exact values, and reports a reference to
 * another file. Checking leaves that to the rules, because some targets accept it.
 */
export function readPageInput(
  inputs: Reading,
  purpose: 'check' | 'write',
  bytes = encodeSource(inputs),
): Input {
  const from = inputs.from === undefined ? undefined : targetNamed(inputs.from);
  const exact = purpose === 'write';
  const options = { foundBy: 'named', from: from?.format, exact } as const;
  const toolSet = readAnyText(inputs.name ?? PASTE_NAME, decode(bytes), options);
  return { toolSet: bundleToolSet(toolSet, exact ? () => 'this page cannot open' : undefined), from };
}
