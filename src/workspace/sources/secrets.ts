import { escape } from 'node:querystring';

const MASK = '***';

/** A shorter value, such as "1" or "on", is a part of too many words. */
const SHORTEST_PART = 6;

const NAME_OF_A_CREDENTIAL = /token|key|secret|pass|auth|credential|cookie/i;

/** The values of a source's `env` and `headers`, which must not be shown. */
export class Secrets {
  private readonly values = new Set<string>();
  private readonly credentials = new Set<string>();

  /** `name` is given for a value that stands in the config, and left out for one from the environment. */
  add(value: string, name?: string): void {
    const isCredential = name === undefined || NAME_OF_A_CREDENTIAL.test(name);
    // A program may print one line of a key, a token without its scheme, or either in JSON or in a URL.
    const parts = [value.replace(/^(Bearer|Basic|token) /i, ''), ...value.split(/\r?\n/)].map((part) =>
      part.trim(),
    );
    for (const part of parts.filter((each) => each !== '')) {
      for (const form of [part, JSON.stringify(part).slice(1, -1), escape(part)]) this.values.add(form);
      if (isCredential && cannotBeAWord(part)) this.credentials.add(part);
    }
  }

  /** For what a program has printed. */
  mask(text: string): string {
    return masked(text, this.values);
  }

  /** For the text of tools, where masking a setting such as "search" or "password" would change what is checked. */
  maskCredentials(text: string): string {
    return masked(text, new Set([...this.credentials].map((value) => JSON.stringify(value).slice(1, -1))));
  }
}

function cannotBeAWord(value: string): boolean {
  return /[a-z]/i.test(value) && value.length >= (/\d/.test(value) ? 8 : 16);
}

function masked(text: string, values: ReadonlySet<string>): string {
  if (values.size === 0) return text;
  const patterns = [...values]
    .sort((a, b) => b.length - a.length)
    .map((value) => {
      const literal = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return value.length < SHORTEST_PART ? `(?<!\\w[.:]?)${literal}(?![.:]?\\w)` : literal;
    });
  return text.replace(new RegExp(patterns.join('|'), 'g'), MASK);
}
