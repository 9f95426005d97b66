// Compares what tooldef makes of a Python agent with the requests that the agent really sends. It needs the libraries
// of fixtures/sources/python/environment.yml, so `npm test` leaves it to `npm run test:python`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { masked } from '../code/python/running.js';
import { project, ROOT } from '../support/project.js';
import { configOf } from '../support/sources.js';

const PYTHON = process.env.TOOLDEF_TEST_PYTHON ?? 'python3';
const FIXTURES = join(ROOT, 'fixtures/frameworks/python');
const fixture = (name) => readFileSync(join(FIXTURES, `${name}.py`), 'utf8');
const FEATURES = [...fixture('features').matchAll(/^def (\w+)/gm)].map(([, name]) => name);
const modelOf = (feature) => `${feature.replace(/(?:^|_)(\w)/g, (_, first) => first.toUpperCase())}Model`;

function settingsOf({ isOutput = false, strict, variant }, features: string[]) {
  const models = features.map(modelOf).join(', ');
  return `from features import *
FUNCTIONS = [${isOutput ? '' : features.join(', ')}]
MODELS = [${isOutput ? '' : models}]
OUTPUT = ${isOutput ? models : 'None'}
STRICT = ${strict === undefined ? 'None' : strict ? 'True' : 'False'}
VARIANT = "${variant}"
`;
}

const titled = (setup) => ({
  ...setup,
  title: Object.entries(setup)
    .join(', ')
    .replace(/,(?=\S)/g, ' '),
});
const TOOLS = [
  { program: 'agents', strict: true, isRun: true },
  { program: 'agents', strict: false, variant: 'chat' },
  { program: 'langchain', strict: true, isRun: true },
  { program: 'langchain', strict: true, variant: 'classes' },
  { program: 'langchain', variant: 'responses' },
  { program: 'langchain', variant: 'agent', isRun: true },
  { program: 'langchain', variant: 'graph' },
  { program: 'openai' },
  { program: 'anthropic' },
  { program: 'anthropic', strict: true, isRun: true },
].map(titled);
const OUTPUTS = [
  { program: 'agents', strict: true },
  { program: 'agents', strict: false, variant: 'chat' },
  { program: 'langchain' },
  { program: 'langchain', strict: true, variant: 'function_calling' },
  { program: 'openai' },
  { program: 'openai', variant: 'responses' },
  { program: 'anthropic' },
  { program: 'gemini' },
].map((setup) => titled({ ...setup, isOutput: true }));
const SHOPS = ['agents', 'langchain', 'openai', 'anthropic', 'gemini'].map((program) => ({ program }));

/** For each setup what its program sends, or the error that it throws. */
const sent = new Map();
let installed;

beforeAll(() => {
  const jobs = [
    ...SHOPS.map((setup) => ({ setup, job: { program: fixture(`shop_${setup.program}`) } })),
    ...[...TOOLS, ...OUTPUTS].flatMap((setup) =>
      FEATURES.map((name) => ({
        setup,
        job: { program: fixture(`with_${setup.program}`), settings: settingsOf(setup, [name]) },
      })),
    ),
  ];
  // The libraries' bytecode is kept, so that the modules below start quickly. That of the fixtures is not wanted.
  const copy = project({ 'capture.py': fixture('capture'), 'features.py': fixture('features') });
  const output = execFileSync(PYTHON, [copy.path('capture.py')], {
    input: JSON.stringify(jobs.map(({ job }) => job)),
    env: { PATH: process.env.PATH },
    maxBuffer: Infinity,
  });
  const { results, requirements, python } = JSON.parse(output.toString());
  jobs.forEach(({ setup }, i) => sent.set(setup, [...(sent.get(setup) ?? []), results[i]]));
  installed = { 'requirements.txt': requirements, '.python-version': python };
}, 300_000);

const projectWith = (program, settings = '') =>
  project({
    ...installed,
    'features.py': fixture('features'),
    'agent.py': fixture(program),
    'settings.py': settings,
  });
const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

