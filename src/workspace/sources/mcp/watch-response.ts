import { createParser } from 'eventsource-parser';
import type { SourceRun } from '../source-run.js';
import { parseMessage, type Replies } from './replies.js';

/** Wraps a response, so that its body counts against the run's limit and its messages are passed to `replies`. */
export function watched(response: Response, replies: Replies, run: SourceRun): Response {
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
