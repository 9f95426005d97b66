import { languageOf } from '../../core/documents/code/syntax/language.js';
import { decode } from '../../core/documents/decode.js';
import { isDataName } from '../../core/documents/other-languages.js';
import type { ParseOptions } from '../../core/documents/parser.js';
import type { Input } from '../../core/pipeline/types.js';
import { withoutMarkdown } from '../../core/read/pasted.js';
import { readAnyText } from '../../core/read/read-any-text.js';
import { targetNamed } from '../../core/targets/registry.js';
import type { Inputs, Source } from '../state/settings.js';

const PASTE_NAME = 'input';

/** The editor's text as the command line would get it: from a file, or else from standard input. */
export function bytesOf({ text, name = PASTE_NAME }: Source): Uint8Array {
  return new TextEncoder().encode(isDataName(name) || languageOf(name) ? text : withoutMarkdown(text));
}

export function readInput(inputs: Inputs, { exact }: ParseOptions, bytes = bytesOf(inputs)): Input {
  const from = inputs.from === undefined ? undefined : targetNamed(inputs.from);
  const options = { foundBy: 'named', from: from?.format, exact } as const;
  return { toolSet: readAnyText(inputs.name ?? PASTE_NAME, decode(bytes), options), from };
}
