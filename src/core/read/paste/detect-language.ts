import type { SnippetLanguage } from '../../code/syntax/tree.js';
import { syntaxOf } from '../../documents/parse-document.js';
import type { Syntax } from '../../documents/parser.js';
import { LIMITS } from '../../model/input-limits.js';
import { afterFirstBrackets, FILLER, isListWithoutBrackets, maskText } from './mask.js';

/**
 * How sure the choice between Python and JavaScript is. Only a statement such as `const` or `def` makes it certain:
 * a literal alone may be JSON or YAML with a mistake in it.
 */
export type Certainty = 'certain' | 'likely' | 'unknown';

export type PasteLanguage =
  { language: Syntax; certainty?: never } | { language: SnippetLanguage; certainty: Certainty };

// All patterns here match the masked text.

const STATEMENTS: Record<SnippetLanguage, RegExp> = {
  javascript:
    /^[ \t]*(?:export\s|(?:const|let|var) +[\w${[]|import\b[^\n]*["'{]|(?:async +)?function\b|module\.exports\b)/m,
  python: /^[ \t]*(?:(?:async +)?def \w+|from [\w.]+ import\b|import [\w., ]+\r?$|class \w+(?:\(.*\))?:)/m,
};

const PYTHON_CONSTANT = /[:,=[(][\s#]*(?:True|False|None)\b/;
const PYTHON_COMMENT = /(?:^|[\s,[{])#/;
const JSON_CONSTANT = /\b(?:true|false|null)\b/;
const BARE_KEY = /[{,][\s/]*[A-Za-z_$][\w$]*\s*:/;
/** A raw or formatted string, unpacking, or strings that are joined inside parentheses. */
const PYTHON_EXPRESSION = new RegExp(String.raw`\b[rf]["']|\*\*\w|\(\s*["']${FILLER}*["']\s+["']`);
const JAVASCRIPT_EXPRESSION = /`|=>|\.\.\.[\w$([{]|\bnew +\w|\bas const\b|\bsatisfies\b/;

const SIGNS: Record<SnippetLanguage, readonly RegExp[]> = {
  javascript: [JSON_CONSTANT, BARE_KEY, JAVASCRIPT_EXPRESSION, /\/ /, /;\s*$/, /\bundefined\b/],
  python: [PYTHON_CONSTANT, PYTHON_EXPRESSION, PYTHON_COMMENT, /[(,]\s*\w+=[^=>]/, /^[ \t]*@/m],
};

/** What both languages have and JSON lacks: a call, joined strings, or the comma after a part of a longer text. */
const EXPRESSION = /[:,[]\s*[\w.]*\(|["']\s*\+|[\]}]\s*[,;]\s*$/;
const ASSIGNMENT = /^[ \t]*[\w.]+ *(?:: *[\w.]+(?:\[[^\n=]*)? *)?= *\S/m;
const CALL = /^[ \t]*(?:@|await |return )?[\w$.]+(?:<.*>)?\(/m;

const LIST_MEMBER = new RegExp(String.raw`^(?:\w+|["']${FILLER}+["']): *\[`);
const YAML_START = new RegExp(
  String.raw`^(?:-(?:\s|--)|%YAML|(?!try:)(?:[\w$.-]+|["']${FILLER}+["']) *:(?! *[\w.]+(?:\[[^\n=]*)? *= *[[{(\w]))`,
);

/**
 * Detects the language of a text that has no file extension. This uses only the text, and never which parser accepts
 * it: Python and JavaScript accept many JSON mistakes, and give them another meaning.
 */
export function detectLanguage(text: string): PasteLanguage {
  // Longer code is not read anyway.
  const masked = maskText(text.slice(0, LIMITS.codeBytes));
  const body = masked.replace(/^[\s#/]+/, '');
  const asData = { language: syntaxOf('', text) };
  if (/^[[{]/.test(body)) return isJson(body, masked, text) ? asData : codeLanguage(masked, text);
  if (isOneMember(body)) return isFlowYaml(masked, text) ? asData : codeLanguage(masked, text);
  if (YAML_START.test(body) || !/[[{(]/.test(body)) return asData;
  const isCode = [STATEMENTS.javascript, STATEMENTS.python, ASSIGNMENT, CALL].some((sign) => sign.test(body));
  return isCode ? codeLanguage(masked, text) : asData;
}

/** A literal whose first key has double quotes is JSON, valid or not, unless it has syntax that only code has. */
function isJson(body: string, masked: string, text: string): boolean {
  if (!/^[\s#/[{]*(?:["\]}]|$)/.test(body)) {
    // Code starts with a single quote, a bare key, a call or a spread. Anything else is a mistake in JSON.
    return !/^[\s#/[{]*(?:'|[\w$.]+\s*[:(,\]]|\.\.\.|\*\*)/.test(body);
  }
  if (EXPRESSION.test(body) || JAVASCRIPT_EXPRESSION.test(body) || isListWithoutBrackets(body)) return false;
  const showsPython =
    PYTHON_CONSTANT.test(body) ||
    PYTHON_EXPRESSION.test(body) ||
    PYTHON_COMMENT.test(masked) ||
    hasTripleQuotes(masked, text);
  return !showsPython || JSON_CONSTANT.test(body);
}

/** Whether the whole text is one member of a request, as in `tools: […]`. */
function isOneMember(body: string): boolean {
  return LIST_MEMBER.test(body) && /^[\s,#/]*$/.test(afterFirstBrackets(body) ?? 'open');
}

/** YAML accepts most literals, but reads a variable, `None` or a `//` comment as text, and `'\n'` as two characters. */
function isFlowYaml(masked: string, text: string): boolean {
  const bareValues = masked.match(/: +(?!(?:true|false|null)\b)[A-Za-z_$]/g)?.length ?? 0;
  const quotedValues = masked.match(/: *["'`]/g)?.length ?? 0;
  if (/\btype: +object\b/.test(masked) || bareValues > quotedValues) return true;
  const hasEscape = [...masked.matchAll(new RegExp(`'${FILLER}+'`, 'g'))].some(({ index, 0: string }) =>
    text.slice(index, index + string.length).includes('\\'),
  );
  const showsCode = [EXPRESSION, JAVASCRIPT_EXPRESSION, /\/ /, /[\s:,[]0\d/].some((sign) =>
    sign.test(masked),
  );
  return bareValues === 0 && !hasEscape && !showsCode;
}

function codeLanguage(masked: string, text: string): PasteLanguage {
  for (const language of ['javascript', 'python'] as const)
    if (STATEMENTS[language].test(masked)) return { language, certainty: 'certain' };
  const count = (language: SnippetLanguage): number =>
    SIGNS[language].filter((sign) => sign.test(masked)).length;
  const lead = count('python') + Number(hasTripleQuotes(masked, text)) - count('javascript');
  if (lead !== 0) return { language: lead > 0 ? 'python' : 'javascript', certainty: 'likely' };
  // JavaScript declares its variables.
  if (ASSIGNMENT.test(masked)) return { language: 'python', certainty: 'likely' };
  // JavaScript reads JSON's strings as JSON does.
  return { language: masked.includes("'") ? 'python' : 'javascript', certainty: 'unknown' };
}

function hasTripleQuotes(masked: string, text: string): boolean {
  return [...text.matchAll(/"""|'''/g)].some(({ index, 0: quotes }) =>
    masked.startsWith(quotes.charAt(0) + FILLER, index),
  );
}
