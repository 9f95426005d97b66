// Compares tooldef's verdict on a program with its verdict on the requests that the program really sends.
// It needs Node 22 or later (TOOLDEF_TEST_NODE) and the packages of fixtures/frameworks, so `npm test` leaves it to
// `npm run test:frameworks`. TOOLDEF_TEST_FRAMEWORKS names the folder in which they are installed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NODE, project, ROOT } from '../support/project.js';

const FIXTURES = join(ROOT, 'fixtures/frameworks');
const MODULES = join(process.env.TOOLDEF_TEST_FRAMEWORKS ?? FIXTURES, 'node_modules');
const fixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');
const { dependencies } = JSON.parse(fixture('package.json'));
const FEATURES = [...fixture('features.js').matchAll(/^ {2}(\w+): /gm)].map(([, name]) => name);
const SHARED = ['features.js', 'ai-sdk-model.js', 'list-tools.js'];

const KEYS = ['OPENAI', 'ANTHROPIC', 'GOOGLE', 'GOOGLE_GENERATIVE_AI'];
const env = {
  ...Object.fromEntries(KEYS.map((name) => [`${name}_API_KEY`, 'made-up'])),
  PATH: dirname(NODE),
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  LANGSMITH_TRACING: 'false',
  MASTRA_TELEMETRY_DISABLED: '1',
  OTEL_SDK_DISABLED: 'true',
  DO_NOT_TRACK: '1',
};

function settingsOf({ provider, zod, isOutput = false, strict }, only?) {
  const values = Object.entries({ provider, only, isOutput, strict });
  const lines = values.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  return [`export { z } from 'zod/v${zod}';`, ...lines].join('\n');
}

/** A project with one program. `ai` chooses an older AI SDK, which is installed under other names. */
function prepare(setup) {
  const older = Object.entries<string>(dependencies)
    .filter(([alias]) => alias.startsWith(`v${setup.ai}-`))
    .map(([alias, spec]) => [alias, ...(/^npm:(.+)@(.+)$/.exec(spec) ?? []).slice(1)]);
  const shop = project({
    ...Object.fromEntries(SHARED.map((name) => [name, fixture(name)])),
    'agent.js': fixture(`${setup.program}.js`),
    'settings.js': settingsOf(setup),
    'package.json': {
      type: 'module',
      dependencies: { ...dependencies, ...Object.fromEntries(older.map(([, ...own]) => own)) },
    },
  });
  const links = [
    ...older,
    ...readdirSync(MODULES)
      .filter((name) => !setup.ai || name === 'zod')
      .map((name) => [name, name]),
  ];
  for (const [from, to] of links) {
    mkdirSync(dirname(shop.path(`node_modules/${to}`)), { recursive: true });
    symlinkSync(join(MODULES, from), shop.path(`node_modules/${to}`));
  }
  return {
    ...setup,
    shop,
    title: Object.entries(setup)
      .map((entry) => entry.join(' '))
      .join(', '),
  };
}

const ALL = ['openai', 'anthropic', 'google'];
const each = (providers, setup, zods = [4, 3]) =>
  providers.flatMap((provider) => zods.map((zod) => prepare({ ...setup, provider, zod })));

const TOOLS = [
  ...each(['openai', 'anthropic', 'openai-chat'], { program: 'ai-sdk' }),
  ...each(['google'], { program: 'ai-sdk' }, [3]),
  ...each(['google'], { program: 'ai-sdk', isRun: true }, [4]),
  ...each(['openai', 'google'], { program: 'ai-sdk', strict: true }, [4]),
  ...each(['anthropic'], { program: 'ai-sdk', strict: true, isRun: true }, [4]),
  ...each(ALL, { program: 'ai-sdk', ai: 6 }, [4]),
  ...each(ALL, { program: 'ai-sdk-calls', ai: 5 }),
  ...each(ALL, { program: 'ai-sdk-calls', ai: 4 }, [3]),
  ...each(['openai'], { program: 'openai-agents' }),
  ...each(ALL, { program: 'langchain' }, [3]),
  ...each(['openai'], { program: 'langchain' }, [4]),
  ...each(['anthropic', 'google'], { program: 'langchain', isRun: true }, [4]),
  ...each(['openai', 'anthropic'], { program: 'langchain', strict: true }, [4]),
  ...each(ALL, { program: 'mastra' }, [3]),
  ...each(['anthropic'], { program: 'mastra' }, [4]),
  ...each(['openai', 'google'], { program: 'mastra', isRun: true }, [4]),
  ...each(['openai', 'openai-chat'], { program: 'openai' }),
  ...each(['anthropic'], { program: 'anthropic' }, [4]),
  ...each(['anthropic'], { program: 'anthropic', strict: true }, [4]),
];
const OUTPUTS = [
  ...each(ALL, { program: 'ai-sdk', isOutput: true }, [4]),
  ...each(['openai', 'google'], { program: 'ai-sdk-calls', ai: 5, isOutput: true }, [4]),
  ...each(['openai'], { program: 'openai-agents', isOutput: true }),
  ...each(['openai', 'google'], { program: 'langchain', isOutput: true }, [4]),
  ...each(['openai'], { program: 'langchain', isOutput: true }, [3]),
  ...each(['openai'], { program: 'openai', isOutput: true }, [4]),
  ...each(['openai-chat'], { program: 'openai', isOutput: true }, [3]),
  ...each(['anthropic'], { program: 'anthropic', isOutput: true }, [4]),
];
const SERVERS = ['mcp-handler', 'claude-agent-sdk', 'mastra-server'].map((program) =>
  prepare({ program, zod: 4 }),
);

