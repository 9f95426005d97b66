/** The prefix of the line with a child script's answer. The imported module may print anything else. */
export const ANSWER_MARK = '\x1etooldef:';

export type Framework =
  'vercel-ai' | 'openai-agents' | 'langchain' | 'langchain-python' | 'mastra' | 'mcp-sdk' | 'fastmcp';

/** What the scripts for JavaScript and for Python both print, as JSON. */
export interface Answer<Definition = unknown> {
  tools: FoundTool<Definition>[];
  /** Tools whose definition only their program knows, or for which their library throws an error. */
  skipped: { name: string; reason: string; isError?: boolean; isResponseFormat?: boolean }[];
  /** The installed releases of the frameworks' packages. */
  versions?: Record<string, string>;
  /** Why the list is incomplete. It follows the source's name, as in `Source "shop" …`. */
  failure?: string;
}

export interface FoundTool<Definition = unknown> {
  definition: Definition;
  exported: string;
  /** Distinguishes the arrays, maps and agents within one export. */
  collection: number;
  framework?: Framework | undefined;
  /** The models of the agent that contains it. Empty if they are not recognised. */
  providers?: FoundProvider[] | undefined;
  /** For a tool in MCP's shape, which has no field for it. */
  strict?: boolean | undefined;
  /** `definition` is the schema of an agent's structured output. */
  isResponseFormat?: boolean;
  /** A server object has listed it. */
  isServed?: boolean | undefined;
  /** The file of its function or class. Only available in Python. */
  file?: string;
}

export interface FoundProvider {
  /** Missing where `model` is a name such as "openai/gpt-5". */
  target?: string;
  model?: string | undefined;
  adapter?: string | undefined;
  strict?: boolean | undefined;
  /** The base URL of its client. */
  address?: string | undefined;
}
