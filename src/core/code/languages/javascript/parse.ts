import { parse, parseExpression, type ParserOptions, type ParserPlugin } from '@babel/parser';
import type { File } from '@babel/types';
import { messageOf } from '../../../model/errors.js';
import { syntaxFault } from '../../syntax/parser-support.js';
import type { ParsedText } from '../../syntax/tree.js';
import { spanOf, statements } from './translate.js';

/** A pasted object, which as a statement would be a block. */
const BARE_OBJECT = /^(?:\s|\/\/[^\n]*\n)*\{(?:\s|\/\/[^\n]*\n)*(?:["']|\.\.\.|[\w$]+\s*[:,])/;

/** The errors after which the parser can only guess. */
const FATAL_ERRORS = /^(Missing|Unterminated|UnexpectedToken$)/;

/** Parses TypeScript or JavaScript, or throws `Unparseable`. The file's name says whether `<` may open JSX. */
export function parseJavaScript(text: string, fileName: string): ParsedText {
  const isTypeScript = /\.[cm]?tsx?$/i.test(fileName);
  const plugins: ParserPlugin[] = ['typescript', 'decorators-legacy', 'decoratorAutoAccessors'];
  if (!/\.[cm]?ts$/i.test(fileName)) plugins.push('jsx');
  try {
    // Error recovery accepts invalid but unambiguous code, such as a name that is declared twice.
    const options: ParserOptions = {
      sourceType: 'module',
      errorRecovery: true,
      attachComment: false,
      plugins,
    };
    const parsed = BARE_OBJECT.test(text)
      ? parseExpression(text.replace(/[,;]\s*$/, ''), options)
      : parse(text, options);
    const fatal = parsed.errors?.find(({ reasonCode }) => FATAL_ERRORS.test(reasonCode));
    if (fatal) throw fatal as Error;
    const comments = ((parsed as File).comments ?? []).map(spanOf);
    return {
      body: statements(parsed.type === 'File' ? parsed.program.body : [parsed]),
      comments: () => comments,
    };
  } catch (error) {
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
    const offset = Math.min((error as { pos?: number }).pos ?? 0, text.trimEnd().length - 1);
    throw syntaxFault(isTypeScript ? 'TypeScript' : 'JavaScript', error, cause, Math.max(offset, 0));
  }
}
