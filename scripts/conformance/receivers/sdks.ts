// The clients of the official MCP SDKs, on which most other clients are built. They list tools and send nothing on.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Json } from '../../../src/core/model/json/value.js';
import type { Observation, Receiver } from '../receiver.js';
import { sentTools, serveProbes } from '../stand-ins.js';

/** What both versions have in common. */
interface TypeScriptSdk {
  Client: new (info: object) => {
    connect(transport: object): Promise<void>;
    listTools(): Promise<{ tools: Json }>;
    close(): Promise<void>;
  };
  StreamableHTTPClientTransport: new (url: URL) => object;
}

function typescriptSdk(name: string, version: string, modules: string[]): Receiver {
  return {
    id: `typescript-sdk-${parseInt(version)}`,
    title: 'MCP TypeScript SDK',
    target: 'mcp',
    release: { registry: 'npm', package: name, version },
    async observe(probes, sandbox) {
      const load = createRequire(sandbox.installed('package.json'));
      const sdk = Object.assign({}, ...modules.map((path) => load(name + path) as object)) as TypeScriptSdk;
      const observations: Observation[] = [];
      for (const { url } of await serveProbes(probes)) {
        const client = new sdk.Client({ name: 'conformance', version: '1' });
        await client.connect(new sdk.StreamableHTTPClientTransport(new URL(url)));
        const { tools } = await client.listTools().catch(() => ({ tools: [] }));
        observations.push({ tools: sentTools(tools) });
        await client.close();
      }
      return observations;
    },
  };
}

const pythonSdk: Receiver = {
  id: 'python-sdk',
  title: 'MCP Python SDK',
  target: 'mcp',
  release: { registry: 'conda-forge', package: 'mcp', version: '1.28.1' },
  async observe(probes, sandbox) {
    const urls = (await serveProbes(probes)).map(({ url }) => url);
    const script = fileURLToPath(new URL('list_tools.py', import.meta.url));
    const result = sandbox.write('lists.json', '');
    await once(sandbox.start([sandbox.installed('bin/python'), '-I', script, result, ...urls]), 'exit');
    return (JSON.parse(readFileSync(result, 'utf8')) as Json[]).map((tools) => ({ tools: sentTools(tools) }));
  },
};

export const SDKS: readonly Receiver[] = [
  typescriptSdk('@modelcontextprotocol/sdk', '1.32.3', ['/client/index.js', '/client/streamableHttp.js']),
  typescriptSdk('@modelcontextprotocol/client', '2.6.0', ['']),
  pythonSdk,
];
