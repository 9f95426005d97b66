import { SOURCE_PREFIX, type CommandLine, type Source } from '../../core/config/source.js';
import { unicodeEscape } from '../../core/model/json/text.js';
import { listOf } from '../../core/model/text.js';
import { markersFor } from '../../core/write/catalog/regions.js';
import type { CatalogProposal } from './catalog-proposal.js';
import type { Proposal } from './proposal.js';

/** Facts about the folder, other than its tool files. */
export interface Surroundings {
  /** The config's JSON Schema, if tooldef is installed in the project. */
  schemaPath: string | undefined;
  /** A folder that does not exist yet, or contains none of the example's files. */
  outputFolder: string;
}

export const USUAL_TARGETS = ['openai-chat', 'anthropic', 'gemini-declarations', 'gemini'];

/** A short config. Suggested settings are commented out, and work unchanged when they are uncommented. */
export function configText(proposal: Proposal, { schemaPath, outputFolder }: Surroundings): string {
  const { include, testFolders, needsTargets, source = 'tools/*.yaml', programs, catalogs } = proposal;
  const { sources, targets } = programs;
  const sections = [
    schemaPath && `# yaml-language-server: $schema=${schemaPath}`,
    sources.length > 0 &&
      section(
        'Reading the code does not show all tools. These sources list them, with --run or the Action\'s "run: true".',
        ['sources:', ...sources.flatMap(sourceLines)],
      ),
    include.length > 0
      ? section(
          'Only these are checked: add new places here, or remove the list to search everywhere.',
          list('include', include),
        )
      : section(
          'All code and every JSON and YAML file is searched for tools. To narrow that:',
          off(list('include', ['tools/**'])),
        ),
    testFolders.length > 0 &&
      section('These look like test data. If they are broken on purpose:', off(list('exclude', testFolders))),
    section(
      'Each tool must be valid for these targets and for its own format. "tooldef --help" lists all targets.',
      [
        ...(targets.length > 0
          ? [`targets: [${targets.join(', ')}]`]
          : [
              '# For Gemini, gemini-declarations is generateContent and gemini is the Interactions API.',
              ...(needsTargets ? on : off)([`targets: [${USUAL_TARGETS.join(', ')}]`]),
            ]),
      ],
    ),
    section(
      'If tooldef converts the tools for those targets, check them as it would rewrite them:',
      off(['adapt: true']),
    ),
    section(
      'A rule can be off, notice, warning or error. "tooldef explain" lists them.',
      off(['rules:', '  missing-description: off']),
    ),
    sources.length > 0
      ? [snapshotSection(sources), ...catalogLines(catalogs)].join('\n')
      : section('To keep a file for each provider up to date with "tooldef sync":', [
          ...off([
            'generate:',
            `  - source: [${quoted(source)}]`,
            '    outputs:',
            `      - { target: "openai-chat:strict", adapt: true, path: ${outputFolder}/openai.json }`,
            `      - { target: anthropic, adapt: true, path: ${outputFolder}/anthropic.json }`,
          ]),
          ...catalogLines(catalogs),
        ]),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

/** One more group under `generate`. It is only suggested, since it changes files that were written by hand. */
function catalogLines(catalogs: CatalogProposal | undefined): string[] {
  if (!catalogs) return [];
  const { source, outputs } = catalogs;
  const needsMarkers = outputs.some(({ as }) => as !== 'mcpb');
  return off([
    `To keep the tools in ${listOf(outputs.map(({ path }) => path))} up to date${needsMarkers ? `, between the lines ${listOf(markersFor(undefined))}` : ''}:`,
    `  - source: [${source.map(quoted).join(', ')}]`,
    '    outputs:',
    ...outputs.map(({ as, path }) => `      - { as: ${as}, path: ${path} }`),
  ]);
}

function sourceLines({ name, cwd, server, url, module, python, env }: Source): string[] {
  const text = (value: CommandLine): string =>
    Array.isArray(value) ? `[${value.map(quoted).join(', ')}]` : yamlScalar(value);
  const settings = Object.entries({ cwd, server, url, module, python }).flatMap(([key, value]) =>
    value === undefined ? [] : `    ${key}: ${text(value)}`,
  );
  const variables = Object.entries(env ?? {}).map(
    ([key, value]) => `      ${yamlScalar(key)}: ${quoted(value)}`,
  );
  return [`  - name: ${yamlScalar(name)}`, ...settings, ...(env ? ['    env:', ...variables] : [])];
}

function snapshotSection(sources: readonly Source[]): string {
  return section(
    'A committed snapshot shows reviewers what the model will see. "tooldef sync --run" writes it.',
    [
      'generate:',
      ...sources.flatMap(({ name }) => [
        `  - source: [${quoted(SOURCE_PREFIX + name)}]`,
        `    outputs: [{ target: mcp, path: ${sources.length > 1 ? `snapshots/${name}.tools.json` : 'tools.snapshot.json'} }]`,
      ]),
    ],
  );
}

const section = (comment: string, lines: string[]): string => [`# ${comment}`, ...lines].join('\n');
const list = (key: string, items: string[]): string[] => [
  `${key}:`,
  ...items.map((item) => `  - ${quoted(item)}`),
];
const on = (lines: string[]): string[] => lines;
const off = (lines: string[]): string[] => lines.map((line) => `# ${line}`);

function yamlScalar(text: string): string {
  return /^(?!(true|false|null)$)[a-z][\w ./@-]*\w$/i.test(text) ? text : quoted(text);
}

/** JSON's escapes are valid in YAML, but YAML requires more characters to be escaped. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\p{Cc}\u2028\u2029\ufeff]/gu, unicodeEscape);
}
