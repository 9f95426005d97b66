import type { Language, Program } from '../../core/documents/code/syntax/tree.js';

export type Parser = (text: string, fileName: string) => Program;

/** The parsers are large, so each is loaded only when a file needs it. */
export async function loadParser(language: Language): Promise<Parser> {
  return language === 'python'
    ? (await import('../../core/documents/code/syntax/python/parse.js')).parsePython
    : (await import('../../core/documents/code/syntax/javascript/parse.js')).parseJavaScript;
}
