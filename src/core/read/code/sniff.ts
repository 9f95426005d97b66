import { isDataName } from '../../documents/other-languages.js';
import type { ToolSet } from '../../model/tool-set.js';

// This file is loaded on every run. What it lets through loads a parser.

/** Where a schema, or a list of tools, is set. A type's member (`inputSchema?:`) or a lookup is no match. */
const SCHEMA_KEY =
  /(?:input_?[sS]chema|toolSpec|[jJ]son_?[sS]chema|args_?[sS]chema|argsShape|[dD]eclarations?)["']?\s*[:=(,}]/;
const WEAK_SCHEMA_KEY = /\b(?:parameters|schema)["']?\s*[:=(]|["']function["']/;
const DESCRIPTION = /\bdescription["']?\s*[:=(,]/;
const OBJECT_TYPE = /\btype_?["']?\s*[:=]\s*(?:["']object["']|[\w.]+\.OBJECT)/i;
/** A decorator, a call or a base class that makes a tool. */
const TOOL_MAKER =
  /@[\w.]*(?:[tT]ool|_function\b|_llm\b)|[tT]ool(?:Task|\.from_\w+)?(?:<[^\n(]*>)?\(|class \w+(?:\(| extends )[\w.]*Tool/;

/** A quick test that spares most code a parse. */
export function mayHoldToolsInCode(text: string): boolean {
  if (text.includes('ool') && TOOL_MAKER.test(text)) return true;
  const isDescribed = text.includes('description') && DESCRIPTION.test(text);
  if (!isDescribed && !(text.includes('name') && OBJECT_TYPE.test(text))) return false;
  return SCHEMA_KEY.test(text) || WEAK_SCHEMA_KEY.test(text);
}

const TEST_FOLDER = String.raw`(?:[^/]*[-_.])?tests?|__\w+__|specs?|e2e|fixtures?|mocks?|testdata|test[-_][^/]*`;
const BUILT_FOLDER = String.raw`dist|build|out|coverage|\.(?:next|nuxt|output|svelte-kit|wrangler)`;
const VENDORED_FOLDER = String.raw`_?vendor(?:ed)?|third[-_]?party|site-packages|\.?venv|\.tox|\.yarn|bower_components`;
const NOT_WRITTEN_HERE = new RegExp(
  String.raw`(?:^|/)(?:${BUILT_FOLDER}|${VENDORED_FOLDER})/|\.(?:d|min|bundle)\.[cm]?[jt]sx?$`,
  'i',
);
const TEST = new RegExp(
  [
    `(?:^|/)(?:${TEST_FOLDER})/`,
    String.raw`_test\.(?:go|rs)$`,
    String.raw`(?:^|/)(?:test_[^/]*|conftest|[^/]*_test|tests?)\.py$`,
    String.raw`(?:\.(?:eval|stories)|(?:^|[-_./])(?:(?:vi)?test|spec|e2e|cy|mocks?|fixtures?)(?:-d)?)\.[cm]?[jt]sx?$`,
  ].join('|'),
  'i',
);

/** Whether a path is that of a test, of built output or of vendored code. Tests hold broken tools on purpose. */
export function isOthersCode(path: string): boolean {
  return isTestCode(path) || NOT_WRITTEN_HERE.test(path);
}

export function isTestCode(path: string): boolean {
  return TEST.test(path);
}

const LONGEST_AVERAGE_LINE = 1000;

/** Whether a text is minified or compiled, wherever it lies. */
export function isBuiltCode(text: string): boolean {
  const isMinified = text.length > LONGEST_AVERAGE_LINE * (text.split('\n').length + 1);
  return isMinified || text.slice(-500).includes('\n//# sourceMappingURL=');
}

/** YAML reads a Python dict that follows a comment, but takes its `None` for text. */
const DICT_AFTER_COMMENT = /^(?:\s*#[^\n]*\n)+\s*[[{][^]*:\s*None\b/;

/** Whether a text without a telling name, read as JSON or YAML, may be pasted code instead. */
export function mayBePastedCode(name: string, text: string, asData: ToolSet | undefined): boolean {
  if (isDataName(name) || !/[[{(]/.test(text)) return false;
  return !asData?.lists.length || DICT_AFTER_COMMENT.test(text);
}