beforeAll(() => {
  const programs = [...TOOLS, ...OUTPUTS, ...SERVERS].map(({ shop }) => shop.path('agent.js'));
  execFileSync(NODE, [join(FIXTURES, 'capture.js'), ...programs], { env, stdio: 'pipe' });
}, 300_000);

const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

/** The features that fail: the framework throws an error, it drops the tool, or tooldef refuses the request. */
async function failingAsSent(shop) {
  const requests = JSON.parse(shop.read('captured.json'));
  expect(Object.keys(requests).length).toBeGreaterThan(FEATURES.length / 2);
  const files = Object.fromEntries(Object.entries(requests).map(([name, body]) => [`${name}.json`, body]));
  const report = await project(files).json('check', ...Object.keys(files));
  // A request may do without a response format that has no properties.
  const errors = errorsIn(report).filter(
    ({ rule, file }) => rule !== 'no-tools' || file !== 'no_parameters.json',
  );
  return FEATURES.filter((name) => !requests[name] || errors.some(({ file }) => file === `${name}.json`));
}

function failingIn(report) {
  const names = errorsIn(report).flatMap(
    ({ tool, tools, message }) => tools ?? tool ?? /tool "(\w+)"/.exec(message)?.[1],
  );
  return FEATURES.filter((name) => names.includes(name));
}

test.each(TOOLS)('tools that are read: $title', async ({ shop }) => {
  const report = await shop.json('check', 'agent.js');
  expect(report.summary).toMatchObject({ tools: FEATURES.length, unread: 0 });
  expect(failingIn(report)).toEqual(await failingAsSent(shop));
});

const RUN = TOOLS.filter(({ isRun }) => isRun);

test.each(RUN)('tools of a module that is run: $title', async ({ shop }) => {
  const { stdout, stderr } = shop.spawn(['check', '--module', 'agent.js#agents', '--format', 'json'], {
    env,
  });
  expect(stderr).toBe('');
  expect(failingIn(JSON.parse(stdout))).toEqual(await failingAsSent(shop));
});

test.each(OUTPUTS)('response formats: $title', async ({ shop, ...setup }) => {
  const failing: string[] = [];
  for (const name of FEATURES) {
    shop.write({ 'settings.js': settingsOf(setup, name) });
    if (errorsIn(await shop.json('check', 'agent.js')).length > 0) failing.push(name);
  }
  expect(failing).toEqual(await failingAsSent(shop));
});

test.each(SERVERS)('a server is read as it lists its tools: $title', async ({ shop }) => {
  const { tools } = await shop.json('list', 'agent.js');
  const known = ({ name, description, inputSchema, annotations }) => ({
    name,
    description,
    inputSchema,
    annotations,
  });
  expect(tools.map(({ definition }) => known(definition))).toEqual(
    JSON.parse(shop.read('captured.json')).map(known),
  );
});

test.each([
  ['ai-sdk', ['optional-property']],
  ['openai-agents', []],
])('a response format in a module that is run: %s', async (program, rules) => {
  const { shop, ...setup } = prepare({ program, provider: 'openai', zod: 4, isOutput: true });
  shop.write({ 'settings.js': settingsOf(setup, rules.length > 0 ? 'optional' : 'plain') });
  const report = JSON.parse(
    shop.spawn(['check', '--module', 'agent.js#agents', '--format', 'json'], { env }).stdout,
  );
  expect(report.summary).toMatchObject({ tools: 0, responseFormats: 1 });
  expect(errorsIn(report).map(({ rule }) => rule)).toEqual(rules);
});

test("Mastra's MCP server lists its tools when its module is run", () => {
  const { shop } = SERVERS.find(({ program }) => program === 'mastra-server');
  const { tools } = JSON.parse(
    shop.spawn(['list', '--module', 'agent.js#server', '--format', 'json'], { env }).stdout,
  );
  expect(tools.map(({ definition }) => definition)).toEqual(JSON.parse(shop.read('captured.json')));
});
