import { isDataName } from '../../documents/other-languages.js';
import type { ToolSet } from '../../model/tool-set.js';

// This file is loaded on every run. What it lets through loads a parser.

/** Where a key gets a value, perhaps after a Python annotation or from a getter. A type's member is mostly no match. */
const SET = String.raw`(?:["']?\s*(?::[ \t]*[\w.]+(?:\[[^\n=]*\])?[ \t]*=|[:=]|\((?:self)?\)[^\n]*\s+(?:""".*\s+)?return)\s*)`;
const setting = (key: string, value: string): RegExp => new RegExp(`(?:${key})${SET}(?:${value})`);

/** Text, or a constant that may hold it. Adapters pass on `tool.name` instead. */
const WRITTEN = String.raw`[(\[\s]*[fr]?["'\x60]|[\w.]*(?:[A-Z]{3}|dedent|cleandoc)|[A-Z]\w+\.`;
const WRITTEN_NAME = setting('[nN]ame', WRITTEN);
const WRITTEN_DESCRIPTION = setting('[dD]escription', WRITTEN);
const OBJECT_TYPE = /\btype_?["']?\s*[:=]\s*(?:["'](?:object|OBJECT|dict)["']|[\w.]+\.OBJECT)/;

/** Keys and shapes that hardly anything but a tool has. */
const TOOL_KEY =
  /(?:[iI]nput_?[sS]chema|toolSpec|params?(?:eters)?_?[jJ]son_?[sS]chema|args_?[sS]chema|argsShape)["']?\s*[:=(,}]|[fF]unction_?(?:[dD]eclaration|Definition|Schema)|type["']?\s*[:=]\s*["']function["']/;
const PARAMETERS = /[pP]arameters["']?\s*[:=(,}]/;
const SIGN_OF_TOOL = /\b(?:execute|handler)\b\s*[:(,}]|\bz\.\w|[tT]ool(?:<[^\n(]*>)?\(|[tT]ool\w*\(\{/;
const TOOL_SCHEMA = /\b(?:schema|inputs)["']?\s*[:=,]/;

/** A decorator or a call that makes a tool of a function, or a class that is one. */
const TOOL_MAKER =
  /^[ \t]*@[\w.]*(?:[tT]ool(?:_plain)?|(?:ai|kernel)_function|_llm|\.action)\b|(?:\btool|(?:function|beta|async|mcp|add|register)_tool|register(?:App)?Tool(?:Task)?|FunctionTool|Tool\.from_(?:function|defaults))(?:<[^\n(]*>)?\(|^class \w+\([\w., ]*\bTool\b/m;
const TOOL_CLASS = /\bclass \w*(?:(?:\(| extends )[\w.]*)?Tool/;

/** Plain words are found several times faster than the patterns that hold them. */
const MAKER_WORD = /tool|Tool|_function|_llm|\.action/;
const KEY_WORD = /chema|toolSpec|argsShape|nction(?:["'_]|De)/;

/** A quick test that spares most code a parse. */
export function mayHoldToolsInCode(text: string): boolean {
  if (MAKER_WORD.test(text) && TOOL_MAKER.test(text)) return true;
  const hasKey = KEY_WORD.test(text) && TOOL_KEY.test(text);
  const hasParameters = text.includes('arameters') && PARAMETERS.test(text);
  if ((hasKey || hasParameters) && OBJECT_TYPE.test(text)) return true;
  if (!text.includes('escription')) return hasKey && WRITTEN_NAME.test(text) && /\binput_?schema/i.test(text);
  const isLikely =
    hasKey || TOOL_CLASS.test(text) || ((hasParameters || TOOL_SCHEMA.test(text)) && SIGN_OF_TOOL.test(text));
  return isLikely && (WRITTEN_DESCRIPTION.test(text) || WRITTEN_NAME.test(text));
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
