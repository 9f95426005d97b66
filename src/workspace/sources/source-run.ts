import type { CommandLine } from '../../core/config/source.js';
import { LIMITS } from '../../core/model/input-limits.js';
import { quote } from '../../core/model/text.js';
import { SourceFailure, type SourceWarning } from './listing.js';
import { splitCommandLine } from './process/command-line.js';
import {
  expand,
  inheritedVariables,
  withOverrides,
  visibleVariables,
  type Variables,
} from './process/environment.js';
import { Program } from './process/program.js';
import { Secrets } from './secrets.js';

/** One run of one source: the program that it starts, and its limits. */
export class SourceRun {
  readonly secrets = new Secrets();
  readonly warnings: SourceWarning[] = [];
  program: Program | undefined;
  /** What to add if the time runs out at this stage. */
  onTimeout: { cause: string; help?: string } | undefined;
  private readonly controller = new AbortController();
  private readonly variables = visibleVariables(process.env);
  private env: Variables = {};
  private received = 0;

  /** Rejects as soon as the run has failed, whatever is being waited for. */
  readonly failed = new Promise<never>((_resolve, reject) => {
    this.signal.addEventListener('abort', () => reject(this.signal.reason as Error));
  });

  constructor(readonly cwd: string) {
    // Includes secrets that are not passed to the program, because it may find the same token in a file.
    for (const [name, value = ''] of Object.entries(process.env)) this.secrets.addInherited(name, value);
  }

  /** Aborted when the run is over, for whatever reason. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  fail(failure: SourceFailure): void {
    this.controller.abort(failure);
  }

  /** Sets variables for the program. `url` and `headers` may then refer to them. */
  setEnv(env: Variables): void {
    this.env = this.expandAll(env);
  }

  expand(text: string): string {
    const variables = withOverrides(this.variables, this.env);
    return expand(text, variables, (name, value) => this.secrets.addConfigured(name, value));
  }

  expandAll(values: Variables): Variables {
    const entries = Object.entries(values).map(([name, text]) => {
      const value = this.expand(text);
      this.secrets.addConfigured(name, value);
      return [name, value] as const;
    });
    return Object.fromEntries(entries);
  }

  start(line: CommandLine): Program {
    this.signal.throwIfAborted();
    const env = withOverrides(inheritedVariables(this.variables, this.cwd), this.env);
    const words = splitCommandLine(line);
    this.secrets.addParts('command', words.join(' '));
    return (this.program = new Program(words, this.cwd, env));
  }

  /** Counts what the source sends. Above the limit, fails the run and returns false. */
  receive(chunk: Uint8Array): boolean {
    this.received += chunk.length;
    if (this.received > LIMITS.fileBytes) {
      this.fail(new SourceFailure(`sent more than tooldef's limit of ${LIMITS.fileBytes / 2 ** 20} MiB`));
    }
    return !this.signal.aborted;
  }

  /** Quotes the source's output. It is masked first, because a truncated secret would not be recognised. */
  quote(text: string): string {
    return quote(this.secrets.mask(text));
  }

  async stop(): Promise<void> {
    this.controller.abort();
    await this.program?.stop();
  }
}
