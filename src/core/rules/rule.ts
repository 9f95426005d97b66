import type { Diagnostic } from '../model/diagnostic.js';
import type { Evidence, Fact } from '../model/fact.js';
import type { JsonObject } from '../model/json/value.js';
import type { RuleId } from '../model/rule-id.js';
import type { Setting, Severity } from '../model/severity.js';
import type { ServerNameOf, Tool, ToolList } from '../model/tool.js';
import type { Dialect, TracedSchema } from '../model/traced-schema.js';
import type { SchemaIndex } from '../schema/schema-index.js';
import type { TextFilter, ToolText } from '../schema/tool-text.js';
import type { Limits } from '../targets/limits.js';
import type { Naming } from '../targets/naming.js';
import type { Example } from './example.js';

type LimitKey = keyof Limits;

interface Metadata {
  id: RuleId;
  /** One sentence. It names no provider: who enforces a rule follows from the targets' facts. */
  summary: string;
  why: string;
  /** Sources for a rule that applies to every target. */
  evidence?: readonly Evidence[];
  /** `check --fix` corrects it, if only one correction is possible. */
  fixable?: boolean;
  /** Adapting rewrites it for the target. */
  adaptable?: boolean;
  /** Rules that never supersede this one, though their diagnostics name its place. */
  outranks?: readonly RuleId[];
  /**
   * The `schema` hook runs only for a schema that has one of these keywords at some depth, or is `IRREGULAR` if that
   * is listed. Without triggers it runs for every schema.
   */
  triggers?: readonly string[];
  example(): Example;
}

export interface Hooks<K extends LimitKey = LimitKey> {
  tool?: (context: ToolContext<K>) => void;
  schema?: (context: SchemaContext<K>) => void;
  /** For each list of tools that are sent together. */
  request?: (context: RequestContext<K>) => void;
  /** For each text that a model reads and that passes the filter: names, titles, descriptions and listed values. */
  text?: { filter: TextFilter; check: (context: TextContext<K>) => void };
}

type AtLeastOne<T> = T & { [Key in keyof T]-?: Required<Pick<T, Key>> }[keyof T];

/**
 * A rule that applies to every target. `tool` sees each tool as it is written. `schema` sees input and output schemas,
 * as JSON Schema whatever their dialect. A diagnostic with a target's `fact` gets that fact's severity.
 */
type SourceRule<K extends LimitKey> = Metadata & {
  scope: 'source';
  severity: Setting;
  limits?: readonly K[];
} & AtLeastOne<Hooks<K>>;

/**
 * A target-specific rule. It runs for each target that sets one of its `limits`, and sees tools and input
 * schemas as they are sent. Severity comes from the `fact`; a diagnostic without one is dropped.
 */
type TargetRule<K extends LimitKey> = Metadata & {
  scope: 'target';
  severity?: never;
  limits: readonly [K, ...K[]];
} & AtLeastOne<Hooks<K>>;

/** Describes what is reported while a document is read, or while a run adapts, fixes or syncs. It has no hooks. */
type StageRule = Metadata & { scope: 'read' | 'run'; severity: Severity; limits?: never } & {
  [Hook in keyof Hooks]?: never;
};

export type Rule<K extends LimitKey = LimitKey> = SourceRule<K> | TargetRule<K> | StageRule;

/** Lets the hooks read just the limits that the rule lists, which is how the linter knows when to run them. */
export function defineRule<K extends LimitKey = never>(rule: Rule<K>): Rule {
  return rule;
}

/** A diagnostic as a hook reports it. Paths start at the schema's root in `schema`, and at the document elsewhere. */
export interface RuleDiagnostic extends Pick<
  Diagnostic,
  | 'at'
  | 'inText'
  | 'message'
  | 'help'
  | 'annotations'
  | 'formerRule'
  | 'related'
  | 'key'
  | 'isAboutList'
  | 'otherTools'
  | 'messageFor'
  | 'atMost'
  | 'supersedes'
  | 'supersedesInside'
  | 'fix'
> {
  /** The target's fact that it breaks. */
  fact?: Fact | undefined;
  /** The limit in words, where it differs between targets. */
  constraint?: string | undefined;
}

export interface ToolContext<K extends LimitKey = LimitKey> {
  tool: Tool;
  /** The entry as the source has it. Undefined if the tool is converted, which drops its other fields. */
  entry: JsonObject | undefined;
  /** How the target renames tools, if it is a client that does. */
  naming: Naming | undefined;
  serverName: string | undefined;
  limits: Pick<Limits, K>;
  indexOf: (schema: TracedSchema) => SchemaIndex;
  report: (diagnostic: RuleDiagnostic) => void;
}

export interface SchemaContext<K extends LimitKey = LimitKey> {
  index: SchemaIndex;
  root: JsonObject;
  role: 'input' | 'output';
  /** The dialect that is sent. */
  dialect: Dialect;
  limits: Pick<Limits, K>;
  /** All of the target's limits, only to choose a help and a fix that it would accept. */
  allLimits: Limits;
  report: (diagnostic: RuleDiagnostic) => void;
}

export interface TextContext<K extends LimitKey = LimitKey> extends ToolText {
  tool: Tool;
  list: ToolList;
  /** Whether any list that is checked together with this one has a tool of that name. */
  isToolName: (name: string) => boolean;
  limits: Pick<Limits, K>;
  report: (diagnostic: RuleDiagnostic) => void;
}

export interface RequestContext<K extends LimitKey = LimitKey> extends ToolList {
  naming: Naming | undefined;
  serverNameOf: ServerNameOf;
  /** The target is a particular MCP client, and not a provider or the specification. */
  isForClient: boolean;
  limits: Pick<Limits, K>;
  indexOf: (schema: TracedSchema) => SchemaIndex;
  report: (tool: Tool, diagnostic: RuleDiagnostic) => void;
}
