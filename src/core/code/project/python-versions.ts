import validRange from 'semver/ranges/valid.js';
import { unique } from '../../model/collections.js';
import { folderOf, foldersAbove, joinPaths } from './paths.js';
import type { CodeHost } from './project.js';
import { Version } from './version.js';

const LOCK_FILES = ['uv.lock', 'poetry.lock', 'pdm.lock', 'pylock.toml', 'Pipfile.lock'];
const MANIFESTS = ['pyproject.toml', 'Pipfile', 'setup.py', 'setup.cfg'];
const REQUIREMENTS = /(?:^|\/)requirements[\w.-]*\.(?:txt|in|lock)$/;
const SCRIPT_METADATA = /^# \/\/\/ script\s*$([^]*?)^# \/\/\/\s*$/m;
const SPECIFIERS = String.raw`(?:[=<>~!]=?=?[ \t]*\d[\w.*+!]*[ \t,]*)+`;

/** Package names are case-insensitive, and treat `-`, `_` and `.` as equal. */
const patternOf = (name: string): string => name.replace(/[-_.]/g, '[-_.]');

/** The versions of Python packages, as semver ranges. `python` is the interpreter itself. */
export class PythonVersions {
  private requirements: string[] | undefined;

  constructor(private readonly host: CodeHost) {}

  /** The version that a script's inline metadata requires. */
  inScript(name: string, path: string): string | undefined {
    const text = this.host.read(path) ?? '';
    return text.includes('# /// script')
      ? declaredIn(SCRIPT_METADATA.exec(text)?.[1] ?? '', name)
      : undefined;
  }

  /** The release in the nearest lock file, or else the range in the nearest manifest. */
  of(name: string, from: string): string | undefined {
    const { host } = this;
    this.requirements ??= host.files.filter((path) => REQUIREMENTS.test(path));
    let wanted: string | undefined;
    let isNamed = false;
    for (const folder of foldersAbove(from)) {
      const read = (file: string): string => host.read(joinPaths(folder, file)) ?? '';
      const chosen = name === 'python' ? /^\d+\.\d+/.exec(read('.python-version'))?.[0] : undefined;
      if (chosen) return chosen;
      const requirements = this.requirements
        .filter((path) => folderOf(path) === folder)
        .map((path) => host.read(path) ?? '');
      const texts = [...MANIFESTS.map(read), ...requirements];
      const ranges = texts.flatMap((text) => declaredIn(text, name) ?? []);
      isNamed ||= name !== 'python' && texts.some((text) => isRequiredIn(text, name));
      wanted ??= ranges[0];
      // A lock file that disagrees with the manifest is out of date.
      const locked = [
        ...LOCK_FILES.flatMap((file) => lockedIn(read(file), name)),
        ...ranges.filter((range) => /^[\d.]+$/.test(range)),
      ].filter((release) => new Version(wanted).allows(release));
      if (locked.length > 0) return unique(locked).join(' || ');
    }
    return wanted ?? (isNamed ? '*' : undefined);
  }
}

function lockedIn(text: string, name: string): string[] {
  const entry = String.raw`^name = "${patternOf(name)}"\s+version = "([^"]+)"|^ +"${patternOf(name)}": \{[^{}]*"version": "==([^"]+)"`;
  return text === ''
    ? []
    : [...text.matchAll(new RegExp(entry, 'gim'))].flatMap(
        ([, toml, json]) => releaseOf(toml ?? json ?? '') ?? [],
      );
}

/** Whether a package is required without a version, which allows any. */
function isRequiredIn(text: string, name: string): boolean {
  const requirement = String.raw`${patternOf(name)}(?:\[[^\]\n]*\])?`;
  const list = String.raw`(?:dependencies|requires)\s*=\s*\[(?:\s*(?:"[^"]*"|'[^']*'),)*\s*`;
  return new RegExp(String.raw`^${requirement}[ \t]*(?:[#;].*)?$|${list}["']${requirement}["']`, 'im').test(
    text,
  );
}

function declaredIn(text: string, name: string): string | undefined {
  const find = (pattern: string): string | undefined => new RegExp(pattern, 'im').exec(text)?.[1];
  const key = name === 'python' ? '(?:requires-)?python' : patternOf(name);
  const specifiers =
    find(
      String.raw`(?:^[ \t]*|^(?![ \t]*#(?![ \t]*(?:["']|dependencies)))[^\n]*?["'])${key}(?:\[[^\]\n]*\])?[ \t(]*(${SPECIFIERS})`,
    ) ??
    find(
      String.raw`^[# \t]*"?${key}"?[ \t]*=[ \t]*(?:\{[^\n]*?version[ \t]*=[ \t]*)?["']([=<>~^\d][^"'\n]*)["']`,
    );
  return specifiers === undefined ? undefined : toSemverRange(specifiers);
}

function releaseOf(version: string): string | undefined {
  const [, major, minor = '0', patch = '0'] = /^(\d+)(?:\.(\d+))?(?:\.(\d+))?/.exec(version) ?? [];
  return major && [major, minor, patch].map(Number).join('.');
}

/** PEP 440's specifiers, and Poetry's. */
function toSemverRange(specifiers: string): string | undefined {
  const parts = [...specifiers.matchAll(/(\|\|)|([=<>~!^]*)\s*(\d[\w.*+!]*)/g)].map(
    ([, or, operator = '', version = '']) => {
      const release = releaseOf(version);
      if (or || operator === '!=') return or ?? '';
      if (version.endsWith('*')) return version.replace('*', 'x');
      if (operator === '~=') return `>=${release} ${version.split('.').slice(0, -1).slice(0, 2).join('.')}.x`;
      return operator === '^' || operator === '~'
        ? operator + version.replace(/\.?[a-z].*/, '')
        : operator.replace(/^=+$/, '') + release;
    },
  );
  const range = parts.join(' ').trim();
  return range && validRange(range) ? range : undefined;
}
