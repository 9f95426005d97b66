import type { Wording } from '../model/diagnostic.js';
import { LIMITS } from '../model/input-limits.js';
import type { RuleId } from '../model/rule-id.js';
import { figure, quote } from '../model/text.js';
import type { TextDiagnostic } from './parser.js';

/** Thrown inside a parser at an error that makes the whole text unreadable. */
export class Unparseable extends Error {
  readonly diagnostic: TextDiagnostic;

  constructor(rule: RuleId, wording: string | Wording, start = 0, end = start + 1) {
    const words = typeof wording === 'string' ? { message: wording } : wording;
    super(words.message);
    this.diagnostic = { rule, ...words, at: [], span: { start, end } };
  }
}

/** For one of tooldef's own limits: `what` exceeds it, and is counted per `unit`. */
export function overLimit(what: string, unit = 'file'): Wording {
  return {
    message: `${what}, which is tooldef's limit for one ${unit}.`,
    help: 'The file was not checked. Split it, or exclude it in the config.',
  };
}

export function tooDeep(offset: number): Unparseable {
  return new Unparseable(
    'limit-exceeded',
    overLimit(`Nested more than ${LIMITS.nesting} levels deep`),
    offset,
  );
}

export function nestedTooDeeply(): Unparseable {
  return new Unparseable('limit-exceeded', 'The code is nested too deeply to be read.');
}

export function tooLarge(): Unparseable {
  return new Unparseable('limit-exceeded', overLimit(`Larger than ${LIMITS.fileBytes / 2 ** 20} MiB`));
}

export function tooMany(things: string, limit: number, syntax: string): Unparseable {
  return new Unparseable(
    'limit-exceeded',
    overLimit(`More than ${figure(limit)} ${things}`, `${syntax} file`),
  );
}

export const TOO_MANY_TOOLS = overLimit(`More than ${figure(LIMITS.toolsPerFile)} tools`);

/** "U+00A0", for a character that cannot be shown. */
export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function duplicateKey(key: string, firstLine: number): Wording {
  return {
    message: `Key ${quote(key)} is already set on line ${firstLine}.`,
    help: 'Remove or rename one, because parsers keep only one of the two.',
  };
}
