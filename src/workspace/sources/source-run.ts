import type { CommandLine } from '../../core/config/source.js';
import { LIMITS } from '../../core/model/input-limits.js';
import { quote } from '../../core/model/text.js';
import { SourceFailure, type SourceWarning } from './listing.js';
import { wordsOf } from './process/command-line.js';
import { expand, inheritedVariables, visibleVariables, type Variables } from './process/environment.js';
import { Program } from './process/program.js';
import { Secrets } from './secrets.js';

/** One run of one source: the program that it starts, and what bounds it. */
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

  constructor(readonly cwd: string) {}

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
    return expand(text, { ...this.variables, ...this.env }, (value) => this.secrets.add(value));
  }

  expandAll(values: Variables): Variables {
    const entries = Object.entries(values).map(([name, text]) => {
      const value = this.expand(text);
      this.secrets.add(value, name);
      return [name, value] as const;
    });
    return Object.fromEntries(entries);
  }

  start(line: CommandLine): Program {
    this.signal.throwIfAborted();
    const env = { ...inheritedVariables(this.variables, this.cwd), ...this.env };
    return (this.program = new Program(wordsOf(line), this.cwd, env));
  }

  /** Counts what the source sends. False, and the run has failed, once that is too much to keep. */
  receive(chunk: Uint8Array): boolean {
    this.received += chunk.length;
    if (this.received > LIMITS.fileBytes) {
      this.fail(new SourceFailure(`sent more than tooldef's limit of ${LIMITS.fileBytes / 2 ** 20} MiB`));
    }
    return !this.signal.aborted;
  }

  /** Quotes what the source has said. It is masked first, since a secret that was cut would not be recognised. */
  quote(text: string): string {
    return quote(this.secrets.mask(text));
  }

  async stop(): Promise<void> {
    this.controller.abort();
    await this.program?.stop();
  }
}
