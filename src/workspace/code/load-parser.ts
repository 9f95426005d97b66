import type { Language, ProgramParser } from '../../core/documents/code/syntax/tree.js';

/** The parsers are large, so each is loaded only when a file needs it. */
export async function loadParser(language: Language): Promise<ProgramParser> {
  return language === 'python'
    ? (await import('../../core/documents/code/syntax/python/parse.js')).parsePython
    : (await import('../../core/documents/code/syntax/javascript/parse.js')).parseJavaScript;
}
