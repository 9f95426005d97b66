import type { ToolSet } from '../../core/model/tool-set.js';

/** The result of running a source. */
export interface Listing {
  /** A document that contains the tools, with their keys and numbers as they were sent. */
  text: string;
  /** Selects the parser. Empty if the syntax must be detected from the text. */
  extension: string;
  /** Where the runtime says that the tools are defined. Only available for a module. */
  origins: ToolOrigin[];
  /** Adds what the text cannot contain: where the tools go, and the response formats. */
  complete?: (toolSet: ToolSet) => ToolSet;
}

export interface ToolOrigin {
  tool: string;
  /** Absolute: the file of the tool's function or class where that is known, else the module. */
  file: string;
}

/** A problem that does not prevent the tools from being checked. */
export interface SourceWarning {
  rule: 'source-stdout' | 'source-skipped-tool' | 'source-secret' | 'conversion-error';
  /** Follows the source's name, as in `Source "shop" …`. */
  predicate: string;
  help: string;
  /** Distinguishes the warnings of one rule. */
  key?: string;
}

/** Why a source gave no tools. The message follows the source's name, as in `Source "shop" …`. */
export class SourceFailure extends Error {
  constructor(
    predicate: string,
    readonly help?: string,
  ) {
    super(predicate);
  }
}

/** The program ended, and only its stderr can say why. */
export class EarlyExit extends SourceFailure {}
