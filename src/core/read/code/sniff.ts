import { mayHoldToolsInGo } from '../../code/languages/go/sniff.js';
import { languageOf } from '../../code/syntax/language.js';
import { isSearchedByText } from './other-languages.js';

// This file is loaded on every run. A match causes a parser to be loaded.

/**
 * Matches a key that is assigned, possibly after a Python annotation or by a getter. Most type members do not match.
 */
const SET = String.raw`(?:["']?\s*(?::[ \t]*[\w.]+(?:\[[^\n=]*\])?[ \t]*=|[:=]|\((?:self)?\)[^\n]*\s+(?:""".*\s+)?return)\s*)`;
const setting = (key: string, value: string): RegExp => new RegExp(`(?:${key})${SET}(?:${value})`);

/** Matches a string, or a constant that may contain one. Adapters forward `tool.name` instead. */
const WRITTEN = String.raw`[(\[\s]*[fr]?["'\x60]|[\w.]*(?:[A-Z]{3}|dedent|cleandoc)|[A-Z]\w+\.`;
const WRITTEN_NAME = setting('[nN]ame', WRITTEN);
const WRITTEN_DESCRIPTION = setting('[dD]escription', WRITTEN);

// Each pattern below starts with a word and uses lookbehind, because searching for a word is several times faster.

