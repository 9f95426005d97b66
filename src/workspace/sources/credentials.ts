import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { unescape } from 'node:querystring';
import { words } from '../../core/model/text.js';

// Distinguishes a credential from a setting, by its name and by the shape of its value.

const CREDENTIAL_WORD =
  /(?:token|secret|pass(?:word|wd|phrase|code)|credential|cookie)s?$|^(?:(?:api|access|secret|private|app|license|master)?keys?|(?:pg|db|smtp)?pass|o?auth|authorization|bearer|jwt|pat|pwd?|sig|signature)$/;

/** A name that ends in one of these is not itself a credential, as in TOKEN_URL or AUTH_MODE. */
const SETTING_WORDS =
  words(`model models llm region zone location deployment engine provider version env environment
  url uri endpoint host hostname domain port path file dir directory sock name user username email id project
  type mode method scheme algorithm format level header prefix scope scopes issuer audience locale language
  limit ttl timeout enabled disabled required sha`);

/** Keys that identify something, and grant no access. */
const OTHER_KEY =
  /\b(?:public|publishable|project|space|sort|partition|primary|cache|model|max) (?:key|token)s?$/;

/** The prefixes that issuers give their tokens so that they can be recognised. */
const ISSUED_TOKEN =
  /(?<![\w-])(?:sk-(?=[\w-]*\d)|[sr]k_(?:live|test)_|gh[opsur]_|github_pat_|glpat-|xox[abps]-|AKIA|AIza|eyJ)[\w.-]{16,}/g;

export function roleOfName(name: string): 'credential' | 'setting' | undefined {
  const parts =
    name
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const phrase = parts.join(' ');
  if (/\b(?:access key id|webhook(?: url)?)$/.test(phrase)) return 'credential';
  if (phrase === 'pwd' || OTHER_KEY.test(phrase) || SETTING_WORDS.includes(parts.at(-1) ?? ''))
    return 'setting';
  return parts.some((part) => CREDENTIAL_WORD.test(part)) ? 'credential' : undefined;
}

/** Model names and regions have digits too, but in short groups. */
export function looksRandom(value: string): boolean {
  const isMixed = (run: string): boolean => /\d/.test(run) && /[a-z]/i.test(run);
  return /^[\da-f-]{32,}$/i.test(value) || (value.match(/[a-z\d]{12,}/gi) ?? []).some(isMixed);
}

/** A variable such as GOOGLE_APPLICATION_CREDENTIALS names the file that contains the secret. */
export function isExistingPath(value: string): boolean {
  return isAbsolute(value) && existsSync(value);
}

/** The passwords of the URLs in a text, decoded. */
export function passwordsIn(text: string): string[] {
  return Array.from(text.matchAll(/:\/\/[^\s:/@]*:([^\s/]+)@/g), ([, password = '']) => unescape(password));
}

/** The credentials that are part of a longer text, such as a URL, a connection string or a command line. */
export function credentialsIn(text: string): string[] {
  const settings = text.matchAll(/(?:^|[?&;\s])(?:([\w.-]+)=|--([\w-]+) (?!-))([^\s&;#]+)/g);
  const logins = Array.from(text.matchAll(/:\/\/([^\s:/@]+):?@/g), ([, login = '']) => login);
  return [
    ...passwordsIn(text),
    ...logins.filter(looksRandom),
    ...(text.match(ISSUED_TOKEN) ?? []),
    ...[...settings]
      .filter(([, key, flag]) => /^pwd$/i.test(key ?? '') || roleOfName(key ?? flag ?? '') === 'credential')
      .map(([, , , value = '']) => unescape(value)),
  ];
}
