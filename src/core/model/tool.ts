import type { Document } from './document.js';
import type { Format, Part } from './format.js';
import type { Path } from './json/path.js';
import type { Json, JsonObject } from './json/value.js';
import type { RuleId } from './rule-id.js';
import type { TracedSchema } from './traced-schema.js';

/** The neutral tool: what every format is read into and written from. */
export interface Tool {
  /** Undefined only for a broken entry, which is still checked but never written. */
  name: string | undefined;
  description: string | undefined;
  schema: TracedSchema | undefined;
  strict: boolean | undefined;
  title: string | undefined;
  outputSchema: TracedSchema | undefined;
  annotations: JsonObject | undefined;
  origin: Origin;
}

/** The schema of a structured output. It has only `schema` and `strict`, and takes a route as a tool does. */
export type ResponseFormat = Tool & { schema: TracedSchema };

/** Where a tool was read from. Copies made by conversion share it. */
export interface Origin {
  document: Document;
  format: Format;
  entry: JsonObject;
  path: Path;
  /** The name as the source has it. */
  name: string | undefined;
  /** Where each part is written. */
  parts: Partial<Record<Part, Path>>;
  /** Fields that no other format supports. */
  extras: Extra[];
  /** Fields next to a nested tool that are for the program that contains it. They are not part of `entry`. */
  hostFields?: readonly Path[];
  /** Undefined for a tool that goes to the owner of its format as it is written. */
  route?: Route | undefined;
  /** It is the schema of a structured output, and no tool. */
  isResponseFormat?: boolean;
  /** Its schema depends on a condition, and this is not the first of its versions. */
  isVariant?: boolean | undefined;
  /** For a tool in code: nothing was seen to call or import the code that registers it on its server. */
  isUnreached?: boolean | undefined;
  /** For a tool in code, its index among all the tools that are sent with it, from whichever file. */
  position?: number | undefined;
  /** How the tool differs from its text, which a conversion must list. */
  changes?: readonly { at: Path; message: string }[];
  /** For a tool in code, the package that defines it, such as "github.com/mark3labs/mcp-go". */
  library?: string | undefined;
  /** Names need only be unique within an OpenAI namespace. */
  namespace: string | undefined;
}

/** How a tool or a response format gets from its text to a model, and how much of that is certain. */
export interface Route {
  /** It builds the request, so the format in which the tool was read has no limits of its own. */
  framework?: Framework | undefined;
  /** The providers that the code names. */
  providers?: readonly Provider[] | undefined;
  /** It also goes to a provider that the code does not name. */
  hasUnknownProvider?: boolean | undefined;
  /** An MCP server lists it too. */
  isServed?: boolean | undefined;
  doubt?: Doubt | undefined;
}

/** A model that the code names. */
export interface Provider {
  /** The id of a target, without a variant. */
  target: string;
  /** The framework that sends to it, if that is not the tool's own. */
  framework?: Framework | undefined;
  /** The framework's package for this provider. Without it, the usual one is meant. */
  adapter?: string | undefined;
  model?: string | undefined;
  /** The request makes every tool strict, or none. */
  strict?: boolean | undefined;
  /** The code may use another one, as when an address comes from the environment. */
  isGuess?: boolean | undefined;
}

/** What a framework does to a schema on its way to a provider. */
export interface Framework {
  /** The name of its package. */
  id: string;
  /** `tool` is in the provider's format already, with the schema that the framework got. */
  send(tool: Tool, provider: Provider): Sent;
  /** Mistakes that it repairs for some providers. */
  mayRepair?: readonly RuleId[];
}

export interface Sent {
  /** Undefined if the framework drops the tool or throws an error. `failure` then says why. */
  tool: Tool | undefined;
  failure?: { at: Path; message: string; help?: string } | undefined;
  /** What it does for this provider, or in this version, is not known exactly. */
  isGuess?: boolean | undefined;
}

/**
 * What is not known about a route. Each includes those before it.
 * - `provider`: another provider may get the tool.
 * - `dialect`: other code completes the tool, and may translate a dialect of its own.
 * - `parameters`: that code may add parameters.
 * - `everything`: that code may repair any mistake.
 */
export type Doubt = 'provider' | 'dialect' | 'parameters' | 'everything';

export interface Extra {
  path: Path;
  /** For a key that the format does not define, the keys that it does. */
  expected?: readonly string[];
}

/** An entry of a list that is not a function tool, such as a built-in, server-side or grammar tool. */
export interface OtherEntry {
  path: Path;
  value: Json;
  name: string | undefined;
  /** A description of its kind. */
  kind: string;
}

/** The kinds of entry that are treated specially, beyond being named in messages. */
export const NAMESPACE = 'namespace';
export const CUSTOM_TOOL = 'custom tool';

/** Tools that are sent together, and so share limits and must have distinct names. */
export interface ToolList {
  format: Format;
  tools: Tool[];
  others: OtherEntry[];
  /** For a list in code, whether the name of every tool in it is known. A file may always be one part of several. */
  isComplete?: boolean | undefined;
  /** For a list in code or from a server. Lists of several files that have the same one are sent together. */
  request?: SharedRequest | undefined;
}

export interface SharedRequest {
  /** An MCP server lists the tools. */
  isServer: boolean;
  /** Some of the tools are registered only under a condition, so they may never all be sent at once. */
  hasConditionalTools?: boolean;
  /** Each tool has the name of one in another list, and replaces it under some condition. */
  isAlternative?: boolean;
}

/** The name of the MCP server that lists a tool, where it is known. */
export type ServerNameOf = (tool: Tool) => string | undefined;

/** Where a part is written or, if the tool lacks it, would be. */
export function partPath({ origin }: Tool, part: Part): Path {
  return origin.parts[part] ?? [...(origin.parts.name?.slice(0, -1) ?? origin.path), part];
}

/** The entry as its source has it, if the tool is sent in that same format and so keeps its other fields. */
export function entryIn(format: Format, { origin }: Tool): JsonObject | undefined {
  return origin.format === format ? origin.entry : undefined;
}
