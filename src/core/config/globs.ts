import picomatch from 'picomatch';

export type Matcher = (path: string) => boolean;

/** A pattern as a plain path, and a glob for what is below that. */
export interface Pattern {
  base: string;
  /** Empty when the whole pattern is a plain path. */
  glob: string;
}

const ESCAPED = /\\([^\w.])/g;
/**
 * Parentheses alone are part of a name, as in a route group. With a `|`, or after an extglob operator, they are
 * alternatives.
 */
const GLOB_SYNTAX = /[*?[{]|[!+@]\(|\(.*\|/;

/** A name that `exists` is literal, even if it has brackets or braces. */
export function parsePattern(pattern: string, exists: Matcher): Pattern {
  const steps = pattern.split('/').filter((step) => step !== '' && step !== '.');
  const base: string[] = [];
  const pathOf = (names: string[]): string => (pattern.startsWith('/') ? '/' : '') + names.join('/');
  for (const [i, step] of steps.entries()) {
    if (step === '..' && base.length > 0 && base.at(-1) !== '..') base.pop();
    else if (!GLOB_SYNTAX.test(step.replace(ESCAPED, ''))) base.push(step.replace(ESCAPED, '$1'));
    else if (!step.includes('*') && exists(pathOf([...base, step]))) base.push(step);
    else return { base: pathOf(base), glob: steps.slice(i).join('/') };
  }
  return { base: pathOf(base), glob: '' };
}

/** The ways to read a glob, for picomatch: with its brackets and braces as syntax, and as part of a name. */
export function readingsOf(glob: string): string[] {
  const asSyntax = glob.replace(/(?<![\\!+@*?])\(([^()|]*)\)|(?<=(?:^|\/)\*)\(([^()|]*)\)/g, '\\($1$2\\)');
  const asName = glob.replace(/\\.|[()[\]{}|]/g, (text) => (text.length > 1 ? text : `\\${text}`));
  // Unescaped quotes would be read as the delimiters of a literal, and dropped.
  return [...new Set([asSyntax, asName])].map((reading) => reading.replace(/(?<!\\)"/g, '\\"'));
}

/** Matches paths, relative to a pattern's base, against its glob. */
export function globMatcher(glob: string): Matcher {
  const matches = picomatch(readingsOf(glob), { dot: true, nonegate: true });
  return (path) => matches(path);
}

/** Matches the folders, from a pattern's base, in which its glob could match something. */
export function folderMatcher(glob: string): Matcher {
  // Alternatives may contain slashes, so their depth is unknown.
  const steps = glob.replace(/[^/]*(\{[^}]*\/|\([^)]*\/).*/s, '**').split('/');
  const matchers = steps.map(globMatcher);
  const deep = steps.indexOf('**');
  return (path) => {
    const names = path.split('/');
    if (deep < 0 && names.length >= steps.length) return false;
    return names.slice(0, deep < 0 ? undefined : deep).every((name, i) => matchers[i]?.(name));
  };
}

/** A pattern such as `*.snap` selects files that discovery would skip because of their extension. */
export function namesExtension(pattern: string): boolean {
  return /[^/]\.[^/*]+$/.test(pattern);
}

/** A pattern that starts with `!` excludes matches. */
export function isException(pattern: string): boolean {
  return pattern.startsWith('!');
}

/** What the `!` patterns in a list exclude. */
export function exceptionsIn(patterns: readonly string[]): string[] {
  return patterns.filter(isException).map((pattern) => pattern.slice(1));
}

/** Matches paths with forward slashes. A pattern also matches all that is under it, unless `exactly` is set. */
export function matcherFor(patterns: readonly string[], exists: Matcher, { exactly = false } = {}): Matcher {
  const anyOf = (some: readonly string[]): Matcher => {
    const matchers = some.map((each) =>
      patternMatcher(parsePattern(each.replace(/^\/+/, ''), exists), exactly),
    );
    return (path) => matchers.some((matches) => matches(path));
  };
  const wanted = patterns.filter((pattern) => !isException(pattern));
  const unwanted = exceptionsIn(patterns);
  const isWanted = anyOf(wanted.length === 0 && unwanted.length > 0 ? ['**'] : wanted);
  const isUnwanted = anyOf(unwanted);
  return (path) => isWanted(path) && !isUnwanted(path);
}

function patternMatcher({ base, glob }: Pattern, exactly: boolean): Matcher {
  const prefix = base && `${base}/`;
  const globs = exactly ? [glob] : [glob, glob ? `${glob}/**` : '**'];
  const matchers = globs.filter(Boolean).map(globMatcher);
  const matchesBase = glob === '' || glob === '**';
  return (path) =>
    path === base
      ? matchesBase
      : path.startsWith(prefix) && matchers.some((matches) => matches(path.slice(prefix.length)));
}
