import { parse, type ParserPlugin } from '@babel/parser';
import { messageOf } from '../../../../model/errors.js';
import { syntaxFault } from '../parser-support.js';
import { toProgram } from '../program.js';
import type { Program } from '../tree.js';
import { spanOf, statements } from './translate.js';

/** Parses TypeScript or JavaScript, or throws `Unparseable`. The file's name says whether `<` may open JSX. */
export function parseJavaScript(text: string, fileName: string): Program {
  const isTypeScript = /\.[cm]?tsx?$/i.test(fileName);
  const plugins: ParserPlugin[] = ['typescript', 'decorators-legacy', 'decoratorAutoAccessors'];
  if (!/\.[cm]?ts$/i.test(fileName)) plugins.push('jsx');
  try {
    // Recovery passes over what a compiler would refuse but that still has one reading, such as a name declared twice.
    const file = parse(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins });
    const misread = file.errors?.find(({ reasonCode }) =>
      /^(Missing|Unterminated|UnexpectedToken$)/.test(reasonCode),
    );
    if (misread) throw misread as Error;
    const comments = (file.comments ?? []).map(spanOf);
    const body = statements(file.program.body);
    return toProgram('javascript', text, { kind: 'block', start: 0, end: text.length, body }, () => comments);
  } catch (error) {
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
    const offset = Math.min((error as { pos?: number }).pos ?? 0, text.trimEnd().length - 1);
    throw syntaxFault(isTypeScript ? 'TypeScript' : 'JavaScript', error, cause, Math.max(offset, 0));
  }
}
