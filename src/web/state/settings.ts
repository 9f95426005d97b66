/** The text in the editor. */
export interface Source {
  text: string;
  /** The file that it was opened from. As on the command line, the extension decides the syntax. */
  name?: string | undefined;
}

/** The flags of `tooldef convert`. Targets are ids, so that settings can be sent to a worker. */
export interface Settings {
  /** Undefined detects the format. */
  from?: string | undefined;
  to: string;
  adapt: boolean;
}

/** All that a result depends on, and all that an example or a share link contains. */
export type Inputs = Source & Settings;

/** What the tools that are read depend on. */
export type Reading = Source & Pick<Settings, 'from'>;

export const DEFAULT_SETTINGS: Settings = { to: 'mcp', adapt: false };
