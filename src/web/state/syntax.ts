import { codeBlocksIn, onlyBlock } from '../../core/documents/markdown.js';
import { chooseReader, type Reader } from '../../core/read/choose-reader.js';
import type { Source } from './settings.js';

export type InputSyntax = Reader['language'];

export const LANGUAGE_NAMES: Record<InputSyntax, string> = {
  json: 'JSON',
  yaml: 'YAML',
  javascript: 'JavaScript',
  python: 'Python',
};

/** How much of a text's start is enough to choose its colours. */
export const SAMPLE_LENGTH = 4000;

/** The language of a text, or of its first code block. */
export function guessSyntax({ name = '', text }: Source): InputSyntax {
  const [block] = codeBlocksIn(text);
  return chooseReader(name, block?.lead === '' ? onlyBlock(text, block) : text, 'named').language;
}
