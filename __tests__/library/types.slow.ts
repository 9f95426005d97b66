import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TARGETS } from '../../src/core/targets/registry.js';
import { projectWithLibrary } from '../support/library.js';
import { ROOT } from '../support/project.js';
import { REAL_TOOLS } from '../support/real-tools.js';
import { closed, named, object, text } from '../support/tools.js';

/** The `tools` argument of each format's SDK. */
const SDK_TYPES = {
  'openai-chat': `import('openai').OpenAI.ChatCompletionCreateParams['tools']`,
  'openai-functions': `import('openai').OpenAI.ChatCompletionCreateParams['functions']`,
  'openai-responses': `import('openai').OpenAI.Responses.ResponseCreateParams['tools']`,
  anthropic: `import('@anthropic-ai/sdk').Anthropic.MessageCreateParams['tools']`,
  bedrock: `import('@aws-sdk/client-bedrock-runtime').ToolConfiguration['tools']`,
  gemini: `import('@google/genai').Interactions.Tool[]`,
  'gemini-declarations': `import('@google/genai').GenerateContentConfig['tools']`,
  mcp: `import('@modelcontextprotocol/sdk/types.js').ListToolsResult['tools']`,
};

const ODD = named(
  'odd',
  object(
    {
      'a "b"': { ...text, description: '*/ @ts-expect-error' },
      loop: { $ref: '#/$defs/Loop' },
      list: { type: 'array', items: { allOf: [closed({ a: text }), object({ b: text })] } },
      any: { enum: [{ a: [-1] }, null] },
      none: false,
    },
    { $defs: { Loop: { anyOf: [text, { $ref: '#/$defs/Loop' }] } } },
  ),
);

const ARGUMENTS = `
import type { ToolArguments as Plain, ToolName } from './plain.js';
import type { ToolArguments as Strict } from './openai-chat-strict.js';

export const names: ToolName[] = ['rows/search', 'odd'];
// @ts-expect-error
export const unknown: ToolName = 'other';
export const search: Plain['rows/search'] = { filter: { field: 'a', and: [{ field: 'b', value: null }] } };
// @ts-expect-error
export const nested: Plain['rows/search'] = { filter: { field: 'a', and: [{ field: 1 }] } };
export const box: Plain['draw_one'] = { kind: 'box', size: [1, 'cm'], label: null };
// @ts-expect-error
export const mixed: Plain['draw_one'] = { kind: 'circle', size: [1, 'cm'], label: 'a' };
// @ts-expect-error
export const map: Plain['label'] = { labels: { a: 1 } };
export const odd: Plain['odd'] = { 'a "b"': 'x', list: [{ a: 'x', b: 'y' }], any: { a: [-1] } };
export const strict: Strict['draw'] = { shapes: [{ kind: 'circle', radius: 1, label: null }], colour: null };
// @ts-expect-error
export const incomplete: Strict['draw'] = { shapes: [] };
`;

/** What each SDK gives for a model's call. */
const CALLS = `
import { prepare } from 'tooldef';

declare const calls: [
  import('openai').OpenAI.ChatCompletionMessageFunctionToolCall['function'],
  import('openai').OpenAI.Responses.ResponseFunctionToolCall,
  import('@anthropic-ai/sdk').Anthropic.ToolUseBlock,
  import('@aws-sdk/client-bedrock-runtime').ToolUseBlock,
  import('@google/genai').FunctionCall,
];
export const results = calls.map((call) => prepare([], 'mcp').restore(call));
`;

const LIBRARY = `
import { convert, diff, lint, prepare, TooldefError, type Finding } from 'tooldef';

export const findings: Finding[] = [...lint('', { rules: { 'tool-name': 'off' } }).findings, ...convert([], { to: 'mcp' }).inputProblems];
export const breaking: number = diff([], []).summary.breaking;
export const isMisuse = (error: unknown): boolean => error instanceof TooldefError;
const call = prepare([], 'mcp').restore({ name: 'a', arguments: '{}' });
export const text: string = call.ok ? call.name : call.message;
// @ts-expect-error
convert([], {});
`;

test("typed outputs, and what prepare returns, pass tsc --strict as each SDK's tools", async () => {
  const fileOf = ({ id }) => id.replace(':', '-');
  const owners = TARGETS.filter(({ plain, format }) => plain.id === format.id);
  const outputs = owners.map((target) => ({
    target: target.id,
    path: `${fileOf(target)}.ts`,
    adapt: true,
    tools: ['!odd', '!request'],
  }));
  const uses = [
    ...owners.map((target) => [target, `(await import('./${fileOf(target)}.js')).tools`]),
    ...TARGETS.map((target) => [target, `prepare([], '${target.id}').tools`]),
  ].map(([{ format }, list], i) => `\nexport const list${i}: ${SDK_TYPES[format.id]} = ${list};`);
  const folder = projectWithLibrary({
    'package.json': { type: 'module' },
    'tools.json': [...REAL_TOOLS, ODD],
    'tooldef.config.json': {
      generate: [{ source: 'tools.json', outputs: [...outputs, { target: 'mcp', path: 'plain.ts' }] }],
    },
    'uses.ts': `import { prepare } from 'tooldef';${uses.join('')}`,
    'arguments.ts': ARGUMENTS,
    'calls.ts': CALLS,
    'import.mts': LIBRARY,
    'require.cts': LIBRARY,
    'tsconfig.json': {
      compilerOptions: {
        strict: true,
        exactOptionalPropertyTypes: true,
        noUnusedLocals: true,
        noEmit: true,
        module: 'node16',
        skipLibCheck: true,
        types: [],
      },
    },
  });
  const { findings } = await folder.json('sync');
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);

  const tsc = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], {
    cwd: folder.folder,
    encoding: 'utf8',
  });
  expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
}, 180_000);
