import { emptyDocument } from '../../model/document.js';
import type { ToolSet } from '../../model/tool-set.js';

/** A quoted name, or a constant that contains one. Adapters forward a variable instead. */
const NAME = String.raw`(?:"(?<name>[\w.-]+)"|(?:\w+\.)?(?:\w+Name|Tool[A-Z]\w*|[A-Z_]{4,})\s*,)`;

const declarations = (...patterns: string[]): RegExp[] =>
  patterns.map((pattern) => new RegExp(pattern, 'gm'));

const JVM = declarations(
  String.raw`@(?:Mcp)?Tool\b(?:\(\s*name\s*=\s*${NAME})?`,
  String.raw`(?:\baddTool|\bTool|\bTool\.builder\(\)\s*\.name)\((?<!@Tool\()\s*(?:name\s*=\s*)?${NAME}`,
);

/** JavaScript inside a component. */
const COMPONENT = declarations(
  String.raw`\.(?:registerTool|tool)\(\s*["'\x60](?<name>[\w.-]+)["'\x60]\s*,`,
  String.raw`\b(?:tool|createTool|addTool)\(\s*\{(?:\s*(?:name|id):\s*["'](?<name>[\w.-]+)|(?=\s*(?:description|inputSchema|parameters)\b))`,
  String.raw`(?<![tT]ool\(\s*)\{\s*name:\s*["'](?<name>[\w.-]+)["'],\s*description:[^{}]{0,2000}?\b(?:input_?[sS]chema|parameters):\s*\{\s*type:\s*["']object`,
);

/** Python in a notebook, in which each line is a JSON string. */
const NOTEBOOK = declarations(
  String.raw`(?<=^\s*"\s*)@[\w.]*tool(?:_plain)?\b(?:.*\s*"\s*(?:async )?def (?<name>\w+))?`,
  String.raw`\\"name\\": \\"(?<name>[\w.-]+)\\",(?:\\n",\s*")?\s*\\"description\\":[^{}]{0,2000}?\\"(?:input_?[sS]chema|parameters)\\": \{`,
);

/** Patterns for tool declarations in the languages that have no parser here, by file extension. */
const DECLARATIONS: Partial<Record<string, RegExp[]>> = {
  rs: declarations(
    String.raw`#\[(?:rmcp::|mcp_)?tool(?:\]|\((?!tool_box|aggr|param)(?:\s*name\s*=\s*${NAME})?)`,
    String.raw`\bTool::new\(\s*${NAME}`,
  ),
  java: JVM,
  kt: JVM,
  cs: declarations(String.raw`\[(?:McpServerTool|KernelFunction)\b(?:\((?:Name\s*=\s*)?${NAME})?`),
  vue: COMPONENT,
  svelte: COMPONENT,
  astro: COMPONENT,
  ipynb: NOTEBOOK,
  php: declarations(String.raw`#\[McpTool\b`),
  rb: declarations(String.raw`\bclass [\w:]+ < (?:MCP|RubyLLM|FastMcp)::Tool\b`),
};

const COMMENTED = /^\s*(?:\/\/|\/?\*|#(?!\[))/;

function declarationsFor(fileName: string): RegExp[] | undefined {
  const extension = fileName.slice(fileName.lastIndexOf('.') + 1);
  return Object.hasOwn(DECLARATIONS, extension) ? DECLARATIONS[extension] : undefined;
}

export function isSearchedByText(fileName: string): boolean {
  return declarationsFor(fileName) !== undefined;
}

/** Finds tools by text search in Rust, Java and other code that is not parsed. Undefined if there are none. */
export function findToolsByText(fileName: string, text: string): ToolSet | undefined {
  const unread = (declarationsFor(fileName) ?? [])
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .filter(({ index }) => !COMMENTED.test(text.slice(text.lastIndexOf('\n', index) + 1, index + 2)))
    .sort((a, b) => a.index - b.index)
    .map(({ index, groups }) => ({ name: groups?.name, span: { start: index, end: index + 1 } }));
  if (unread.length === 0) return undefined;
  return { document: emptyDocument(fileName, text), lists: [], diagnostics: [], unread };
}
