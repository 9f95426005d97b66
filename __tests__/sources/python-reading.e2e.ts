// Compares reading with running, on the libraries of fixtures/sources/python/environment.yml.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { randomServers } from '../code/python/random-programs.js';
import { runAndRead } from '../code/python/running.js';

const fixture = (name: string) => readFileSync(`fixtures/code/python/${name}.py`, 'utf8');

test('the fixtures are read as they are listed', () => {
  const results = runAndRead(['sdk_server', 'fastmcp_server', 'idioms'].map(fixture));
  for (const { read, listed } of results) expect(read).toEqual(listed);
  expect(results.map(({ unknown }) => unknown)).toEqual([
    [],
    [],
    ['not_followed/description', 'not_followed/inputSchema/properties/a'],
  ]);
});

test.each(['mcp.server.fastmcp', 'fastmcp'])(
  'random signatures and models are read as %s lists them',
  (module) => {
    const results = runAndRead(randomServers(`from ${module} import Context, FastMCP`, 21, 40));
    const started = results.filter(({ listed }) => typeof listed !== 'string');
    for (const { text, read, listed } of started)
      expect({ text, tools: read }).toEqual({ text, tools: listed });
    const whole = started.filter(
      ({ unknown }) => !unknown.some((pointer) => pointer.includes('/inputSchema')),
    );
    expect(whole.length).toBeGreaterThan(20);
  },
);
