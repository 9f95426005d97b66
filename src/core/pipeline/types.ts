import type { Conversion } from '../transform/convert/convert-list.js';
import type { Selector } from '../transform/convert/select.js';
import type { FindingOptions, Findings } from '../findings/types.js';
import type { Dispatcher } from '../lint/dispatcher.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Json } from '../model/json/value.js';
import type { Notes } from '../model/note.js';
import type { ToolVerdict } from '../model/report.js';
import type { ToolSet } from '../model/tool-set.js';
import type { Origin, Tool } from '../model/tool.js';
import type { Target } from '../targets/target.js';
import type { Packaging } from '../write/write-document.js';

/** A document's tools, and what the flags and the config say about it. */
export interface Input extends FindingOptions {
  toolSet: ToolSet;
  /** The receiver that the tools are written for. By default, the owner of their format. */
  from?: Target | undefined;
  /** The MCP server's name, which clients put before the names of its tools. */
  serverName?: string | undefined;
  /** What the config says about a file that its references point to. */
  optionsOf?: ((name: string) => FindingOptions) | undefined;
  /** Fixes are not offered, as for a generated file. */
  isReadOnly?: boolean | undefined;
  /** Why the fix of a diagnostic was not made, by the diagnostic's identity. */
  skippedFixes?: ReadonlyMap<string, string> | undefined;
}

/** One document to write, from the tools of one or more inputs. */
export interface OutputRequest extends Packaging {
  inputs: readonly Input[];
  target: Target;
  adapt: boolean;
  /** Also rename parameters that the target refuses. Only for a caller that restores the model's calls. */
  renameParameters?: boolean | undefined;
  /** By default it gets every tool. */
  selects?: Selector | undefined;
}

export interface PipelineOptions {
  rules: Dispatcher;
  /** Every list of every input is also checked as a request to each of these. */
  targets?: readonly Target[] | undefined;
  /** The default `targets` for the tools that an MCP server lists. */
  serverTargets?: readonly Target[] | undefined;
  adapt?: boolean | undefined;
  /** Whether a program sends a document's tools to a target by itself, so that `adapt` does not apply. */
  isSentAsWritten?: ((document: Document, target: Target) => boolean) | undefined;
  /** List what those targets would lose. Outputs always have such lists. */
  withNotes?: boolean | undefined;
}

/** The findings of one input, and its result for each target. */
export interface LintResult extends Findings {
  toolSet: ToolSet;
  diagnostics: Diagnostic[];
  /** The findings in each shared file that no earlier input leads to. */
  shared: Findings[];
  /** By the id of each target that it was checked or written for. */
  notes: Map<string, Notes>;
  verdicts: Verdicts;
}

/** The verdict of each tool with each target. */
export interface Verdicts {
  /** Every tool is accepted without loss. */
  readonly isEmpty: boolean;
  of(tool: Origin, target: string): ToolVerdict;
}

/**
 * `accepted`: the target accepts it, so it may be written. `refused`: the sources are valid, but the target would not
 * accept it. `invalid`: the sources have errors that affect the output.
 */
export type OutputStatus = 'accepted' | 'refused' | 'invalid';

export interface OutputResult extends WrittenOutput {
  status: OutputStatus;
}

export interface WrittenOutput {
  request: OutputRequest;
  value: Json;
  tools: Tool[];
  conversion: Conversion;
  /** What is wrong with the tools as they are sent. */
  diagnostics: Diagnostic[];
}
