/** The run could not start or continue, for a reason that the user can correct. Shown without a stack trace; exit 2. */
declare class UserError extends Error {
	/** As the library exports it. */
	readonly name = "TooldefError";
}
declare const RULE_IDS: readonly [
	"adapt-fallback",
	"any-of-first-key",
	"any-of-siblings",
	"array-needs-items",
	"bare-property-map",
	"boolean-required",
	"boolean-schema",
	"cache-breakpoints",
	"code-caller",
	"complex-all-of",
	"contradictory-hints",
	"conversion-error",
	"dangling-ref",
	"default-type",
	"deferred-loading",
	"description-length",
	"dropped-keyword",
	"duplicate-key",
	"duplicate-name",
	"empty-description",
	"empty-enum",
	"empty-object",
	"enum-member",
	"enum-type",
	"external-ref",
	"field-type",
	"file-encoding",
	"file-parameter",
	"fix-skipped",
	"generated-conflict",
	"generated-leftover",
	"generated-missing",
	"generated-orphan",
	"generated-stale",
	"hidden-characters",
	"huge-number",
	"ignored-keyword",
	"implicit-strict",
	"input-examples",
	"invalid-keyword",
	"invalid-pattern",
	"keyword-needs-type",
	"large-bound",
	"limit-exceeded",
	"mcp-annotation",
	"mcp-app-meta",
	"mcp-header",
	"mcp-icon",
	"mcp-meta-key",
	"mcp-output-schema",
	"min-items",
	"misplaced-parameter",
	"misplaced-required",
	"misplaced-strict",
	"missing-description",
	"missing-field",
	"missing-hints",
	"missing-output-schema",
	"missing-parameter-description",
	"missing-type",
	"misspelt-keyword",
	"mixed-formats",
	"mixed-http-methods",
	"name-collision",
	"nesting-depth",
	"no-tools",
	"non-standard-json",
	"not-a-schema",
	"not-checked",
	"null-type",
	"nullable-enum",
	"object-needs-properties",
	"older-draft-syntax",
	"open-object",
	"optional-property",
	"parameter-name",
	"prefixed-name",
	"recursive-schema",
	"ref-location",
	"ref-siblings",
	"repeated-enum-member",
	"required-annotation",
	"required-elsewhere",
	"rival-schemas",
	"root-keyword",
	"root-type",
	"root-union",
	"schema-id",
	"schema-size",
	"source-failed",
	"source-not-run",
	"source-secret",
	"source-skipped-tool",
	"source-stdout",
	"source-varies",
	"strict-budget",
	"strict-support",
	"syntax-error",
	"token-budget",
	"tool-count",
	"tool-name",
	"type-list",
	"undeclared-required",
	"unknown-field",
	"unknown-format",
	"unknown-keyword",
	"unknown-part",
	"unknown-tool-reference",
	"unknown-type",
	"unreadable-file",
	"unresolved-ref",
	"unsupported-format",
	"unsupported-keyword",
	"unsupported-pattern",
	"unused-suppression",
	"upper-case-type",
	"wrapped-schema"
];
type RuleId = (typeof RULE_IDS)[number] | "breaking-change" | "needs-review";
declare const SEVERITIES: readonly [
	"notice",
	"warning",
	"error"
];
type Severity = (typeof SEVERITIES)[number];
type Setting = Severity | "off";
declare const FAIL_ON: readonly [
	"error",
	"warning",
	"never"
];
type FailOn = (typeof FAIL_ON)[number];
interface Position {
	line: number;
	column: number;
	endLine: number;
	endColumn: number;
}
interface Excerpt {
	text: string;
	start: number;
	end: number;
}
interface Finding extends Position {
	rule: RuleId;
	severity: Severity;
	/** The headline: what is wrong, and which targets are affected. */
	message: string;
	/** The end of the headline that names the affected targets, if any. Like `excerpt`, it is only for layout. */
	whoMinds?: string;
	help?: string;
	notes?: string[];
	/** Relative to the working directory, with forward slashes. */
	file: string;
	pointer: string;
	tool: string | null;
	/** Every tool that it affects, if there are several. */
	tools?: string[];
	/** The source that listed the tool when it was run. `pointer` then leads into that list, and not into `file`. */
	source?: string;
	/** The requested targets that it affects. */
	targets: string[];
	fixable: boolean;
	/** Adapting would resolve it. */
	adaptable?: true;
	related?: RelatedPlace[];
	/** Stays the same when lines move, tools are reordered or the wording changes. */
	fingerprint: string;
	excerpt?: Excerpt;
}
interface RelatedPlace extends Position {
	file: string;
	message: string;
}
type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject;
interface JsonObject {
	[key: string]: Json;
}
declare class ExactNumber {
	readonly text: string;
	constructor(text: string);
	/** Lets `JSON.stringify` and validators see the nearest double. Output goes through `toJsonText`. */
	toJSON(): number;
}
type SchemaChangeKind = `parameter-${"added" | "removed" | "renamed" | "required" | "optional"}` | `${"enum-value" | "alternative" | "constraint"}-${"added" | "removed"}` | `${"type" | "constraint" | "format" | "description" | "default" | "examples" | "deprecated" | "keyword" | "schema"}-changed`;
type ChangeKind = `tool-${"added" | "removed" | "renamed" | "unread"}` | `tool-${"description" | "title" | "annotation" | "strict" | "field" | "code"}-changed` | "file-unreadable" | SchemaChangeKind | `output-${string}`;
interface Words {
	text: string;
	change?: "added" | "removed";
}
interface ChangeDetails {
	kind: ChangeKind;
	/** Null when it can be neither proved nor ruled out. */
	breaking: boolean | null;
	/** It breaks no call, but needs a review: a loosened hint, or a new tool that may be destructive. */
	review?: true;
	message: string;
	help?: string;
	/** The parameter or result field whose schema changed, such as `lines[].sku`. */
	parameter?: string;
	/**
	 * Arguments that were accepted and are now refused or, for an `output-` kind, a result that was impossible before.
	 */
	example?: Json;
	words?: Words[];
	/** The new name of a renamed tool, under which its other changes are listed. */
	renamedTo?: string;
	/** The removed tools that a new tool seems to replace. */
	replaces?: string[];
}
/** One entry of what `diff --format json` prints. */
export interface Change extends ChangeDetails, Position {
	/** Null for a change that is about a file, and for a tool without a name. */
	tool: string | null;
	file: string;
	pointer: string;
	/** The location is in the old version, because it does not exist in the new one. */
	inBase?: true;
	/** Every tool that one edit of a shared definition changes, if there are several. `tool` is the first. */
	tools?: string[];
	/** Likewise, every name under which they use that definition. */
	parameters?: string[];
	related?: RelatedChangePlace[];
}
interface RelatedChangePlace extends Position {
	/**
	 * `old-definition`: the tool itself, in the old version. `replacement`: a tool that seems to replace it. `mention`: a
	 * description that still has its name.
	 */
	kind: "old-definition" | "replacement" | "mention";
	/** The tool that is defined there. */
	tool: string | null;
	file: string;
}
type Semver = "major" | "minor" | "patch" | "none";
interface Move {
	tool?: string;
	from: string;
	to: string;
}
interface ToolCost {
	tool: string | null;
	file: string;
	tokensBefore: number;
	tokensAfter: number;
}
interface NotCompared {
	file: string;
	message: string;
	/** One version is not available, so a breaking change may be hidden. That fails `fail-on-breaking`. */
	unavailable?: true;
}
interface ChangeReport {
	/** The commit that the working tree was compared with, and the name that it was found by. */
	base?: {
		ref: string;
		commit: string;
	};
	changes: Change[];
	moved: Move[];
	notCompared: NotCompared[];
	/** The tools that cost most now, the largest first. */
	largest: ToolCost[];
	summary: {
		breaking: number;
		unsure: number;
		compatible: number;
		/** How many of the compatible changes have `review`. */
		review: number;
		semver: Semver;
		toolsBefore: number;
		toolsAfter: number;
		tokensBefore: number;
		tokensAfter: number;
	};
}
type Comparison = ChangeReport | {
	failure: string;
};
interface ToolFile {
	path: string;
	format: string;
	tools: number;
	/** The name of the source that listed the tools when it was run. There is then no file at `path`. */
	source?: string | undefined;
}
/** Something that a conversion omitted or rewrote. */
export interface ConversionNote {
	file: string;
	tool: string | null;
	pointer: string;
	target: string;
	message: string;
	lossy: boolean;
}
type Verdict = "accepted" | "lossy" | "warned" | "refused";
type ToolVerdict = Verdict | "lost";
interface TargetCounts {
	target: string;
	accepted: number;
	warned: number;
	refused: number;
	/** How many of the refused tools are refused only because of another tool. */
	lost: number;
}
interface ToolVerdicts {
	file: string;
	tool: string;
	format: string;
	/** False when the tool has an error in its own format. */
	valid: boolean;
	targets: Record<string, ToolVerdict>;
}
type GeneratedStatus = "unchanged" | "missing" | "stale" | "orphaned" | "created" | "updated" | "deleted" | "held";
interface GeneratedFile {
	path: string;
	/** Null for an orphan and for the manifest. */
	target: string | null;
	status: GeneratedStatus;
	/** Which tools differ, in words. */
	difference?: string;
	/** A short unified diff, without file headers. */
	diff?: string;
}
interface Summary {
	files: number;
	tools: number;
	/** Those of `tools` with an unknown part in their input schema. */
	partial: number;
	unread: number;
	/** The schemas of structured outputs that were checked. */
	responseFormats: number;
	errors: number;
	warnings: number;
	notices: number;
	suppressed: number;
	baselined: number;
	fixable: number;
	fixed: number;
}
interface BaselineOutcome {
	/** The findings that it accepts, which are not among those of the report. */
	accepted: Finding[];
	/** Its entries whose finding no longer exists. */
	unused: {
		file: string;
		tool: string | null;
		rule: string;
		fingerprint: string;
	}[];
	/** How many findings it accepts, if the run wrote it. */
	written?: number;
}
interface Report {
	passed: boolean;
	failOn: FailOn;
	/** What changes for the model, which the Action adds on a pull request. */
	comparison?: Comparison;
	/** A breaking change, or a comparison that could not be made, has counted against `passed`. */
	failOnBreaking?: boolean;
	/** The pull request has the label that lets its breaking changes pass. */
	isBreakIntended?: boolean;
	summary: Summary;
	files: ToolFile[];
	/** Tools in code whose schema a library builds. They are not checked, nor counted as tools. */
	unread: {
		file: string;
		line: number;
		tool: string | null;
	}[];
	/** By file, then by position. */
	findings: Finding[];
	/** Every target that some file was checked against. */
	targets: string[];
	byTarget: TargetCounts[];
	/** Undefined for a project that has none. */
	baseline?: BaselineOutcome | undefined;
	generated: GeneratedFile[];
	/** For generated files; with the `details` option, also for targets that were only checked. */
	notConverted: ConversionNote[];
	changes: ConversionNote[];
	/** Empty without the `details` option. */
	verdicts: ToolVerdicts[];
}
interface ConvertResult {
	from: string | null;
	to: string;
	/** Null when no tool could be read. */
	output: Json;
	notConverted: ConversionNote[];
	changes: ConversionNote[];
	inputProblems: Finding[];
	outputProblems: Finding[];
}
declare const JSON_VERSION = 1;
type PublicFinding = Omit<Finding, "excerpt" | "whoMinds">;
/** What `--format json` prints and the library returns. Fields may be added, but none is renamed or removed. */
interface PublicReport extends Pick<Report, "passed" | "files" | "summary" | "byTarget" | "unread" | "generated" | "notConverted" | "changes"> {
	version: 1;
	findings: PublicFinding[];
	/** Entries of the baseline whose finding no longer exists. Omitted if there is no baseline. */
	unusedBaselineEntries?: BaselineOutcome["unused"];
}
/** What `convert --format json` prints and the library returns. */
interface PublicConversion extends Pick<ConvertResult, "from" | "to" | "notConverted" | "changes"> {
	version: 1;
	/** Null when no tool could be read. */
	output: unknown;
	inputProblems: PublicFinding[];
	outputProblems: PublicFinding[];
}
interface InputOptions {
	/** The target that the tools are written for. By default, their format is detected. */
	from?: string | undefined;
	/** What findings call the input. Its extension decides the syntax of a text. */
	filename?: string | undefined;
}
/** Tools in any format and container: as text, as the bytes of a file, or as a value. */
export type ToolsInput = string | object;
export interface ConvertOptions extends InputOptions {
	/** The target to convert for, such as "anthropic" or "openai-chat:strict". */
	to: string;
	/** Rewrite schemas and names until the target accepts them. */
	adapt?: boolean | undefined;
	/** A plain array, or an object with "tools". By default, what the input has. */
	container?: "array" | "tools" | undefined;
}
/** Converts tools for a target, and returns what `tooldef convert --format json` prints. */
export declare function convert(input: ToolsInput, options: ConvertOptions): PublicConversion;
interface PublicChanges extends ChangeReport {
	version: typeof JSON_VERSION;
}
/** Compares two versions of some tools, in any two formats, and returns what `tooldef diff --format json` prints. */
export declare function diff(before: ToolsInput, after: ToolsInput): PublicChanges;
export interface LintOptions extends InputOptions {
	/** Also check whether each of these would accept the tools. For an MCP server's code, the default is "mcp-clients". */
	targets?: readonly string[] | undefined;
	/** Adapt the tools for those targets first. */
	adapt?: boolean | undefined;
	/** A severity, or "off", by the id of a rule. */
	rules?: Readonly<Record<string, Setting>> | undefined;
	/** The MCP server's name, which some clients put before the names of its tools. */
	serverName?: string | undefined;
}
/** Checks tools, and returns what `tooldef check --format json` prints. */
export declare function lint(input: ToolsInput, options?: LintOptions): PublicReport;
/** A model's call of a tool, as the provider's SDK gives it. */
export interface ToolCall {
	name?: string | undefined;
	/** JSON text or a value. */
	arguments?: unknown;
	/** What Anthropic and Bedrock call the arguments. */
	input?: unknown;
	/** What Gemini calls them. */
	args?: unknown;
	/** For a tool in a namespace of OpenAI's. */
	namespace?: string | undefined;
}
export type RestoreResult = {
	ok: true;
	name: string;
	arguments: Record<string, unknown>;
} | {
	ok: false;
	/** Suitable for sending back to the model as the result of its call. */
	message: string;
};
/** A finding without its position and its advice, which `lint` gives. */
export type Problem = Pick<Finding, "rule" | "severity" | "message" | "tool" | "pointer">;
type JsonValue = null | boolean | number | string | JsonValue[] | {
	[key: string]: JsonValue;
};
type ObjectSchema = {
	type: "object";
	required?: string[];
	[keyword: string]: JsonValue | undefined;
} & {
	[keyword: string]: JsonValue;
};
interface Named {
	name: string;
	description?: string;
}
type McpReceiver = "mcp" | "chatgpt" | "claude-code" | "claude-desktop" | "codex" | "copilot-cli" | "cursor" | "gemini-cli" | "kiro" | "opencode" | "vscode";
type ResponsesTool = Named & {
	type: "function";
	parameters: ObjectSchema;
	strict: boolean;
};
type ToolByReceiver = Record<McpReceiver, Named & {
	inputSchema: ObjectSchema;
}> & {
	anthropic: Named & {
		input_schema: ObjectSchema;
		strict?: boolean;
	};
	bedrock: {
		toolSpec: Named & {
			inputSchema: {
				json: JsonValue;
			};
			strict?: boolean;
		};
	};
	gemini: Named & {
		type: "function";
		parameters?: ObjectSchema;
	};
	"gemini-declarations": {
		functionDeclarations: (Named & {
			parametersJsonSchema?: ObjectSchema;
			parameters?: object;
		})[];
	};
	"openai-functions": Named & {
		parameters?: ObjectSchema;
	};
	"openai-responses": ResponsesTool;
	meta: ResponsesTool;
};
type ChatTool = {
	type: "function";
	function: Named & {
		parameters?: ObjectSchema;
		strict?: boolean;
	};
};
type ToolFor<Target extends string> = string extends Target ? Record<string, JsonValue> : Target extends `${infer Receiver}:${string}` ? ToolFor<Receiver> : Target extends keyof ToolByReceiver ? ToolByReceiver[Target] : ChatTool;
export interface PrepareOptions {
	/** The target that the tools are written for. By default, their format is detected. */
	from?: string | undefined;
}
export interface Prepared<Target extends string = string> {
	/** The `tools` argument of a request to the target. */
	tools: ToolFor<Target>[];
	/** Turns a model's call into a valid call of the source's tool, or says what is wrong with it. Never throws. */
	restore: (call: ToolCall) => RestoreResult;
	/** What could not be read or adapted. After an error, the target is likely to refuse the request. */
	problems: Problem[];
	changes: ConversionNote[];
	notConverted: ConversionNote[];
}
/** Adapts tools for a target at run time, and returns a function that restores the model's calls. */
export declare function prepare<To extends string>(input: ToolsInput, to: To, options?: PrepareOptions): Prepared<To>;

export {
	PublicChanges as DiffResult,
	PublicConversion as ConvertResult,
	PublicFinding as Finding,
	PublicReport as LintResult,
	UserError as TooldefError,
};

export {};
