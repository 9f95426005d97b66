import type { Json } from '../model/json/value.js';
import { ABOUT, mcpTool, type Example, type ExampleFiles } from './example.js';
import type { Rule } from './rule.js';

function project(settings: string, file: string, code: string): ExampleFiles {
  return {
    'tooldef.config.yaml': `sources:\n  - name: notes\n${settings.replace(/^/gm, '    ')}\n`,
    [file]: code,
  };
}

function printing(tools: Json, file = 'tools.js'): ExampleFiles {
  return project('command: node tools.js', file, `console.log(JSON.stringify(${JSON.stringify(tools)}));\n`);
}

function whenRun(bad: ExampleFiles, good: ExampleFiles): Example {
  return { args: ['check', '--run'], bad, good };
}

const serverLoggingWith = (method: string): ExampleFiles =>
  project(
    'server: node server.cjs',
    'server.cjs',
    `console.${method}('Ready');
const tools = [${JSON.stringify(mcpTool())}];
const hello = { protocolVersion: '2025-11-25', capabilities: {}, serverInfo: { name: 'notes', version: '1' } };
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const result = method === 'initialize' ? hello : { tools };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
`,
  );

const describedAs = (description: string): ExampleFiles =>
  project(
    'command: node tools.js\nenv: { NOTES_TOKEN: s3cr3t-t0ken }',
    'tools.js',
    `const description = ${description};\nconsole.log(JSON.stringify({ name: 'search', description, inputSchema: { type: 'object' } }));\n`,
  );

const exporting = (schema: string): ExampleFiles =>
  project(
    'module: tools.mjs',
    'tools.mjs',
    `const query = { '~standard': { version: 1, vendor: 'house', validate: (value) => ({ value }) } };
export const search = { ...${JSON.stringify(ABOUT)}, inputSchema: ${schema} };
`,
  );

/** A source that lists tools of these names, and a snapshot that has "a" and "b". */
function withSnapshotOf(names: readonly string[]): ExampleFiles {
  const toolsNamed = (all: readonly string[]): Json => all.map((name) => ({ ...mcpTool(), name }));
  const files = printing(toolsNamed(names));
  const generate =
    "generate: [{ source: 'source:notes', outputs: [{ target: mcp, path: snapshot.json }] }]\n";
  return {
    ...files,
    'tooldef.config.yaml': `sources: [{ name: notes, command: node tools.js }]\n${generate}`,
    'snapshot.json': toolsNamed(['a', 'b']),
    'tooldef.generated.json': { version: 1, files: ['snapshot.json'] },
  };
}

/** What running a source reports. */
export const SOURCE_RULES: readonly Rule[] = [
  {
    id: 'source-not-run',
    scope: 'run',
    summary: 'A source is checked only with --run.',
    why: 'A config alone never starts a program, so without --run its tools are not checked and its outputs stay as they are.',
    severity: 'warning',
    example: () => ({ args: ['check'], bad: printing(mcpTool()), good: { 'tools.json': mcpTool() } }),
  },
  {
    id: 'source-failed',
    scope: 'run',
    summary: 'A source must list its tools.',
    why: 'It did not start, crashed, ran out of time or listed nothing. Its tools are not checked, and its outputs stay as they are.',
    severity: 'error',
    example: () => whenRun(printing(mcpTool(), 'print-tools.js'), printing(mcpTool())),
  },
  {
    id: 'source-stdout',
    scope: 'run',
    summary: 'A server on stdio must write only MCP messages to stdout.',
    why: 'Clients read each line of it as a message. Some ignore other text, and others drop the connection.',
    severity: 'warning',
    example: () => whenRun(serverLoggingWith('log'), serverLoggingWith('error')),
  },
  {
    id: 'source-varies',
    scope: 'run',
    summary: 'A source should list the same tools on every run.',
    why: 'A changing order, or a default such as the current time, defeats prompt caching. It does not make a generated file out of date, because that file could never be current.',
    severity: 'notice',
    example: () => whenRun(withSnapshotOf(['b', 'a']), withSnapshotOf(['a', 'b'])),
  },
  {
    id: 'source-skipped-tool',
    scope: 'run',
    summary: 'An exported tool must be in a form that shows what is sent.',
    why: "Where the program's own code converts a schema or gives the name, a guess could cause false errors. The tool is not checked, and is omitted from the outputs.",
    severity: 'warning',
    example: () => whenRun(exporting('query'), exporting("{ type: 'object' }")),
  },
  {
    id: 'source-secret',
    scope: 'run',
    summary: "A source's tools must not contain its credentials.",
    why: 'The model sees the whole tool, and a snapshot of it is committed. The value is shown as *** in findings, and the outputs of the source are not written, even when this rule is off.',
    severity: 'warning',
    example: () =>
      whenRun(
        describedAs('`Search the notes of ${process.env.NOTES_TOKEN}.`'),
        describedAs("'Search the notes.'"),
      ),
  },
];
