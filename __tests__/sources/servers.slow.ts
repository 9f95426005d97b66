import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { CLI, NODE, project } from '../support/project.js';
import {
  allEnded,
  faulty,
  fixture,
  freePort,
  pidsIn,
  SNAPSHOT,
  until,
  withSource,
} from '../support/sources.js';

const V2 = fixture('servers/sdk-v2.mjs');

async function snapshotOf(source: object) {
  const shop = withSource(source, { generate: SNAPSHOT });
  const { findings } = await shop.json('sync', '--run');
  expect(findings.filter(({ rule }) => rule !== 'missing-hints')).toEqual([]);
  return shop.read('snapshot.json');
}
const namesOf = async (source: object) => JSON.parse(await snapshotOf(source)).tools.map(({ name }) => name);

describe('a server on stdio', () => {
  test('is checked for the targets, and each finding names its source', async () => {
    const shop = withSource({ server: ['node', fixture('servers/sdk-v1.mjs')] });
    const { status, files, findings } = await shop.json('check', '--run', '--target', 'openai-chat:strict');
    expect({ status, files }).toEqual({
      status: 1,
      files: [{ path: 'source:shop', source: 'shop', format: 'mcp', tools: 1 }],
    });
    expect(findings).toContainEqual(
      expect.objectContaining({
        rule: 'optional-property',
        source: 'shop',
        tool: 'find_orders',
        pointer: '/tools/0/inputSchema/properties/limit',
        fixable: false,
      }),
    );
  });

  test('may speak only the revision without "initialize"', async () => {
    expect(await namesOf({ server: ['node', V2, 'stdio', 'modern'] })).toEqual(['cancel_order']);
  });

  test.each([
    ['pages', ['tool_0', 'tool_1', 'tool_2']],
    ['empty-cursor', ['only']],
    ['unknown-id', ['fine']],
  ])('is followed to its last page: %s', async (fault, names) => {
    expect(await namesOf({ server: faulty(fault) })).toEqual(names);
  });

  test('has its keys and numbers kept as it sent them', async () => {
    expect(await snapshotOf({ server: faulty('exact') })).toMatch(/"b"[^]*9007199254740993[^]*"10"/);
  });

  test('may send a long line with line separators in it', async () => {
    const { stdout } = project().spawn([
      'convert',
      '--server',
      faulty('separators').join(' '),
      '--to',
      'mcp',
    ]);
    expect(JSON.parse(stdout).tools[0].description).toBe('One\u2028two, é.'.repeat(20000));
  });

  test('has the tools reported that the SDK would refuse', async () => {
    const { summary, findings } = await withSource({ server: faulty('faulty-tools') }).json('check', '--run');
    expect(summary.tools).toBe(2);
    expect(findings).toContainEqual(expect.objectContaining({ rule: 'root-type', tool: 'no_root' }));
  });

  test('is checked although it logs to stdout', async () => {
    expect(await withSource({ server: faulty('logs') }).json('check', '--run')).toMatchObject({
      status: 0,
      summary: { tools: 1 },
      findings: [{ rule: 'source-stdout', message: expect.stringContaining('"Listening"') }],
    });
  });

  test('is terminated with its child processes, although it ignores SIGTERM', async () => {
    const shop = withSource({ server: faulty('stubborn') });
    expect(await shop.json('check', '--run')).toMatchObject({ status: 0, summary: { tools: 1 } });
    expect(pidsIn(shop.folder)).toHaveLength(2);
    await allEnded(shop.folder);
  });

  test.each(['SIGINT', 'SIGTERM'] as const)('is ended when tooldef gets %s', async (signal) => {
    const { folder } = withSource({ server: faulty('hangs') });
    const child = spawn(NODE, [CLI, 'check', '--run'], { cwd: folder, stdio: 'ignore' });
    await until(() => pidsIn(folder).length === 2);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    await allEnded(folder);
  });
});

