import { LIMITS } from '../model/input-limits.js';
import { observed } from '../model/fact.js';
import { API_TYPES } from './evidence.js';
import {
  ABOUT,
  anthropicTool,
  inFile,
  mcpTool,
  objectOf,
  type Example,
  type ExampleFiles,
} from './example.js';
import type { Rule } from './rule.js';

const YAML_TOOL = 'name: search\ndescription: Search the notes.\ninputSchema: { type: object }\n';
const inYaml = (bad: string, good = YAML_TOOL): Example => inFile(bad, good, undefined, 'tools.yaml');
const jsonTool = (end: string): string =>
  `{"name": "search", "description": "Search the notes.", "inputSchema": {"type": "object"}${end}}\n`;

/** What parsing and reading report, before any hook runs. */
export const READING_RULES: readonly Rule[] = [
  {
    id: 'syntax-error',
    scope: 'read',
    summary: 'The file must be valid JSON, YAML or source code.',
    why: 'Nothing in the file can be checked or sent. An empty file and merge-conflict markers have their own messages. A file that was found by searching is reported only if it appears to define tools, or if the config selects it.',
    severity: 'error',
    example: () => inYaml(YAML_TOOL.replace('Search the', 'Search: the')),
  },
  {
    id: 'non-standard-json',
    scope: 'read',
    summary: 'A .json file should have no comments and no trailing commas.',
    why: 'tooldef reads them, but JSON.parse and the loaders of most SDKs do not. A .jsonc file may have both.',
    severity: 'warning',
    example: () => inFile(jsonTool(','), jsonTool('')),
  },
  {
    id: 'duplicate-key',
    scope: 'read',
    summary: 'An object must not have the same key twice.',
    why: 'Parsers silently keep one of the two values, or refuse the file.',
    severity: 'error',
    example: () => inYaml(`${YAML_TOOL}description: Find notes.\n`),
  },
  {
    id: 'file-encoding',
    scope: 'read',
    summary: 'The file must be UTF-8, or UTF-16 with a byte-order mark.',
    why: 'Text in any other encoding would reach the model with its characters changed.',
    severity: 'error',
    example: () => inYaml(YAML_TOOL.replace('name', 'n\0a\0m\0e\0')),
  },
  {
    id: 'limit-exceeded',
    scope: 'read',
    summary: "The file must be within tooldef's own limits.",
    why: 'Size, nesting, the numbers of tools, values and findings, and YAML alias expansion are bounded, so that no file can stall a run. The file is not checked, and the others still are. It is a warning for a discovered file that does not clearly contain tools.',
    severity: 'error',
    example: () => inFile(`${'['.repeat(LIMITS.nesting + 1)}${']'.repeat(LIMITS.nesting + 1)}\n`, mcpTool()),
  },
  {
    id: 'not-checked',
    scope: 'read',
    summary: 'Tools that were seen but not checked are counted and named.',
    why: 'A passing run must say what it did not check. This is a warning for a skipped file that appears to define tools, such as a template, a bundle or code that does not parse, and for a run that saw tools and checked none. Otherwise one notice counts the tools that were not read, or only partly read. Tests, fixtures, built output and vendored code are skipped without a finding.',
    severity: 'warning',
    example: () => ({
      args: ['check'],
      bad: { 'tools.yaml': `{% if search %}\n${YAML_TOOL}{% endif %}\n` },
      good: { 'tools.yaml': YAML_TOOL },
    }),
  },
  {
    id: 'no-tools',
    scope: 'read',
    summary: 'A file that is named as a tool file must contain tools.',
    why: 'A run that checked nothing must not look successful. With --ignore-unknown such a file is skipped. It is a warning when "include" or a target is set and no tools are found.',
    severity: 'error',
    example: () => inFile({ tools: [] }, { tools: [mcpTool()] }),
  },
  {
    id: 'unknown-part',
    scope: 'read',
    summary: 'Every part of a tool that an output includes must be known.',
    why: 'tooldef does not run the code, and an output without the unknown part would describe another tool. Outputs that do not include the part are still written.',
    severity: 'error',
    example() {
      const withDescription = (code: string): ExampleFiles => ({
        'tools.py': `tool = {"name": "search", "description": ${code}, "inputSchema": {"type": "object"}}\n`,
      });
      return {
        args: ['sync', 'tools.py', '--target', 'anthropic', '--out-dir', 'generated'],
        bad: withDescription('describe()'),
        good: withDescription('"Search the notes."'),
      };
    },
  },
  {
    id: 'conversion-error',
    scope: 'read',
    summary: "A tool's library must be able to convert its schema to JSON Schema.",
    why: 'Otherwise it throws an error, so that none of its tools reaches the model, or it sends the tool without its parameters.',
    severity: 'error',
    example() {
      const withType = (type: string): ExampleFiles => ({
        'server.ts': [
          "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';",
          "import { z } from 'zod';",
          "const server = new McpServer({ name: 'notes', version: '1.0.0' });",
          `server.tool('purge', 'Delete old notes.', { before: ${type} }, { destructiveHint: true }, purge);`,
          '',
        ].join('\n'),
      });
      return { args: ['check', 'server.ts'], bad: withType('z.date()'), good: withType('z.iso.date()') };
    },
  },
  {
    id: 'unresolved-ref',
    scope: 'read',
    summary: 'A "$ref" to a shared definition must point to a schema.',
    why: 'Conversion copies the definition into the tool, and without it the output would contain a broken reference. The file must be a JSON or YAML file of the project.',
    severity: 'error',
    example() {
      const referring = (name: string): ExampleFiles => ({
        'tools.json': mcpTool({ inputSchema: objectOf({ folder: { $ref: `common.json#/$defs/${name}` } }) }),
        'common.json': { $defs: { Folder: { type: 'string' } } },
      });
      return {
        args: ['sync', 'tools.json', '--target', 'anthropic', '--out-dir', 'generated'],
        bad: referring('Folders'),
        good: referring('Folder'),
      };
    },
  },
  {
    id: 'unknown-format',
    scope: 'read',
    summary: 'The format of a named file must be detectable, or given.',
    why: 'The format is detected from the key that contains the schema. Tools with only a name and a description could be in several; --from or an override says which.',
    severity: 'error',
    example: () => inFile([ABOUT], [mcpTool()]),
  },
  {
    id: 'mixed-formats',
    scope: 'read',
    summary: 'All tools in a list must have the same format.',
    why: 'A list goes to one provider, which refuses the shapes of the others.',
    severity: 'error',
    evidence: [observed('stanfordnlp/dspy#9984', '2026-07-08')],
    example: () =>
      inFile([mcpTool(), anthropicTool({ name: 'find' })], [mcpTool(), mcpTool({ name: 'find' })]),
  },
  {
    id: 'missing-field',
    scope: 'read',
    summary: 'A tool must have the fields that its format requires.',
    why: 'The provider refuses the whole request, or the MCP client the whole list.',
    severity: 'error',
    evidence: API_TYPES,
    example: () =>
      inFile(
        [mcpTool(), { ...ABOUT, name: 'sync' }],
        [mcpTool(), mcpTool({ name: 'sync', inputSchema: objectOf({}) })],
      ),
  },
  {
    id: 'field-type',
    scope: 'read',
    summary: "A tool's fields must have the types that its format defines.",
    why: 'The usual cause is a serialiser that writes null for a field that is not set. Most formats refuse that.',
    severity: 'error',
    evidence: API_TYPES,
    fixable: true,
    example: () => inFile(mcpTool({ outputSchema: null }), mcpTool()),
  },
];
