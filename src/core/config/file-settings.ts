import type { SettingOf } from '../findings/severity.js';
import { roleOf, type FileRole } from '../read/file-roles.js';
import type { Target } from '../targets/target.js';
import type { Config, Override } from './config.js';
import { isException, matcherFor, namesExtension, parsePattern, type Matcher } from './globs.js';

/** What the config says about one file, given by its path from the config's folder. */
export interface Settings {
  /** Outside `include`, or inside `exclude`. */
  isLeftOut(path: string): boolean;
  isExcluded(path: string): boolean;
  /** A folder in which no `!` pattern can include a file again. */
  isWhollyExcluded(path: string): boolean;
  mayBeSource(path: string): boolean;
  /** It is a source of an output that is adapted for this target. */
  hasAdaptedOutput(path: string, target: Target): boolean;
  /** `include` selects it by its extension. */
  isAskedFor(path: string): boolean;
  /**
   * The role of a file that `include` matches, judged by its name. Names that the pattern contains literally are
   * ignored.
   */
  includedRole(path: string): FileRole | undefined;
  /** The config says that tools are here, so a problem in the text is reported. */
  isClaimed(path: string): boolean;
  from(path: string): Target | undefined;
  serverName(path: string): string | undefined;
  at(path: string): string[] | undefined;
  rulesFor(path: string): SettingOf;
  /** The rules that are given a severity anywhere. */
  optedIn: string[];
}

/** A pattern that matches every folder says nothing about where tools are. */
const WHOLE_PROJECT = /^(\.\/)?\*\*(\/\*(\.[^/*]+)?)?$/;

/** `exists` distinguishes a name with brackets from a glob. */
export function settingsOf(config: Config, exists: Matcher): Settings {
  const { include = [], exclude = [], rules = {}, overrides = [], generate = [] } = config;
  const matcher = (patterns: readonly string[]): Matcher => matcherFor(patterns, exists);
  const [isIncluded, isExcluded] = [matcher(include), matcher(exclude)];
  const included = include.filter((pattern) => !isException(pattern));
  const scoped = overrides.map((override) => ({ ...override, covers: matcher(override.files ?? ['**']) }));
  const overridesFor = (path: string): Override[] =>
    scoped.filter(({ files, covers }) => !files || covers(path));
  const from = (path: string): Target | undefined => overridesFor(path).findLast((each) => each.from)?.from;
  const at = (path: string): string[] | undefined => overridesFor(path).findLast((each) => each.at)?.at;
  const isInToolFolder = matcher(included.filter((pattern) => !WHOLE_PROJECT.test(pattern)));
  const groups = generate.map(({ source }) => matcher(source));
  const mayBeSource = (path: string): boolean => groups.some((matches) => matches(path));
  const roles = included.map((pattern) => {
    const { base, glob } = parsePattern(pattern.replace(/^\/+/, ''), exists);
    const asksForRole = roleOf(glob) !== 'source';
    const role = (path: string): FileRole => (asksForRole ? 'source' : roleOf(path.slice(base.length)));
    return { matches: matcher([pattern]), role };
  });

  return {
    includedRole(path) {
      const found = roles.filter(({ matches }) => matches(path)).map(({ role }) => role(path));
      return found.includes('source') ? 'source' : found.includes('maybe-test') ? 'maybe-test' : found[0];
    },
    isExcluded,
    isWhollyExcluded: (path) => isExcluded(path) && !exclude.some(isException),
    mayBeSource,
    hasAdaptedOutput: (path, target) =>
      generate.some(
        ({ outputs }, i) =>
          groups[i]?.(path) && outputs.some((each) => each.target === target && (each.adapt ?? config.adapt)),
      ),
    isLeftOut: (path) => (include.length > 0 && !isIncluded(path)) || isExcluded(path),
    isAskedFor: matcherFor(included.filter(namesExtension), exists, { exactly: true }),
    isClaimed: (path) => isInToolFolder(path) || mayBeSource(path) || (from(path) ?? at(path)) !== undefined,
    from,
    at,
    serverName: (path) =>
      overridesFor(path).findLast((each) => each.serverName)?.serverName ?? config.serverName,
    rulesFor(path) {
      const layers: Override[] = [{ rules }, ...overridesFor(path)];
      return (rule, tool) =>
        layers.findLast((layer) => layer.rules?.[rule] && coversTool(layer, tool))?.rules?.[rule];
    },
    optedIn: [{ rules }, ...overrides].flatMap((layer) =>
      Object.entries(layer.rules ?? {}).flatMap(([rule, setting]) => (setting === 'off' ? [] : rule)),
    ),
  };
}

function coversTool({ tools }: Override, tool: string | undefined): boolean {
  return !tools || (tool !== undefined && tools.includes(tool));
}
