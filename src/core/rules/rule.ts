import type { JsonObject } from '../model/json/value.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Evidence, Fact } from '../model/fact.js';
import type { Limits } from '../targets/limits.js';
import type { Severity } from '../model/report.js';
import type { Dialect } from '../schema/keywords.js';
import { SchemaIndex } from '../schema/schema-index.js';
import type { TracedSchema } from '../schema/traced.js';
import type { Tool, ToolList } from '../model/tool.js';
import type { Example } from './example.js';

export type Setting = Severity | 'off';

/**
 * A rule is data and a hook or two. It reports complaints; severities come from the rule or from a provider's
 * fact, and the config has the last word. A rule without hooks describes what another stage reports.
 */
export interface Rule {
  id: string;
  /** One sentence. */
  summary: string;
  why: string;
  /** How bad it is for everyone. Left out when only some providers mind. */
  severity?: Setting;
  /** The provider limits that it reads. Their facts are its evidence, and `asSent` hooks run only where one is set. */
  limits?: readonly (keyof Limits)[];
  /** Sources for what holds for everyone. */
  evidence?: readonly Evidence[];
  /** `check --fix` mends it, where there is one right answer. */
  fixable?: boolean;
  /** Adapting rewrites it for the target. */
  adaptable?: boolean;
  /**
   * Saves time by keeping its schema hooks from schemas that have none of these keywords, or from those in which
   * every keyword is known and well formed.
   */
  concerns?: readonly string[] | 'irregular schemas';
  example(): Example;

  /** Once for each tool, as its file has it. */
  asWritten?: (context: ToolContext) => void;
  /** For each tool, in its own format and for each target. */
  asSent?: (context: ToolContext) => void;
  /** Once for each input and output schema, in JSON Schema terms whatever its dialect. */
  anySchema?: (context: SchemaContext) => void;
  /** For each input schema, in its own format and for each target, in the dialect that is sent. */
  schemaAsSent?: (context: SentSchemaContext) => void;
  /** For each list of tools, in its own format and for each target. */
  list?: (context: ListContext) => void | Promise<void>;
}

/** The limits that consist of a single fact. */
export type FactKey = {
  [K in keyof Limits]-?: NonNullable<Limits[K]> extends Fact ? K : never;
}[keyof Limits];

/** Paths start at the schema's root in schema hooks, and at the source file in the others. */
export interface Complaint extends Pick<
  Diagnostic,
  'at' | 'problem' | 'help' | 'related' | 'supersedes' | 'fix' | 'cause'
> {
  /** The provider's fact that it breaks. */
  fact?: Fact | undefined;
  /** For what is wrong everywhere: the limit whose fact decides, for the providers that have one. */
  limit?: FactKey | undefined;
  /** The limit in words, where it differs between providers. */
  constraint?: string;
  /** In place of the rule's own. */
  severity?: Severity | undefined;
  /** The evidence does not quite reach this case, so it is at most a warning. */
  unsure?: boolean;
  /** Whatever else is wrong inside this place no longer matters. */
  covers?: boolean;
}

export interface ToolContext {
  tool: Tool;
  /** The entry as the source has it. Undefined when it is converted, which leaves its other fields behind. */
  entry: JsonObject | undefined;
  limits: Limits;
  indexOf: (schema: TracedSchema) => SchemaIndex;
  report: (complaint: Complaint) => void;
}

export interface SchemaContext {
  index: SchemaIndex;
  root: JsonObject;
  role: 'input' | 'output';
  /** The dialect that is sent. */
  dialect: Dialect;
  report: (complaint: Complaint) => void;
}

export interface SentSchemaContext extends SchemaContext {
  limits: Limits;
}

export interface ListContext extends ToolList {
  limits: Limits;
  indexOf: (schema: TracedSchema) => SchemaIndex;
  report: (tool: Tool, complaint: Complaint) => void;
}
