import type { CommandLine } from '../../core/config/source.js';
import { decode } from '../../core/documents/decode.js';
import { SourceFailure, type Listing } from './listing.js';
import type { SourceRun } from './source-run.js';

export async function listFromCommand(line: CommandLine, run: SourceRun): Promise<Listing> {
  const { text, diagnostic } = decode(await outputOf(line, run));
  if (diagnostic) throw new SourceFailure('printed text that is not UTF-8');
  if (text.trim() === '')
    throw new SourceFailure('printed nothing', 'Print the tools on stdout, as JSON or YAML.');
  return { text, extension: '', origins: [] };
}

/** Runs a program until it exits, and returns its stdout if it succeeded. */
export async function outputOf(line: CommandLine, run: SourceRun): Promise<Buffer> {
  const program = run.start(line);
  const chunks: Buffer[] = [];
  program.process.stdin.end();
  program.process.stdout.on('data', (chunk: Buffer) => {
    if (run.receive(chunk)) chunks.push(chunk);
  });
  const failure = await program.ended;
  if (failure) throw failure;
  return Buffer.concat(chunks);
}
