import { credentialsIn, isExistingPath, looksRandom, passwordsIn, roleOfName } from './credentials.js';

const MASK = '***';

/** A shorter value, such as "1" or "on", is a part of too many words. */
const MIN_PART_LENGTH = 6;

/** The values that a source is given and that must not be shown. Settings, such as a model's name, are not among them. */
export class Secrets {
  /** Masked wherever they appear, each with the name that it was given under. */
  private readonly credentials = new Map<string, string>();
  /** Masked in logs only, because in a tool they may be ordinary words. */
  private readonly doubtful = new Set<string>();
  /** Masked in a URL, however ordinary they are. */
  private readonly passwords = new Map<string, string>();

  /** For a variable that the program inherits, which is a secret only if its name or its shape says so. */
  addInherited(name: string, value: string): void {
    this.addParts(name, value);
    if (roleOfName(name) === 'credential' && value.length >= MIN_PART_LENGTH) this.addCredential(name, value);
  }

  /** For a value of `env` or `headers`, and for a variable that the config refers to. */
  addConfigured(name: string, value: string): void {
    this.addParts(name, value);
    const role = roleOfName(name);
    if (role === 'credential') this.addCredential(name, value);
    else if (/^\w+:\/\//.test(value)) this.addPathSegments(name, value);
    else if (role === undefined && looksRandom(value)) this.addCredential(name, value);
    else if (role === undefined && value.trim() !== '') this.doubtful.add(value.trim());
  }

  /** For a text that may contain credentials, such as a command line. */
  addParts(name: string, text: string): void {
    for (const password of passwordsIn(text)) this.passwords.set(password, name);
    for (const part of credentialsIn(text))
      if (part.length >= MIN_PART_LENGTH) this.addCredential(name, part);
  }

  /** For what a program has printed. */
  mask(text: string): string {
    const doubtful = [...this.doubtful].map((value) => ({
      value,
      pattern:
        value.length < MIN_PART_LENGTH
          ? `(?<!\\w[.:]?)${spellingsOf(value)}(?![.:]?\\w)`
          : spellingsOf(value),
    }));
    return masked(text, [...this.searches(), ...doubtful]);
  }

  /** For the text of tools. `names` says which credentials were in it. */
  maskCredentials(text: string): { text: string; names: string[] } {
    const found = this.searches().filter(({ pattern }) => new RegExp(pattern).test(text));
    return { text: masked(text, found), names: [...new Set(found.map(({ name }) => name))] };
  }

  private searches(): (Search & { name: string })[] {
    return [
      ...[...this.credentials].map(([value, name]) => ({ name, value, pattern: spellingsOf(value) })),
      ...[...this.passwords].map(([value, name]) => ({
        name,
        value,
        pattern: `(?<=:|%3[aA])${spellingsOf(value)}(?=@|%40)`,
      })),
    ];
  }

  /** A program may print a token without its scheme, one line of a key, or either in Base64. */
  private addCredential(name: string, given: string): void {
    const value = given.trim().replace(/^(Bearer|Basic|token) /i, '');
    if (value === '' || isExistingPath(value)) return;
    if (!cannotBeAWord(value)) return void this.doubtful.add(value);
    const lines = value.includes('\n') ? value.split('\n').map((line) => line.trim()) : [];
    for (const form of [value, ...lines.filter(looksRandom), ...base64Forms(value)])
      if (!this.credentials.has(form)) this.credentials.set(form, name);
  }

  /** Some hosted servers take their key as a part of the path. */
  private addPathSegments(name: string, url: string): void {
    for (const segment of url
      .replace(/[?#].*/s, '')
      .split('/')
      .slice(3))
      if (segment.length >= 20 && looksRandom(segment)) this.addCredential(name, segment);
  }
}

interface Search {
  value: string;
  pattern: string;
}

function cannotBeAWord(value: string): boolean {
  return value.length >= (/[a-z]/i.test(value) && /[^a-z\s_.-]/i.test(value) ? 8 : 16);
}

/** The characters that stay the same in Base64, for each of the three offsets that a value can have. */
function base64Forms(value: string): string[] {
  const forms = [0, 1, 2].map((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
    return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
  return forms.filter((form) => form.length >= 12);
}

/** A pattern for a value as it is, in JSON or in a URL. Encoders differ in which characters they escape, and how. */
function spellingsOf(value: string): string {
  const hex = (code: number, width: number): string =>
    code
      .toString(16)
      .padStart(width, '0')
      .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return value.replace(/[^a-zA-Z\d]/gu, (character) => {
    const inJson = character === '/' ? '\\/' : JSON.stringify(character).slice(1, -1);
    const spellings = new Set([
      Array.from(Buffer.from(character), (byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
      character
        .split('')
        .map((unit) => `\\\\u${hex(unit.charCodeAt(0), 4)}`)
        .join(''),
      literal(inJson),
      literal(character),
      ...(character === ' ' ? ['\\+'] : []),
    ]);
    return `(?:${[...spellings].join('|')})`;
  });
}

function masked(text: string, searches: readonly Search[]): string {
  if (searches.length === 0) return text;
  const patterns = searches.toSorted((a, b) => b.value.length - a.value.length).map(({ pattern }) => pattern);
  return text.replace(new RegExp(patterns.join('|'), 'g'), MASK);
}
