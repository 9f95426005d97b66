import { emptyDocument } from '../../model/document.js';
import type { ToolSet } from '../../model/tool-set.js';

/** A name in quotes or a constant that holds one. Adapters pass on a variable instead. */
const NAME = String.raw`(?:"(?<name>[\w.-]+)"|(?:\w+\.)?(?:\w+Name|Tool[A-Z]\w*|[A-Z_]{4,})\s*,)`;

const declarations = (...patterns: string[]): RegExp[] => patterns.map((pattern) => new RegExp(pattern, 'g'));

const JVM = declarations(
  String.raw`@(?:Mcp)?Tool\b(?:\(\s*name\s*=\s*${NAME})?`,
  String.raw`(?:\baddTool|\bTool|\bTool\.builder\(\)\s*\.name)\((?<!@Tool\()\s*(?:name\s*=\s*)?${NAME}`,
);

/** How the SDKs of languages without a parser here declare a tool, by a file's extension. */
const DECLARATIONS: Partial<Record<string, RegExp[]>> = {
  rs: declarations(
    String.raw`#\[(?:rmcp::|mcp_)?tool(?:\]|\((?!tool_box|aggr|param)(?:\s*name\s*=\s*${NAME})?)`,
    String.raw`\bTool::new\(\s*${NAME}`,
  ),
  java: JVM,
  kt: JVM,
  cs: declarations(String.raw`\[(?:McpServerTool|KernelFunction)\b(?:\((?:Name\s*=\s*)?${NAME})?`),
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

/** Points out the tools in Rust, Java and other code that is not parsed. Undefined if it has none. */
export function pointOutByText(fileName: string, text: string): ToolSet | undefined {
  const unread = (declarationsFor(fileName) ?? [])
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .filter(({ index }) => !COMMENTED.test(text.slice(text.lastIndexOf('\n', index) + 1, index + 2)))
    .sort((a, b) => a.index - b.index)
    .map(({ index, groups }) => ({ name: groups?.name, span: { start: index, end: index + 1 } }));
  if (unread.length === 0) return undefined;
  return { document: emptyDocument(fileName, text), lists: [], diagnostics: [], unread };
}
