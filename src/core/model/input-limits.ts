/** What tooldef itself will take on. Providers' limits are in `providers/`. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  toolsPerFile: 20_000,
  nesting: 200,
  /** How much YAML aliases may add to a file. */
  aliasBytes: 16 * 1024 * 1024,
} as const;
