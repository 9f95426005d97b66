import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { lint } from '../../src/index.js';
import { projectWithLibrary } from '../support/library.js';
import { NODE, ROOT } from '../support/project.js';

const [, AGENT] = /<!-- file: agent\.mjs -->\n\n```js\n([^]*?)^```$/m.exec(
  readFileSync(join(ROOT, 'docs/library.md'), 'utf8'),
);

const SERVER = `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'shop', version: '1.0.0' });
const inputSchema = { site: z.url(), page: z.object({ size: z.int().optional(), after: z.string().nullish() }).optional() };
server.registerTool('orders.find', { description: 'Find orders.', inputSchema }, (args) => ({
  content: [{ type: 'text', text: JSON.stringify(args) }],
}));
await server.connect(new StdioServerTransport());
`;

test("the manual's agent corrects a bad call, and gives the server one that it accepts", async () => {
  const script = ['the shop', 'https://shop.example/'].map((site) => ({
    site,
    page: { size: null, after: null },
  }));
  const requests = [];
  const provider = createServer(async (request, response) => {
    const body = await json(request);
    const args = script[requests.push(body) - 1];
    const call = { name: body.tools[0].function.name, arguments: JSON.stringify(args) };
    const reply = args
      ? { tool_calls: [{ id: 'call', type: 'function', function: call }] }
      : { content: 'Done.' };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', ...reply } }] }));
  });
  await once(provider.listen(0, '127.0.0.1'), 'listening');

  const env = {
    OPENAI_BASE_URL: `http://127.0.0.1:${provider.address().port}`,
    OPENAI_API_KEY: 'none',
    OPENAI_MODEL: 'any',
  };
  const cwd = projectWithLibrary({ 'agent.mjs': AGENT, 'server.mjs': SERVER }).folder;
  const run = promisify(execFile)(NODE, ['agent.mjs', 'Orders?', NODE, 'server.mjs'], { cwd, env });
  expect(await run.finally(() => provider.close())).toMatchObject({ stdout: 'Done.\n' });

  const { tools, messages } = requests.at(-1);
  expect([tools[0].function.strict, lint(tools).passed]).toEqual([true, true]);
  expect(messages.filter(({ role }) => role === 'tool').map(({ content }) => content)).toEqual([
    expect.stringMatching(
      /^Invalid call of "orders_find_\w{6}": "site" must have the format "uri", such as /,
    ),
    '{"site":"https://shop.example/","page":{"after":null}}',
  ]);
});
