// What a path says about a file: whether it is the project's own code, a test, or built or vendored code.

/**
 * `maybe-test` is a name that tests and tools both have, such as `run-test.ts`: its content decides.
 * `external` is built output or vendored code.
 */
export type FileRole = 'source' | 'maybe-test' | 'test' | 'external';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');
const folder = (names: string): string => `(?:^|/)(?:${names})/`;
const SCRIPT = String.raw`\.[cm]?[jt]sx?$`;

/** A directory of tools names its entries after what they do, which may be to build, test or mock something. */
const NOT_IN_TOOLS = '(?<!(?:^|/)(?:tools?|toolsets?)/[^/]*/?)';

const TEST_SUPPORT = 'utils?|utilities|helpers?|data|fixtures?|support|servers?|cases?|apps?|projects?|files';
const TEST = anyOf(
  folder(
    `(?:[^/]*[-_.])?tests|__(?!init|main)\\w+__|e2e|fixtures?|mocks|test(?:data|utils?|helpers?)|tests?[-_](?:${TEST_SUPPORT})`,
  ),
  folder('test|spec|mock') + NOT_IN_TOOLS,
  String.raw`_test\.(?:go|rs)$`,
  String.raw`(?:^|/)conftest\.py$`,
  String.raw`\.(?:(?:vi)?test|(?:e2e-)?spec|e2e|cy|eval|stories|mocks?|fixtures?)(?:-d)?${SCRIPT}`,
  String.raw`(?:^|[-_/])(?:mocks?|fixtures?)${SCRIPT}${NOT_IN_TOOLS}`,
);
const MAYBE_TEST = anyOf(
  folder('(?:[^/]*[-_.])?test|test[-_][^/]*|specs?|mock'),
  String.raw`(?:^|/)(?:test_[^/]*|[^/]*_test|tests?)\.py$`,
  String.raw`(?:^|[-_/])(?:(?:vi)?test|spec|e2e|cy|mocks?|fixtures?)(?:-d)?${SCRIPT}`,
);

const EXTERNAL = anyOf(
  folder(String.raw`dist|\.(?:next|nuxt|output|svelte-kit|wrangler)`),
  folder(String.raw`_?vendor(?:ed)?|third[-_]?party|site-packages|\.?venv|\.tox|\.yarn|bower_components`),
  // Only a compiler's output counts here: these are also ordinary names for source directories.
  String.raw`${folder('build|out|coverage')}${NOT_IN_TOOLS}(?<!(?:^|/)src/.*).*\.[cm]?js$`,
  String.raw`(?:^|/)build/(?:lib|bdist)[^/]*/.*\.py$`,
  String.raw`\.(?:d|min|bundle)${SCRIPT}`,
);

export function roleOf(path: string): FileRole {
  if (TEST.test(path)) return 'test';
  if (EXTERNAL.test(path)) return 'external';
  return MAYBE_TEST.test(path) ? 'maybe-test' : 'source';
}

/** Whether a search skips a file without a finding. Tests contain broken tools on purpose. */
export function isTestOrExternal(path: string): boolean {
  return ['test', 'external'].includes(roleOf(path));
}

const TEST_CODE = [
  /^[ \t]*(?:await |Deno\.|t\.)?(?:describe|it|test|suite)(?:\.\w+)*\(\s*["'`[]/m,
  /(?:from |require\()["'](?:vitest|@jest\/globals|(?:node|bun):test|(?:node:)?assert(?:\/strict)?|mocha|chai|ava|tap|@playwright\/test)["']/,
  /^(?:import|from) (?:pytest|unittest)\b/m,
  // A test function has no decorator that makes it a tool.
  /^[ \t]*(?:async )?def test_(?<!@[^\n]*\n[^\n]*)/m,
  /^[ \t]*(?:@Test\b|\[(?:Fact|Test|TestMethod)\])/m,
];

/** Whether a text is written for a test runner. This decides the role of a `maybe-test` file. */
export function isTestCode(text: string): boolean {
  return TEST_CODE.some((pattern) => pattern.test(text));
}

const MAX_AVERAGE_LINE_LENGTH = 1000;
/** A shorter file is not a bundle, however it is laid out. */
const MIN_BUNDLE_SIZE = 30_000;

/** How a JavaScript file was produced, if a program wrote it. */
export function builtKindOf(name: string, text: string): 'minified' | 'compiled' | undefined {
  if (!/\.[cm]?js$/i.test(name)) return undefined;
  if (text.slice(text.trimEnd().lastIndexOf('\n') + 1).startsWith('//# sourceMappingURL=')) return 'compiled';
  const isDense = (code: string): boolean =>
    code.length > Math.max(MIN_BUNDLE_SIZE, MAX_AVERAGE_LINE_LENGTH * code.split('\n').length);
  // An embedded image or prompt makes a long line in handwritten code.
  return isDense(text) && isDense(text.replace(/[^"'`\n]+/g, (run) => (run.length > 5000 ? '' : run)))
    ? 'minified'
    : undefined;
}