/** The features that fail: the framework throws an error, or tooldef refuses the request. */
async function failingAsSent(setup) {
  const requests = FEATURES.map((name, i) => [`${name}.json`, sent.get(setup)[i].request]);
  const files = Object.fromEntries(requests.filter(([, request]) => request));
  expect(Object.keys(files).length).toBeGreaterThan(FEATURES.length / 2);
  const report = await project(files).json('check', ...Object.keys(files));
  expect(report.summary.tools + report.summary.responseFormats).toBe(Object.keys(files).length);
  const errors = errorsIn(report);
  return FEATURES.filter(
    (name) => !files[`${name}.json`] || errors.some(({ file }) => file === `${name}.json`),
  );
}

function runModule(shop) {
  const env = { OPENAI_API_KEY: 'made-up', OPENAI_AGENTS_DISABLE_TRACING: '1', LANGSMITH_TRACING: 'false' };
  shop.write(configOf({ module: 'agent.py', python: [PYTHON], env }));
  const { stdout, stderr } = shop.spawn(['check', '--run', '--format', 'json']);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

function failingIn(report) {
  const names = errorsIn(report).flatMap(({ tool, tools }) => tools ?? tool);
  return FEATURES.filter((name) => names.includes(name) || names.includes(modelOf(name)));
}

test.each(SHOPS)('tools are read as they are sent: $program', async (setup) => {
  const [{ request, error }] = sent.get(setup);
  expect(error).toBeUndefined();
  const { tools: read } = await projectWith(`shop_${setup.program}`).json('list');
  const { tools: listed } = await project({ 'request.json': request }).json('list', 'request.json');
  const unknownIn = (name) => read.find((tool) => tool.name === name)?.unknown ?? [];
  const byName = (tools) =>
    Object.fromEntries(tools.map(({ name, definition }) => [name, masked(definition, unknownIn(name))]));
  expect(byName(read)).toEqual(byName(listed));
  expect(
    read
      .flatMap(({ unknown }) => unknown)
      .filter((pointer) => !/\/(title|description|default)$/.test(pointer)),
  ).toEqual([]);
});

test.each(TOOLS)('tools that are read: $title', async (setup) => {
  const report = await projectWith(`with_${setup.program}`, settingsOf(setup, FEATURES)).json('check');
  expect(report.summary).toMatchObject({ tools: FEATURES.length, unread: 0 });
  expect(failingIn(report)).toEqual(await failingAsSent(setup));
});

test.each(TOOLS.filter(({ isRun }) => isRun))('tools of a module that is run: $title', async (setup) => {
  // A module that throws an error cannot be imported.
  const features = FEATURES.filter((_, i) => sent.get(setup)[i].request);
  const shop = projectWith(`with_${setup.program}`, settingsOf(setup, features));
  const report = runModule(shop);
  expect(report.files).toContainEqual(expect.objectContaining({ source: 'shop', tools: features.length }));
  expect(failingIn(report)).toEqual((await failingAsSent(setup)).filter((name) => features.includes(name)));
});

test('a module that is run gives its response formats, and a tool that cannot be converted stops no other', () => {
  const shop = projectWith('with_langchain', settingsOf({ isOutput: true }, ['record']));
  const more = `
class Client: pass
@tool
def broken(client: Client): "Has no schema."
@tool
def works(order: str): "Finds an order."
`;
  shop.write({ 'agent.py': fixture('with_langchain') + more });
  const { files, findings } = runModule(shop);
  expect(files).toContainEqual(expect.objectContaining({ source: 'shop', tools: 1 }));
  expect(errorsIn({ findings }).map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['conversion-error', 'open-object']),
  );
});

test.each(OUTPUTS)('response formats: $title', async (setup) => {
  const shop = projectWith(`with_${setup.program}`);
  const failing: string[] = [];
  for (const name of FEATURES) {
    shop.write({ 'settings.py': settingsOf(setup, [name]) });
    const report = await shop.json('check', 'agent.py');
    if (errorsIn(report).length > 0) failing.push(name);
    else expect(report.summary.responseFormats).toBeGreaterThan(0);
  }
  expect(failing).toEqual(await failingAsSent(setup));
});
