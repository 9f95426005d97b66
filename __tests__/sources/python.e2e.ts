// Needs the libraries of fixtures/sources/python/environment.yml, so `npm test` leaves this file to
// `npm run test:python`. TOOLDEF_TEST_PYTHON names the interpreter that has them.
import { chmodSync, readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { fixture, SNAPSHOT, withSource } from '../support/sources.js';

const python = process.env.TOOLDEF_TEST_PYTHON ?? 'python3';
const cwd = fixture('python');
const env = {
  FASTMCP_CHECK_FOR_UPDATES: 'off',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
};

function toolsOf(source: object) {
  const shop = withSource({ cwd, env, ...source }, { generate: SNAPSHOT });
  const { status, stdout } = shop.spawn(['sync', '--run']);
  if (status !== 0) throw new Error(stdout);
  const snapshot = JSON.parse(shop.read('snapshot.json'));
  return snapshot.tools ?? snapshot;
}
const imported = (name: string) => toolsOf({ module: `${cwd}/shop/${name}.py`, python: [python] });

test.each(['sdk_server', 'low_level_server', 'fastmcp_server'])(
  '%s lists the same imported as on stdio',
  (name) => {
    const served = toolsOf({ server: [python, '-m', `shop.${name}`] });
    expect(served).toMatchObject([{ name: 'ship_order', inputSchema: { type: 'object' } }]);
    expect(imported(name)).toEqual(served);
  },
);

test('a mounted server is listed once, with its prefix', () => {
  expect(imported('mounted')).toMatchObject([{ name: 'post_ship_order' }]);
});

test('LangChain and OpenAI Agents give their own schemas', () => {
  expect(imported('agent_tools')).toMatchObject([
    { name: 'track', inputSchema: { properties: { carriers: { type: 'array' } } } },
    { name: 'refund', inputSchema: { required: ['order', 'amount'], additionalProperties: false } },
  ]);
});

const DICTS = `class Query: pass
print("A module may print.")
TOOLS = [
    {"name": "find", "description": "Find.", "input_schema": {"type": "object"}, "run": print},
    {"name": "later", "description": "Later.", "input_schema": Query},
]
`;

test("dicts are read by the project's virtual environment, and a class for a schema is not guessed at", () => {
  const shop = project({
    'tools.py': DICTS,
    '.venv/bin/python': `#!/bin/sh\n: > used\nexec '${python}' "$@"\n`,
  });
  chmodSync(shop.path('.venv/bin/python'), 0o755);
  expect(JSON.parse(shop.spawn(['check', '--module', 'tools.py', '--format', 'json']).stdout)).toMatchObject({
    files: [{ format: 'anthropic', tools: 1 }],
    findings: [{ rule: 'source-skipped-tool', message: expect.stringContaining('"later"') }],
  });
  expect(readdirSync(shop.folder).sort()).toEqual(['.venv', 'tools.py', 'used']);
});

test('a module that cannot be imported is a finding with the reason', () => {
  const shop = withSource(
    { module: 'tools.py', python: [python] },
    {},
    { 'tools.py': 'import not_installed\n' },
  );
  expect(shop.spawn(['check', '--run']).stdout).toContain("No module named 'not_installed'");
});

test('lists that are not sent together cause no error for mixed formats', () => {
  const code = `SHARED = {"name": "a", "description": "A.", "input_schema": {"type": "object"}}
BY_USE = {"x": [SHARED], "y": [SHARED], "z": [{"name": "a", "description": "A.", "inputSchema": {"type": "object"}}]}
`;
  const shop = withSource({ module: 'tools.py', python: [python] }, {}, { 'tools.py': code });
  expect(shop.spawn(['check', '--run']).stdout).toBe('Checked 2 tools in 1 source: no problems.\n');
});
