import type { JSONRPCMessage, JSONRPCResultResponse } from '@modelcontextprotocol/client';

/** Undefined for text that is not a JSON-RPC message, such as a line of a log. */
export function parseMessage(text: string): JSONRPCMessage | undefined {
  // Many plain lines must not cost an exception each.
  if (!text.includes('"jsonrpc"')) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value && 'jsonrpc' in value ? (value as JSONRPCMessage) : undefined;
  } catch {
    return undefined;
  }
}

function hasTools(message: JSONRPCMessage): message is JSONRPCResultResponse {
  return Array.isArray((message as Partial<JSONRPCResultResponse>).result?.tools);
}

/** Results as the server wrote them. The SDK would round their numbers, strip fields and reject invalid tools. */
export class Replies {
  private waiting: ((text: string) => void) | undefined;
  private readonly answered = new Set<unknown>();

  /** To be called with each message before the SDK sees it. */
  notice(message: JSONRPCMessage, text: string): void {
    if (!hasTools(message) || this.answered.has(message.id)) return;
    this.answered.add(message.id);
    this.waiting?.(text);
  }

  /** For a new session, whose ids start again. */
  reset(): void {
    this.answered.clear();
  }

  /** The next result that has tools. One request is open at a time, so this is its answer. */
  next(): Promise<string> {
    return new Promise((resolve) => (this.waiting = resolve));
  }
}
