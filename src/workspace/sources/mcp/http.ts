import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createParser } from 'eventsource-parser';
import type { CommandLine, Source } from '../../../core/config/source.js';
import { messageOf } from '../../../core/model/errors.js';
import { SourceFailure, type Listing } from '../listing.js';
import type { SourceRun } from '../source-run.js';
import { listTools, STREAMABLE } from './list-tools.js';
import { parseMessage, Replies } from './replies.js';

const RETRY_MS = 50;
const CLOSE_TIMEOUT_MS = 500;
const NO_HANDSHAKE = { cause: 'it has not answered the handshake', help: STREAMABLE };

export async function listFromUrl(source: Source & { url: string }, run: SourceRun): Promise<Listing> {
  const url = addressOf(run.expand(source.url));
  run.secrets.addConfigured('url', url.href);
  const headers = run.expandAll(source.headers ?? {});
  run.onTimeout = NO_HANDSHAKE;
  if (source.server !== undefined) await startServer(source.server, url, run);
  const replies = new Replies();
  let isStarting = source.server !== undefined;

  async function send(to: string | URL, init?: RequestInit): Promise<Response> {
    try {
      const response = await fetch(to, init);
      if (isStarting) run.onTimeout = NO_HANDSHAKE;
      isStarting = false;
      return watched(response, replies, run);
    } catch (error) {
      const reason = run.secrets.mask(messageOf((error as Error).cause ?? error));
      if (!isStarting)
        throw new SourceFailure(`cannot be reached: ${reason || 'the connection was refused'}`);
      await delay(RETRY_MS, undefined, { signal: run.signal });
      return send(to, init);
    }
  }

  let current: StreamableHTTPClientTransport | undefined;
  const open = (): StreamableHTTPClientTransport => {
    const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch: send });
    run.signal.addEventListener('abort', () => void transport.close());
    return (current = transport);
  };
  const listing = await listTools(open, replies, run);
  // A server that keeps running would keep the session. Failing to close it does not affect the check.
  await Promise.race([current?.terminateSession(), delay(CLOSE_TIMEOUT_MS, undefined, { ref: false })]).catch(
    () => undefined,
  );
  return listing;
}

function addressOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new SourceFailure('has a "url" that is not an http:// or https:// address');
  }
  if (url.username || url.password)
    throw new SourceFailure('has credentials in its "url"', 'Put it in "headers".');
  return url;
}

async function startServer(line: CommandLine, url: URL, run: SourceRun): Promise<void> {
  if (await isListening(url, run.signal)) {
    const help = 'Stop that program, or remove "server" to check the one that is running.';
    throw new SourceFailure('cannot start: another program is already listening at its "url"', help);
  }
  const program = run.start(line);
  run.onTimeout = { cause: 'nothing responds at its "url"', help: 'Check which port it listens on.' };
  program.process.stdout.setEncoding('utf8').on('data', (text: string) => program.log(text));
  // A launcher that exits successfully may have left the real server running.
  void program.ended.then((failure) => failure && run.fail(failure));
}

async function isListening({ hostname, port, protocol }: URL, signal: AbortSignal): Promise<boolean> {
  const host = hostname.replace(/^\[|\]$/g, '');
  const socket = connect({ host, port: Number(port) || (protocol === 'https:' ? 443 : 80) });
  try {
    await once(socket, 'connect', { signal });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Wraps a response, so that its body counts against the run's limit and its messages are passed to `replies`. */
function watched(response: Response, replies: Replies, run: SourceRun): Response {
  if (!response.body) return response;
  const notice = (text: string): void => {
    const message = parseMessage(text);
    if (message) replies.notice(message, text);
  };
  const isStream = /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');
  const events = createParser({ onEvent: ({ data }) => notice(data) });
  const decoder = new TextDecoder();
  let body = '';

  const watcher = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if (!run.receive(chunk)) return stream.terminate();
      const text = decoder.decode(chunk, { stream: true });
      if (isStream) events.feed(text);
      else body += text;
      stream.enqueue(chunk);
    },
    flush: () => notice(body),
  });
  return new Response(response.body.pipeThrough(watcher), response);
}
