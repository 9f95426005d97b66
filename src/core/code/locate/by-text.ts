import type { SourceFile, SourceRange, Span } from '../../model/source-file.js';
import { isToken, tokenise, type Group, type Token } from './brackets.js';

/** Languages that have no parser here, and use C-style brackets, strings and comments. */
export const TEXT_EXTENSIONS = ['rs', 'java', 'kt', 'cs', 'swift', 'php', 'scala', 'dart'];

export interface TextMatch {
  tool: SourceRange;
  parameter(name: string): SourceRange | undefined;
}

/** The maximum distance from a name back to the call, annotation or attribute that makes it a tool. */
const MAX_MARKER_DISTANCE = 600;
const MARKED_FUNCTION = /(?:@|#\[|\[)(?:\w+(?:::|\.))*\w*tool\b(?:"(?:\\.|[^"\\])*"|[^{};"])*$/i;
const MARKED_NAME = /tool\w*(?:\W{1,12}(?:new|builder|name|id)\b){0,2}[\s(:=]*$/i;

/** Finds a tool in other languages, if exactly one place declares a tool with that name. */
export function findByText(all: readonly SourceFile[], name: string): TextMatch | undefined {
  const files = all.filter((file) =>
    TEXT_EXTENSIONS.some((extension) => file.name.endsWith(`.${extension}`)),
  );
  const spelling = new RegExp(normaliseName(name).replace(/\W/g, '.').split('').join('[-_]?'), 'i');
  const found = files.filter(({ text }) => spelling.test(text)).flatMap((file) => declarationsIn(file, name));
  const quoted = found.filter(({ isQuoted }) => isQuoted);
  const [only, another] = quoted.length > 0 ? quoted : found;
  if (!only || another) return undefined;
  const { file, token, list } = only;
  const scopes = (): [SourceFile, Group][] => [[file, list], ...structsIn(list, files)];
  return {
    tool: { file, span: spanOf(token) },
    parameter(wanted) {
      const places = scopes().flatMap(([inFile, group]) =>
        findDeclaredNames(group, wanted).map((each) => ({ file: inFile, span: spanOf(each) })),
      );
      return places.length === 1 ? places[0] : undefined;
    },
  };
}

interface Declaration {
  file: SourceFile;
  token: Token;
  isQuoted: boolean;
  /** The brackets that contain its parameters. */
  list: Group;
}

function declarationsIn(source: SourceFile, name: string): Declaration[] {
  const { tokens, comments } = tokenise(source.text);
  const file = { ...source, comments: () => comments };
  const before = ({ start }: Span): string =>
    file.text.slice(Math.max(start - MAX_MARKER_DISTANCE, 0), start);
  const all = flatten(tokens);
  // Its function is the next word with brackets that is not an annotation.
  const functionAfter = ({ end }: Span): Group | undefined =>
    all.find(({ token, next }) => token.start > end && isFunction(token, next, file.text))?.next as
      Group | undefined;

  return all.flatMap(({ token, next, group }): Declaration | [] => {
    if (token.kind === 'string' && token.text === name && group && MARKED_NAME.test(before(token))) {
      const list = (MARKED_FUNCTION.test(before(token)) && functionAfter(group)) || group;
      return { file, token, isQuoted: true, list };
    }
    const isNamed =
      token.kind === 'word' &&
      normaliseName(token.text) === normaliseName(name) &&
      isFunction(token, next, file.text);
    return isNamed && MARKED_FUNCTION.test(before(token))
      ? { file, token, isQuoted: false, list: next as Group }
      : [];
  });
}

/** A word before parentheses, after a type or a keyword such as `fn`. */
function isFunction(token: Token, next: Token | undefined, text: string): boolean {
  return (
    token.kind === 'word' && isToken(next, '(') && /[\w>?\]] $/.test(text.slice(token.start - 2, token.start))
  );
}

function flatten(tokens: readonly Token[], group?: Group): { token: Token; next?: Token; group?: Group }[] {
  return tokens.flatMap((token, i) => [
    { token, next: tokens[i + 1], group },
    ...(token.kind === 'group' ? flatten(token.tokens, token) : []),
  ]);
}

/** The Rust structs that a parameter list refers to, if their names are unique. */
function structsIn(list: Group, files: readonly SourceFile[]): [SourceFile, Group][] {
  const types = new Set(
    list.tokens.flatMap(({ kind, text }) => (kind === 'word' && /^[A-Z]/.test(text) ? text : [])),
  );
  return [...types].flatMap((type) => {
    const declaring = files.filter(({ text }) => text.includes(`struct ${type} {`));
    return (declaring.length === 1 ? declaring : []).flatMap((file): [SourceFile, Group][] => {
      const { tokens, comments } = tokenise(file.text);
      const body = flatten(tokens).find(
        ({ token, next }) => isToken(token, type) && isToken(next, '{'),
      )?.next;
      return body?.kind === 'group' ? [[{ ...file, comments: () => comments }, body]] : [];
    });
  });
}

/** Where a name is declared directly in a list: before its type, its default or the next parameter. */
function findDeclaredNames({ tokens }: Group, name: string): Token[] {
  const visible = tokens.filter((token) => !isToken(token, '\n'));
  return visible.filter((token, i) => {
    const isDeclared = !visible[i + 1] || [',', ':', '='].some((sign) => isToken(visible[i + 1], sign));
    const isTypeOrValue = [':', '='].some((sign) => isToken(visible[i - 1], sign));
    return (
      token.kind === 'word' &&
      normaliseName(token.text) === normaliseName(name) &&
      isDeclared &&
      !isTypeOrValue
    );
  });
}

/** Libraries change the case of names, as from `FindOrders` to `find_orders`. */
function normaliseName(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}

function spanOf({ start, end }: Span): Span {
  return { start, end };
}
