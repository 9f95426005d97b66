export interface TextOptions {
  colour: boolean;
  /** Show every finding in full. */
  verbose?: boolean | undefined;
  /** Every finding is shown elsewhere, so there is no need to point to `--verbose`. */
  hasFullList?: boolean;
  /** The command line names paths or targets, so a suggested command needs them too. */
  isNarrowed?: boolean;
  /** Show errors only. */
  quiet?: boolean | undefined;
  /** For a hook: show what fails the run, and the changed files last. */
  brief?: boolean | undefined;
}

/** The codes that turn each style on and off. A colour library would open standard output as it loads. */
const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
};

export type Colours = Record<keyof typeof CODES, (text: string) => string>;

export function coloursFor({ colour }: TextOptions): Colours {
  const painters = Object.entries(CODES).map(([style, [on, off]]) => [
    style,
    (text: string) => (colour ? `\x1b[${on}m${text}\x1b[${off}m` : text),
  ]);
  return Object.fromEntries(painters) as Colours;
}
