// The two ends of a client, on loopback: the MCP servers that list the probes, and the model's provider.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { isObject, type Json, type JsonObject } from '../../src/core/model/json/value.js';
import { CANARY, serverName, type Probe } from './probes.js';
import type { SentTool } from './receiver.js';

type Handler = (path: string, body: JsonObject, response: ServerResponse) => void;

/** Serves POST requests with a JSON body, and gives the server's URL. */
async function serve(handle: Handler): Promise<string> {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      if (request.method !== 'POST' || !body.startsWith('{')) response.writeHead(405).end();
      else handle(request.url ?? '', JSON.parse(body) as JsonObject, response);
    });
  });
  // A slow client would otherwise reuse a connection just as it is closed, and lose that server.
  server.keepAliveTimeout = 0;
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 2048 }), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function reply(response: ServerResponse, status: number, body: Json): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export interface ProbeServer {
  name: string;
  url: string;
  /** The client has asked for its tools. Until then, their absence says nothing about the probe. */
  wasListed: boolean;
}

/** One MCP server for each probe. They use no SDK, because an SDK would refuse to list most of the mistakes. */
export async function serveProbes(probes: readonly Probe[]): Promise<ProbeServer[]> {
  const url = await serve((path, { id, method, params }, response) => {
    const index = Number(path.slice(1));
    const [server, probe] = [servers[index], probes[index]];
    if (!server || !probe) return void response.writeHead(404).end();
    if (id === undefined) return void response.writeHead(202).end();
    const answer = (outcome: JsonObject): void => reply(response, 200, { jsonrpc: '2.0', id, ...outcome });
    if (method === 'initialize' && isObject(params)) {
      const { protocolVersion = null } = params;
      const serverInfo = { name: server.name, version: '1' };
      answer({ result: { protocolVersion, capabilities: { tools: {} }, serverInfo } });
    } else if (method === 'tools/list') {
      server.wasListed = true;
      answer({ result: { tools: [...probe.tools, CANARY] } });
    } else
      answer(method === 'ping' ? { result: {} } : { error: { code: -32601, message: 'Method not found' } });
  });
  const servers = probes.map((_, i) => ({ name: serverName(i), url: `${url}/${i}`, wasListed: false }));
  return servers;
}

/** A provider that never answers. `tools` resolves with the tools of the first model request that has any. */
export async function serveProvider(): Promise<{ url: string; tools: Promise<SentTool[]> }> {
  let settle: (tools: SentTool[]) => void;
  const tools = new Promise<SentTool[]>((resolve) => (settle = resolve));
  const url = await serve((path, body, response) => {
    const sent = /count_?tokens/i.test(path) ? [] : sentTools(body.tools);
    if (sent.length > 0) settle(sent);
    else reply(response, 400, { error: { message: 'This is a stand-in.' } });
  });
  return { url, tools };
}

/** The function tools of a list in any provider's format, or in MCP's. */
export function sentTools(list: Json | undefined, prefix = ''): SentTool[] {
  return (Array.isArray(list) ? list : []).filter(isObject).flatMap((entry) => {
    if (entry.functionDeclarations) return sentTools(entry.functionDeclarations);
    if (entry.function) return sentTools([entry.function]);
    const { name, description } = entry;
    if (typeof name !== 'string') return [];
    if (entry.tools) return sentTools(entry.tools, `${name}__`);
    const schema = entry.input_schema ?? entry.inputSchema ?? entry.parametersJsonSchema ?? entry.parameters;
    return { name: prefix + name, description, schema };
  });
}
