import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { DEFAULT_TIMEOUT, type Source } from '../../core/config/source.js';
import { messageOf } from '../../core/model/errors.js';
import { count, cut, quote, quoteAll } from '../../core/model/text.js';
import { listFromCommand } from './command.js';
import { SourceFailure, type Listing, type SourceWarning } from './listing.js';
import { listFromStdio } from './mcp/stdio.js';
import { listFromModule } from './module/module.js';
import { SourceRun } from './source-run.js';

const MAX_LINE_LENGTH = 200;

export type Outcome = ({ listing: Listing } | { failure: SourceFailure }) & {
  warnings: SourceWarning[];
  /** After a failure, the lines of the program's stderr, with secrets masked. */
  stderr: string[];
};

/** Runs a source whose paths start at `root`. It ends in bounded time, and leaves no process behind. */
export async function runSource(source: Source, root: string): Promise<Outcome> {
  const run = new SourceRun(resolve(root, source.cwd ?? '.'));
  const seconds = source.timeout ?? DEFAULT_TIMEOUT;
  const timer = setTimeout(() => run.fail(timedOut(seconds, run)), seconds * 1000);
  const result = await Promise.race([run.failed, listSourceTools(source, root, run)]).then(
    (listing) => ({ listing: withoutCredentials(listing, run) }),
    (error: unknown) => ({ failure: asFailure(error, run) }),
  );
  clearTimeout(timer);
  const stopped = run.stop();
  // A list is checked while its program ends. A failure waits for the last of its stderr.
  if ('listing' in result) return { ...result, warnings: run.warnings, stderr: [] };
  await stopped;
  return { ...result, warnings: run.warnings, stderr: stderrLines(run) };
}

async function listSourceTools(source: Source, root: string, run: SourceRun): Promise<Listing> {
  if (!statSync(run.cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SourceFailure(`cannot start: there is no folder ${quote(source.cwd ?? '.')}`);
  }
  run.setEnv(source.env ?? {});
  const { url, server, module, command = [] } = source;
  if (url !== undefined) return (await import('./mcp/http.js')).listFromUrl({ ...source, url }, run);
  if (server !== undefined) return listFromStdio(server, run);
  if (module !== undefined) return listFromModule({ ...source, module }, root, run);
  return listFromCommand(command, run);
}

function timedOut(seconds: number, { onTimeout }: SourceRun): SourceFailure {
  return new SourceFailure(
    `did not list its tools within ${count(seconds, 'second')}${onTimeout ? `: ${onTimeout.cause}` : ''}`,
    [onTimeout?.help ?? [], 'If it is only slow, raise its "timeout".'].flat().join(' '),
  );
}

function asFailure(error: unknown, run: SourceRun): SourceFailure {
  return error instanceof SourceFailure ? error : new SourceFailure(`failed: ${run.quote(messageOf(error))}`);
}

function withoutCredentials(listing: Listing, run: SourceRun): Listing {
  const { text, names } = run.secrets.maskCredentials(listing.text);
  if (names.length > 0) {
    run.warnings.push({
      rule: 'source-secret',
      predicate: `puts a credential from ${quoteAll(names, 'and')} into its tools, so no file is generated from them`,
      help: 'The model sees the whole tool. Keep the value out of descriptions and defaults, or set it to "dummy" under "env".',
    });
  }
  return { ...listing, text };
}

function stderrLines({ program, secrets }: SourceRun): string[] {
  return (
    secrets
      .mask(stripVTControlCharacters(program?.logged ?? ''))
      .split(/[\r\n]+/)
      // Stack frames of Node's own code would push the error message out of the shown lines.
      .filter((line) => line.trim() !== '' && !/^\s+at (.* \(|async )?node:/.test(line))
      .map((line) => cut(line.trimEnd(), MAX_LINE_LENGTH))
  );
}
