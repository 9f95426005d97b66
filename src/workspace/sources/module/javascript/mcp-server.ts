import { setImmediate as nextTurn } from 'node:timers/promises';
import { ANSWERS, CLIENT_CAPABILITIES } from '../../mcp/capabilities.js';
import type { Library } from './library.js';
import { isRecord, type Members } from './values.js';

/** The error from a server that has only prompts or resources. */
const METHOD_NOT_FOUND = -32601;

interface Reply {
  id?: unknown;
  method?: string;
  result?: { tools?: unknown[]; nextCursor?: string };
  error?: { code: number; message: string };
}

/** The members that the SDK's low-level `Server` has in every version. */
interface Server {
  transport?: unknown;
  onclose?: unknown;
  connect(transport: object): Promise<void>;
  close(): Promise<void>;
}

/** A `McpServer` or `Server` of the MCP SDK. It is queried like a client would, so the SDK converts its schemas. */
export const mcpServer: Library = {
  framework: 'mcp-sdk',
  isServer: true,
  recognises: (value) => serverIn(value) !== undefined,
  async definitions({ value }) {
    const ask = await connectTo(serverIn(value) as Server);
    const tools: unknown[] = [];
    let cursor: string | undefined;
    do {
      const page = await ask('tools/list', { ...(cursor && { cursor }) });
      if (cursor && page?.nextCursor === cursor) throw new Error('it sends the same "nextCursor" again');
      tools.push(...(page?.tools ?? []));
      cursor = page?.nextCursor;
    } while (cursor);
    return tools;
  },
};

function serverIn(value: Members): unknown {
  const methods = ['connect', 'setRequestHandler', 'getClientCapabilities'];
  return [value, value.server].find(
    (each) => isRecord(each) && methods.every((name) => typeof each[name] === 'function'),
  );
}

async function connectTo(
  server: Server,
): Promise<(method: string, params: object) => Promise<Reply['result']>> {
  // A module may have connected it on import, and may exit when that connection closes.
  if (server.transport) {
    server.onclose = undefined;
    await server.close();
  }
  let id = 0;
  let onReply: (reply: Reply) => void = () => undefined;
  const transport = {
    onmessage: undefined as ((message: object) => void) | undefined,
    start: () => Promise.resolve(),
    close: () => Promise.resolve(),
    send(message: Reply): Promise<void> {
      const { method } = message;
      if (method === undefined && message.id === id) onReply(message);
      if (method !== undefined && message.id !== undefined) {
        const result = (ANSWERS as Record<string, object | undefined>)[method];
        const answer = result
          ? { result }
          : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
        queueMicrotask(() => transport.onmessage?.({ jsonrpc: '2.0', id: message.id, ...answer }));
      }
      return Promise.resolve();
    },
  };
  await server.connect(transport);
  const ask = (method: string, params: object): Promise<Reply['result']> =>
    new Promise((resolve, reject) => {
      onReply = ({ result, error }) =>
        error && error.code !== METHOD_NOT_FOUND ? reject(new Error(error.message)) : resolve(result);
      transport.onmessage?.({ jsonrpc: '2.0', id: ++id, method, params });
    });
  await ask('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: CLIENT_CAPABILITIES,
    clientInfo: { name: 'tooldef', version: '0' },
  });
  transport.onmessage?.({ jsonrpc: '2.0', method: 'notifications/initialized' });
  // A server may register tools when it gets that notification.
  await nextTurn();
  return ask;
}
