import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Syntax } from '../../src/core/documents/parser.js';
import { count } from '../../src/core/model/text.js';
import { pythonServer, zodServer } from './code-inputs.js';
import { changedTools, explodingSchema } from './diff-inputs.js';
import { OVER_LIMIT, sourceFiles, toolFiles, unrelatedFiles } from './inputs.js';
import type { Workload } from './measure.js';

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const CHECK = [CLI, 'check'];
const DIFF = [CLI, 'diff', 'old.json', 'new.json'];
const TARGETS = ['openai-chat', 'anthropic', 'gemini'].map((target) => `--target=${target}`);
const TEN_TARGETS = [...TARGETS, '--target=mcp-clients', '--target=xai'];
const JS_YAML = JSON.stringify(createRequire(import.meta.url).resolve('js-yaml'));

/** A Node process that reads every file as `text`, and does `work` with it. */
function floor(work = ''): string[] {
  const read = `const text = fs.readFileSync(file, 'utf8')`;
  return [
    '-e',
    `for (const file of fs.readdirSync('.', { recursive: true })) if (file.includes('.')) { ${read}; ${work} }`,
  ];
}

const PARSING: Record<Syntax, string[]> = {
  json: floor('JSON.parse(text)'),
  yaml: floor(`require(${JS_YAML}).load(text)`),
};

function scaling(syntax: Syntax, isFaulty: boolean, tools: number): Workload {
  return {
    title: `${count(tools, 'tool')} in one ${syntax.toUpperCase()} file, ${isFaulty ? 'a finding in each' : 'no finding'}`,
    files: () => toolFiles(1, tools, syntax, isFaulty),
    // The other providers refuse a list this long.
    command: [...CHECK, '--target=anthropic'],
    floor: PARSING[syntax],
    expected: { tools, errors: isFaulty ? tools : 0, warnings: 0 },
  };
}

export const WORKLOADS: Workload[] = [
  {
    title: 'One staged file of 10 tools',
    files: () => toolFiles(1, 10),
    command: [...CHECK, ...TARGETS, '--ignore-unknown', 'tools/0.json'],
    floor: PARSING.json,
    expected: { tools: 10, errors: 0, warnings: 0 },
  },
  {
    title: '1,000 files of 10 tools',
    files: () => toolFiles(1000, 10),
    command: [...CHECK, ...TARGETS],
    floor: PARSING.json,
    expected: { tools: 10_000, errors: 0, warnings: 0 },
  },
  {
    title: '1,000 files of 10 tools, ten targets against three',
    files: () => toolFiles(1000, 10),
    command: [...CHECK, ...TEN_TARGETS],
    floor: [...CHECK, ...TARGETS],
    expected: { tools: 10_000, errors: 0, warnings: 0 },
  },
  {
    title: '20,000 unrelated JSON and YAML files',
    files: () => unrelatedFiles(20_000),
    command: CHECK,
    floor: floor(),
    expected: { tools: 0, errors: 0, warnings: 0 },
  },
  {
    title: 'One staged source file without tools',
    files: () => sourceFiles(1, false),
    command: [...CHECK, ...TARGETS, '--ignore-unknown', 'src/0/0.py'],
    floor: floor(),
    expected: { tools: 0, errors: 0, warnings: 0 },
  },
  ...Object.entries({ Zod: zodServer, Python: pythonServer }).flatMap(([name, server]) =>
    [1, 100].map((files) => ({
      title: `${count(files, `${name} file`)} of 10 tools`,
      files: () => server(files),
      command: [...CHECK, ...TARGETS],
      floor: floor(),
      expected: { tools: files * 10, partial: 0, errors: 0 },
    })),
  ),
  ...[0, 10].map((tools) => ({
    title: `5,000 source files, ${tools || 'none'} with a tool`,
    files: () => sourceFiles(5000, tools > 0),
    command: ['--max-old-space-size=256', ...CHECK],
    floor: floor(),
    expected: { tools, errors: 0, warnings: 0 },
  })),
  ...(['json', 'yaml'] as const).flatMap((syntax) =>
    [false, true].flatMap((isFaulty) => [1000, 10_000].map((tools) => scaling(syntax, isFaulty, tools))),
  ),
  {
    title: 'A diff of 1,000 tools with 50 changed, over a check of the new ones',
    files: () => changedTools(1000, 50),
    command: DIFF,
    floor: [...CHECK, 'new.json', '--fail-on=never'],
    expected: { toolsAfter: 1000, breaking: 50, unsure: 0 },
  },
  {
    title: 'A diff of a schema that is built to explode',
    files: () => explodingSchema(12),
    command: DIFF,
    floor: PARSING.json,
    expected: { breaking: 0, unsure: 1 },
  },
  ...Object.entries(OVER_LIMIT).map(([name, text]) => ({
    title: `Refusing ${name} with a 256 MB heap`,
    files: () => ({ [name]: text(), ...toolFiles(1, 10) }),
    command: ['--max-old-space-size=256', ...CHECK, name, 'tools'],
    floor: floor(),
    expected: { tools: 10, errors: 1, warnings: 0 },
  })),
];