const OBJECT_TYPE = /(?:object|dict)["'](?<=\btype_?["']?\s*[:=]\s*["']\w+["'])|OBJECT(?<=["'.]OBJECT)/;
const PARAMETERS = /arameters["']?\s*[:=(,}]/;
const PARAMETER_MAP = /arameters["']?\s*:\s*\{\s*["']?\w+["']?\s*:\s*\{\s*["']?type\b/;
const WEAK_KEY = /(?:schema|inputs|params|args|shape)["']?\s*[:=,]/;
const HANDLER_OR_ZOD = [/execute\s*[:(,}]/, /handler\s*[:(,}]/, /\b(?:z|zod)\s*\.\w+\(/];

/** Keys and shapes that are almost only used for tools. */
const TOOL_KEYS = [
  /chema(?<=(?:[iI]nput|param\w+[jJ]son|args)_?[sS]chema)["']?\s*[:=(,}]/,
  /toolSpec/,
  /argsShape/,
  /unction(?:_?[dD]eclaration|Definition|Schema|["'](?<=type["']?\s*[:=]\s*["']function["']))/,
];

/** Most code lacks these words, so the slower patterns below are skipped. */
const TOOL_WORD = /[tT]ools?(?![a-z])|TOOLS|ctions ?[=:]/;
const TOOL_CALL = /[tT]ool(?:\w*\(\{|(?:\.make)?\(|<)/;
const TOOL_CLASS = /Tool(?<=\bclass \w*(?:(?:\(| extends )[\w.]*)?Tool)/;
const TOOL_LIST = /(?:tools|functions)\w*(?::[^\n=]*)?(?: ?[=:] ?|\()\[/i;

/** A decorator, a call or a list that turns a function into a tool, or a tool class. */
const TOOL_MAKERS = [
  /[tT]ool(?:_plain)?\b(?<=@[\w.]+|^class \w+\([\w., ]*\bTool)/m,
  /tool(?<=(?:\b|(?:function|beta|async|mcp|add|register)_)tool)(?:[(<]| as )/,
  /Tool(?:(?<=(?:register(?:App)?|add|create|define|Function|Dynamic)Tool)(?:Task)?[(<]|\(\s*(?:name=|func=|["'][\w.-]+["'],)|\.from_(?:function|defaults))/,
  /(?:tools|TOOLS|functions)(?::[^\n=]*)?(?: ?= ?|\()\[\s*[A-Za-z_]/,
  /bind_?[tT]ools\(|\.as_tool\(|create_\w*agent\(|generate_content\w*\(|Agent(?:\[[^\n]*\])?\((?<!new [^\n]*)/,
];
/** A server's own handler for tools/list. */
const LIST_HANDLER =
  /ListToolsRequestSchema\s*,\s*(?:async|function|\(|\w+\s*[.)(=])|Handler\(\s*["']tools\/list|list_tools\(/;
/** A server's tools may come from anywhere, including a package or a wrapper. */
const SERVER = /new McpServer\(/;
/** A match is enough to parse a file. Add a library's call here if no other pattern finds its tools. */
const LIBRARY_CALL =
  /zod(?:Responses)?Function\(|beta(?:Zod)?Tool\(|bindTools\(|new Dynamic(?:Structured)?Tool\b/;
/** The ways to ask for a structured output. */
const RESPONSE_FORMAT =
  /(?:(?:generate|stream)Object|Output\.(?:object|array)|[zZ]od(?:Response|Text|Output)Format|SchemaOutputFormat|withStructuredOutput)[(<]|\b(?:outputType|structuredOutput|responseFormat|response_?(?:[jJ]son_?)?[sS]chema)["']?\s*[:=]\s*[\w{]|["']json_schema["']/;
const PYTHON_RESPONSE_FORMAT =
  /with_structured_output\(|_(?:type|schema|format)(?<=\b(?:output_\w+|result_type|text_format|response_(?:format|schema)))(?:=|["']: )(?:[A-Z][a-z]|list\[|\w+\.[A-Z][a-z])|\.parse\((?<=(?:completions|responses|messages)\.parse\()/;
const OTHER_DECORATOR = /@[\w.]*(?:_function|_callable|for_llm)\b/;

const REGISTRATION = /^[ \t]*@[\w.]*tool\b|\.(?:tool|registerTool|addTool)\(\s*["'`][\w.-]+["'`]\s*,/m;
const WRITTEN_TOOL =
  /escription["']?\s*[:=]\s*[(\s]*f?["'`][^]{0,2000}?(?:nput_?[sS]chema|arameters)["']?\s*[:=]/;

/** A quick test that avoids parsing most code. */
export function mayHoldToolsInCode(text: string, fileName = ''): boolean {
  if (languageOf(fileName) === 'go') return mayHoldToolsInGo(text);
  const shows = (pattern: RegExp): boolean => pattern.test(text);
  const hasWord = shows(TOOL_WORD);
  if (shows(LIBRARY_CALL) || shows(SERVER) || mayHoldFormatsInCode(text)) return true;
  if ((hasWord && TOOL_MAKERS.some(shows)) || (text.includes('@') && shows(OTHER_DECORATOR))) return true;
  if (hasWord && shows(LIST_HANDLER)) return true;
  const hasKey = TOOL_KEYS.some(shows);
  const hasParameters = shows(PARAMETERS);
  if ((hasKey || hasParameters) && shows(OBJECT_TYPE)) return true;
  if (!hasKey && !text.includes('escription')) return false;
  if (hasWord && shows(PARAMETER_MAP) && shows(TOOL_LIST)) return true;
  const hasSign = (): boolean => HANDLER_OR_ZOD.some(shows) || (hasWord && shows(TOOL_CALL));
  const isLikely =
    hasKey || (hasWord && shows(TOOL_CLASS)) || ((hasParameters || shows(WEAK_KEY)) && hasSign());
  return isLikely && (shows(WRITTEN_DESCRIPTION) || shows(WRITTEN_NAME) || (hasKey && hasSign()));
}

export function mayHoldFormatsInCode(text: string): boolean {
  return RESPONSE_FORMAT.test(text) || PYTHON_RESPONSE_FORMAT.test(text);
}

/** A stricter test for a file that is not parsed, because any large bundle contains some of the words above. */
export function hasToolMarkersInCode(text: string, fileName = ''): boolean {
  if (languageOf(fileName) === 'go') return mayHoldToolsInGo(text);
  const shows = (pattern: RegExp): boolean => pattern.test(text);
  return shows(REGISTRATION) || (TOOL_KEYS.some(shows) && shows(WRITTEN_TOOL));
}

/** A library call that defines a tool, with an inline description or function. */
const DEFINITION =
  /(?:\btool|Tool|zodFunction)\([^]{0,500}?escription["']?\s*[:=]\s*[(\s]*f?["'`]|\bfunction_tool\(|\.from_function\(|\btools\s*=\s*\[\s*[a-z_]\w*\s*[,\]]/;

/** Whether a script defines its own tools, instead of only using those of its project. */
export function definesToolsInCode(text: string, fileName: string): boolean {
  return (
    hasToolMarkersInCode(text, fileName) || (DEFINITION.test(text) && mayHoldToolsInCode(text, fileName))
  );
}

/** Whether a file name belongs to source code, which is never fixed, or read as data during a search. */
export function isCodeFile(name: string): boolean {
  return languageOf(name) !== undefined || isSearchedByText(name);
}
