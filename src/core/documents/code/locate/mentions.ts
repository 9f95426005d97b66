import { unique } from '../../../model/collections.js';
import { parsedLanguageOf, type Codebase } from './codebase.js';
import type { Wanted } from './match.js';

/** The files that speak of a tool, told from their plain text so that only these are parsed. */
export class Mentions {
  /** The first words of its description that no escape, quote or line break is likely to part in the code. */
  readonly phrase: string;
  /** The files that have its name where a name could be declared. */
  readonly byName: string[];
  private readonly word: string;

  constructor(
    private readonly code: Codebase,
    private readonly paths: readonly string[],
    { name, description }: Wanted,
  ) {
    const words = /[\p{L}\p{N}][\p{L}\p{N} ,.-]{11,35}/u.exec(description)?.[0];
    this.phrase = (words ?? description.slice(0, 12)).trim();
    this.word = name.replace(/\W/g, '\\$&');
    const naming = new RegExp(
      `["'\`]${this.word}["'\`]|\\b${this.word}\\s*[:=]|(?:def|async|class) ${this.word}\\b`,
    );
    this.byName = this.having((text) => text.includes(name) && naming.test(text));
  }

  byDescription(among = this.paths): string[] {
    return this.phrase ? this.having((text) => text.includes(this.phrase), among) : [];
  }

  /** The files that use a constant which holds its name. */
  byConstant(): string[] {
    const holder = new RegExp(
      `\\b(\\w{3,})["']?\\]?(?:\\s*:\\s*\\w+| \\w+)?\\s*[:=]\\s*["'\`]${this.word}["'\`]`,
      'g',
    );
    const lines = this.byName.flatMap((path) => [...(this.code.textAt(path) ?? '').matchAll(holder)]);
    const constants = unique(lines.map(([, constant = '']) => constant)).filter(
      (each) => !/^name$/i.test(each),
    );
    return this.having((text) => constants.some((each) => text.includes(each)) && /tool|schema/i.test(text));
  }

  private having(test: (text: string) => boolean, among = this.paths): string[] {
    return among.filter((path) => test(this.code.textAt(path) ?? '') && parsedLanguageOf(path));
  }
}
