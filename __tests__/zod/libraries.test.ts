// What is read from each fixture must be what the real library lists when the fixture runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { project, ROOT } from '../support/project.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

async function listedBy(server) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1.0.0' });
  await Promise.all([server.connect(far), client.connect(near)]);
  const { tools } = await client.request({ method: 'tools/list' }, ResultSchema);
  await client.close();
  return JSON.parse(JSON.stringify(tools));
}

test.each(['sdk-1.js', 'sdk-2.js', 'fastmcp.js', 'list-handler.js'])('%s', async (file) => {
  const { tools } = await project({
    'package.json': { dependencies: JSON.parse(read('package.json')).devDependencies },
    'schemas.js': read('fixtures/zod/schemas.js'),
    [file]: read(`fixtures/zod/${file}`),
  }).json('list');
  const { server } = await import(`../../fixtures/zod/${file}`);

  expect(tools.flatMap(({ name, unknown }) => unknown.map((part) => name + part))).toEqual([]);
  expect(tools.map(({ definition }) => definition)).toEqual(await listedBy(server));
});
