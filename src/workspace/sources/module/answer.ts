/** Starts the line on which a child script answers. The module that it imports may print whatever it likes. */
export const ANSWER_MARK = '\x1etooldef:';

export type Framework = 'vercel-ai' | 'openai-agents' | 'langchain' | 'mcp-sdk' | 'fastmcp';

/** What the scripts for JavaScript and for Python both print, as JSON. */
export interface Answer<Definition = unknown> {
  tools: FoundTool<Definition>[];
  /** Tools of which only their program knows how they are sent. */
  skipped: { name: string; reason: string }[];
  /** Why the list is not whole. It follows the source's name, as in `Source "shop" …`. */
  failure?: string;
}

export interface FoundTool<Definition = unknown> {
  definition: Definition;
  exported: string;
  /** Tells apart the arrays, maps and agents within one export. */
  collection: number;
  framework?: Framework | undefined;
  /** A server object has listed it. */
  isServed?: boolean | undefined;
  /** That of its function or class. Only Python can tell. */
  file?: string;
}
