import type { FoundProvider, FoundTool, Framework } from '../answer.js';
import type { Members } from './values.js';

/** The packages that the module itself can import. */
export interface Project {
  has(name: string): boolean;
  import<Exports>(name: string): Promise<Exports>;
}

/** What an agent says about the tools that it holds. */
export interface Agent {
  /** Empty if its model is of no known kind. */
  providers: FoundProvider[];
  /** It sends the tools of other libraries too. */
  framework?: 'mastra' | undefined;
  /** Its tools, where it keeps them to itself. */
  tools?: unknown;
  /** The schema of its structured output, if it has one. */
  output?: (project: Project) => Promise<Output | undefined>;
}

export type Output = Pick<FoundTool, 'definition' | 'framework' | 'strict'>;

/** A value that a library recognises: a tool, or a server that has some. */
export interface Candidate {
  value: Members;
  library: Library;
  exported: string;
  /** Tells apart the arrays, maps and agents that hold tools. */
  collection: number;
  /** Its own name, or else its key in a map, or the name under which it is exported. */
  name: string | undefined;
  /** The agent that holds it. */
  agent?: Agent | undefined;
}

export interface Library {
  /** None for plain definitions. */
  framework?: Framework;
  isServer?: boolean;
  recognises(value: Members, project: Project): boolean;
  /** What the library sends for the value, made by the library's own converter. */
  definitions(candidate: Candidate, project: Project): unknown[] | Promise<unknown[]>;
}

/** The value is a tool, but what is sent for it is up to code that was not run. */
export class CannotTell extends Error {}
