/** tooldef's own limits on its input. Providers' limits are in `providers/`. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** A syntax tree takes far more memory than its text. */
  codeBytes: 2 * 1024 * 1024,
  codeValues: 250_000,
  /** The syntax trees of a run are all kept until it ends. */
  projectCodeBytes: 16 * 1024 * 1024,
  toolsPerFile: 20_000,
  nesting: 200,
  /** Objects, lists and scalars in a file. These keep a run within a 256 MB heap; YAML's parser needs more for each. */
  jsonValues: 500_000,
  yamlValues: 400_000,
  yamlLines: 1_000_000,
  valuesPerTool: 100_000,
  /** Counted once for each target, before those with one cause are merged. */
  findingsPerFile: 50_000,
  /** Each one keeps its message and a copy of its schema. */
  changesPerList: 50_000,
  /** `--fix` keeps a file's values and their places twice, before and after the edit. */
  fixedValues: 100_000,
  /** How much YAML aliases may add to a file. */
  aliasBytes: 16 * 1024 * 1024,
  /** How much the copies of shared definitions may add to a file's tools. */
  bundledBytes: 16 * 1024 * 1024,
} as const;

/** For a value from `JSON.parse`, which has no depth limit. */
export function nestsTooDeeply(value: unknown, levelsLeft: number = LIMITS.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((member) => nestsTooDeeply(member, levelsLeft - 1));
}
