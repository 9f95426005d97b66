import { LIMITS } from '../model/input-limits.js';
import type { RuleId } from '../model/rule-id.js';
import { figure, quote } from '../model/text.js';
import type { TextDiagnostic } from './parser.js';

/** Thrown inside a parser to stop at a fault that leaves nothing to read. */
export class Unparseable extends Error {
  readonly diagnostic: TextDiagnostic;

  constructor(rule: RuleId, message: string, start = 0, end = start + 1) {
    super(message);
    this.diagnostic = { rule, message, at: [], span: { start, end } };
  }
}

export function tooDeep(offset: number): Unparseable {
  const message = `Nested more than ${LIMITS.nesting} levels deep, which is tooldef's limit. The file was not checked.`;
  return new Unparseable('limit-exceeded', message, offset);
}

export function nestedTooDeeply(): Unparseable {
  return new Unparseable('limit-exceeded', 'The code is nested too deeply to be read.');
}

export function tooLarge(): Unparseable {
  const message = `Larger than ${LIMITS.fileBytes / 2 ** 20} MiB, which is tooldef's limit for one file. The file was not checked; split it.`;
  return new Unparseable('limit-exceeded', message);
}

export function tooMany(things: string, limit: number, syntax: string): Unparseable {
  const message = `More than ${figure(limit)} ${things}, which is tooldef's limit for one ${syntax} file. The file was not checked; split it.`;
  return new Unparseable('limit-exceeded', message);
}

export const TOO_MANY_TOOLS = `More than ${figure(LIMITS.toolsPerFile)} tools, which is tooldef's limit for one file. The file was not checked; split it.`;

/** "U+00A0", for a character that cannot be shown. */
export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function duplicateKeyMessage(key: string, firstLine: number): string {
  return `Key ${quote(key)} is already set on line ${firstLine}, and parsers keep only one of the two. Remove or rename one.`;
}
