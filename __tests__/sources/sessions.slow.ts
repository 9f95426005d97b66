import { once } from 'node:events';
import { createServer } from 'node:http';
import { withSource } from '../support/sources.js';

const tool = (name: string) => ({ name, description: 'D.', inputSchema: { type: 'object' } });

/** Checks a server on loopback, whose answer to the nth tools/list is `list(n, capabilities)`. */
async function check(list) {
  let [asked, capabilities] = [0, {}];
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    if (id === undefined || method === undefined) return response.writeHead(202).end();
    if (method === 'initialize') capabilities = params.capabilities;
    const hello = {
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 's', version: '1' },
    };
    const {
      status = 200,
      first,
      ...reply
    } = method === 'initialize' ? { result: hello } : list(++asked, capabilities);
    const [before, message] = [first, { id, ...reply }].map((each) =>
      JSON.stringify({ jsonrpc: '2.0', ...each }),
    );
    const type = first ? 'text/event-stream' : 'application/json';
    response.writeHead(status, { 'content-type': type, 'mcp-session-id': 's' });
    response.end(first ? `data: ${before}\n\ndata: ${message}\n\n` : message);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await withSource({ url: `http://127.0.0.1:${server.address().port}/mcp` }).json('check', '--run');
  } finally {
    server.close().closeAllConnections();
  }
}

test('the tools that need a capability of the client are listed', async () => {
  const report = await check((_, capabilities) => ({
    result: { tools: ['roots', 'elicitation', 'sampling'].filter((name) => capabilities[name]).map(tool) },
  }));
  expect(report.summary.tools).toBe(3);
});

test.each([{ method: 'notifications/tools/list_changed' }, { id: 'r', method: 'roots/list' }])(
  'the list is asked for again after $method',
  async (first) => {
    const report = await check((n) =>
      n === 1 ? { first, result: { tools: [tool('a')] } } : { result: { tools: [tool('a'), tool('b')] } },
    );
    expect(report.summary.tools).toBe(2);
  },
);

test('a session that has ended is started again', async () => {
  const report = await check((n) => (n === 1 ? { status: 404 } : { result: { tools: [tool('a')] } }));
  expect(report).toMatchObject({ findings: [], summary: { tools: 1 } });
});

test.each([400, 404])(
  "status %i after the handshake shows the server's error, and does not blame the address",
  async (status) => {
    const { findings } = await check(() => ({
      status,
      error: { code: -32602, message: 'X-Tenant is required' },
    }));
    expect(findings).toMatchObject([{ rule: 'source-failed', message: expect.stringContaining('X-Tenant') }]);
    expect(findings[0].help).toBeUndefined();
  },
);

test('a module may take its default from an ES module that awaits', async () => {
  const shop = withSource(
    { module: 'tools.ts' },
    {},
    {
      'node_modules/greet/package.json': { type: 'module', exports: './index.js' },
      'node_modules/greet/index.js': 'await 0; export default () => "Hello.";',
      'tools.ts': `import greet from 'greet';\nexport const a = { ...${JSON.stringify(tool('a'))}, title: greet() };`,
    },
  );
  expect(shop.spawn(['check', '--run']).stdout).toContain('no problems');
});
