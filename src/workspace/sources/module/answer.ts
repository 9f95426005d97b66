/** Starts the line on which a child script answers. The module that it imports may print whatever it likes. */
export const ANSWER_MARK = '\x1etooldef:';

export type Framework =
  'vercel-ai' | 'openai-agents' | 'langchain' | 'langchain-python' | 'mastra' | 'mcp-sdk' | 'fastmcp';

/** What the scripts for JavaScript and for Python both print, as JSON. */
export interface Answer<Definition = unknown> {
  tools: FoundTool<Definition>[];
  /** Tools of which only their program knows how they are sent, or for which their library throws an error. */
  skipped: { name: string; reason: string; isError?: boolean; isResponseFormat?: boolean }[];
  /** The installed releases of the frameworks' packages. */
  versions?: Record<string, string>;
  /** Why the list is not whole. It follows the source's name, as in `Source "shop" …`. */
  failure?: string;
}

export interface FoundTool<Definition = unknown> {
  definition: Definition;
  exported: string;
  /** Tells apart the arrays, maps and agents within one export. */
  collection: number;
  framework?: Framework | undefined;
  /** The models of the agent that holds it. Empty if they are of no known kind. */
  providers?: FoundProvider[] | undefined;
  /** For a tool in MCP's shape, which has no field for it. */
  strict?: boolean | undefined;
  /** `definition` is the schema of an agent's structured output. */
  isResponseFormat?: boolean;
  /** A server object has listed it. */
  isServed?: boolean | undefined;
  /** That of its function or class. Only Python can tell. */
  file?: string;
}

export interface FoundProvider {
  /** Missing where `model` is a name such as "openai/gpt-5". */
  target?: string;
  model?: string | undefined;
  adapter?: string | undefined;
  strict?: boolean | undefined;
  /** The URL that its client has. */
  address?: string | undefined;
}
