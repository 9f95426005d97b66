import { StringDecoder } from 'node:string_decoder';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import type { CommandLine } from '../../../core/config/source.js';
import { EarlyExit, type Listing } from '../listing.js';
import type { Program } from '../process/program.js';
import type { SourceRun } from '../source-run.js';
import { parseMessage, Replies } from './replies.js';

const ON_STDIO =
  'It must serve MCP on stdio. For one that serves HTTP, add "url"; for one that prints tools, use "command".';

export async function listFromStdio(line: CommandLine, run: SourceRun): Promise<Listing> {
  const program = run.start(line);
  run.onTimeout = { cause: 'it has not answered the handshake', help: ON_STDIO };
  void program.ended.then((failure) =>
    run.fail(failure ?? new EarlyExit('exited before it had listed its tools', ON_STDIO)),
  );
  const replies = new Replies();
  const transport = new ProgramTransport(program);
  let hasWarned = false;

  onLines(program, run, (text) => {
    const message = parseMessage(text);
    if (message) {
      replies.notice(message, text);
      transport.onmessage?.(message);
    } else if (text.trim() !== '' && !hasWarned && !run.signal.aborted) {
      hasWarned = true;
      run.warnings.push({
        rule: 'source-stdout',
        predicate: `writes ${run.quote(text.trim())} to stdout, which is only for MCP messages`,
        help: 'Log to stderr. Clients may drop the connection, or lose the message that follows.',
      });
    }
  });

  // Loaded only now, while the server is starting.
  const { listTools } = await import('./list-tools.js');
  return listTools(() => transport, replies, run);
}

/** Only a line feed ends a message. Node's readline also splits at U+2028, which a description may contain. */
function onLines({ process: { stdout } }: Program, run: SourceRun, take: (line: string) => void): void {
  const decoder = new StringDecoder();
  let pending = '';
  stdout.on('data', (chunk: Buffer) => {
    if (!run.receive(chunk)) return;
    const lines = decoder.write(chunk).split('\n');
    lines[0] = `${pending}${lines[0]}`;
    pending = lines.pop() ?? '';
    for (const line of lines) take(line);
  });
  stdout.on('end', () => take(pending));
}

/**
 * Connects the SDK's client to a `Program`. The SDK's own stdio transport signals only the process that it started,
 * silently drops other output, and does not expose the raw messages.
 */
class ProgramTransport implements Transport {
  onmessage?: Transport['onmessage'];

  constructor(private readonly program: Program) {}

  start(): Promise<void> {
    return Promise.resolve();
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.program.process.stdin.write(`${JSON.stringify(message)}\n`);
    return Promise.resolve();
  }

  /** The program keeps running, so that a second client can try another revision of the protocol. */
  close(): Promise<void> {
    this.onmessage = undefined;
    return Promise.resolve();
  }
}