test.each([
  [
    { server: faulty('hangs'), timeout: 0.5 },
    'did not list its tools within 0.5 seconds: it has not answered the handshake',
  ],
  [{ server: faulty('malformed'), timeout: 3 }, 'it has sent a message that is not valid JSON-RPC'],
  [{ server: faulty('no-version') }, 'answered the handshake without a valid "serverInfo.version"'],
  [{ server: faulty('crashes') }, 'exited with code 3'],
  [{ server: faulty('floods') }, "sent more than tooldef's limit of 16 MiB"],
  [{ server: faulty('same-cursor') }, 'sends the same "nextCursor" again'],
  [{ server: faulty('endless-pages') }, 'has more than 2,000 pages'],
  [{ server: faulty('no-tools') }, 'lists no tools'],
  [{ server: faulty('no-list') }, 'without a list of "tools"'],
  [{ server: faulty('refuses') }, 'error -32603: "No database"'],
  [{ server: 'node -e 0' }, 'exited before it had listed its tools'],
  [{ server: 'no-such-program' }, '"no-such-program" was not found'],
  [{ server: 'npm run build && node .' }, 'is not run by a shell'],
  [{ server: 'node .', cwd: 'gone' }, 'there is no folder "gone"'],
  [{ server: 'node .', env: { A: '${NOT_SET}' } }, 'needs the variable NOT_SET'],
  [{ url: 'localhost:3000' }, 'not an http:// or https:// address'],
  [{ command: 'node -e 0' }, 'printed nothing'],
  [{ command: 'node -p "[]"' }, 'lists no tools'],
  [{ command: ['node', '-p', '"{ ["'] }, 'printed output that cannot be read'],
])('failure %# is one finding on the config line, and keeps the snapshot', async (source, message) => {
  const before = {
    'snapshot.json': '{ "tools": ["old"] }',
    'tooldef.generated.json': { files: ['snapshot.json'] },
  };
  const shop = withSource(source, { generate: SNAPSHOT }, before);
  expect(await shop.json('sync', '--run', '--force')).toMatchObject({
    status: 1,
    findings: [
      {
        rule: 'source-failed',
        file: 'tooldef.config.yaml',
        line: 2,
        source: 'shop',
        message: expect.stringContaining(message),
      },
    ],
  });
  expect(shop.read('snapshot.json')).toBe(before['snapshot.json']);
  await allEnded(shop.folder);
});

describe('a server at a url', () => {
  test.each(['any', 'modern'])('is started and waited for: %s revision', async (era) => {
    const port = await freePort();
    const source = { server: ['node', V2, String(port), era], url: `http://127.0.0.1:${port}/mcp` };
    expect(await namesOf(source)).toEqual(['cancel_order']);
  });

  test('that listens elsewhere is reported', async () => {
    const source = { server: faulty('hangs'), url: `http://127.0.0.1:${await freePort()}/mcp`, timeout: 0.5 };
    expect((await withSource(source).json('check', '--run')).findings).toMatchObject([
      { message: expect.stringContaining('nothing responds at its "url"') },
    ]);
  });

  async function answering(respond, source = {}) {
    const server = createServer(respond).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
    const { findings } = await withSource({ url, ...source }).json('check', '--run');
    server.close().closeAllConnections();
    return findings.map(({ message }) => message);
  }

  test('gets the headers', async () => {
    const seen = new Set();
    const source = { env: { KEY: 'k3y' }, headers: { Authorization: 'Bearer ${KEY}' } };
    const messages = await answering((request, response) => {
      seen.add(request.headers.authorization);
      response.writeHead(401).end();
    }, source);
    expect([...seen]).toEqual(['Bearer k3y']);
    expect(messages).toEqual(['Source "shop" answered the handshake with HTTP status 401.']);
  });

  test('cannot send the headers on to another origin', async () => {
    const seen = [];
    const other = createServer((request, response) =>
      response.writeHead(500).end(void seen.push(request.headers)),
    );
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const location = `http://127.0.0.1:${(other.address() as AddressInfo).port}/mcp`;
    const messages = await answering((_, response) => response.writeHead(307, { location }).end(), {
      headers: { 'X-Api-Key': 'k3y' },
    });
    other.close().closeAllConnections();
    expect(seen).toEqual([]);
    expect(messages).toEqual([expect.stringContaining('redirect')]);
  });

  test('that never responds times out', async () => {
    expect(await answering(() => undefined, { timeout: 0.3 })).toEqual([
      expect.stringContaining('within 0.3 seconds: it has not answered the handshake'),
    ]);
  });

  test('that is a web page is reported as not an MCP endpoint', async () => {
    const page = (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Hello');
    expect(await answering(page)).toEqual([expect.stringContaining('text/html')]);
  });

  test('that echoes a header instead of JSON has no part of it shown', async () => {
    const echo = ({ headers }, response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).end(headers['x-key']);
    expect(
      await answering(echo, { headers: { 'X-Key': 'sk-0123456789-0123456789-0123456789-0123456789' } }),
    ).toEqual(['Source "shop" answered the handshake with text that is not JSON.']);
  });

  test('is not mistaken for the one that was to be started', async () => {
    expect(await answering(() => undefined, { server: 'node -e 0' })).toEqual([
      expect.stringContaining('already listening'),
    ]);
  });
});
