import type { CatalogKind } from '../model/catalog.js';
import type { Document } from '../model/document.js';
import type { Path } from '../model/json/path.js';
import type { FailOn, Setting } from '../model/severity.js';
import type { Target } from '../targets/target.js';
import type { Container } from '../model/tool-set.js';
import type { Source } from './source.js';

/** The name that a config gets when tooldef writes or proposes one. */
export const NEW_CONFIG = 'tooldef.config.yaml';
export const CONFIG_NAMES = [NEW_CONFIG, 'tooldef.config.yml', 'tooldef.config.json'];

/** The config file's content. Its paths and globs are relative to the file. */
export interface Config {
  include?: string[] | undefined;
  exclude?: string[] | undefined;
  code?: boolean | undefined;
  targets?: Target[] | undefined;
  serverName?: string | undefined;
  adapt?: boolean | undefined;
  failOn?: FailOn | undefined;
  'token-budget'?: number | undefined;
  rules?: RuleSettings | undefined;
  overrides?: Override[] | undefined;
  sources?: Source[] | undefined;
  generate?: Group[] | undefined;
  /** The file itself, for findings on its lines. */
  document?: Document;
  /** The location of a value as `file:line:column`, for errors that are detected later. */
  placeOf(path: Path): string;
}

export type RuleSettings = Readonly<Record<string, Setting | undefined>>;

export interface Override {
  files?: string[] | undefined;
  tools?: string[] | undefined;
  from?: Target | undefined;
  at?: string[] | undefined;
  'token-budget'?: number | undefined;
  serverName?: string | undefined;
  rules?: RuleSettings | undefined;
}

export interface Group {
  source: string[];
  /** The outputs with a `target`: whole files that tooldef owns. */
  outputs: OutputSpec[];
  /** The outputs with `as`. */
  catalogs: CatalogSpec[];
}

interface CommonSpec {
  /** Its position under `outputs` in the config. */
  index: number;
  /** With `{name}`, one file for each source. */
  path: string;
  /** Names or globs, with `!` to omit. */
  tools?: string[] | undefined;
}

export interface CatalogSpec extends CommonSpec {
  as: CatalogKind;
  region?: string | undefined;
}

export interface OutputSpec extends CommonSpec {
  target: Target;
  adapt?: boolean | undefined;
  container?: Container | undefined;
  names?: string | undefined;
}

export const NAME_PLACEHOLDER = '{name}';

export const NO_CONFIG: Config = { placeOf: () => '' };
