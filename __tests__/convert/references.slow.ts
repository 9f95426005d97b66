import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { mcpToTool } from '@google/genai';
import { ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import ts from 'typescript';
import { TARGET_IDS, targetNamed } from '../../src/core/targets/registry.js';
import { convert } from '../support/core.js';
import { ROOT } from '../support/project.js';
import { mcp, object, text } from '../support/tools.js';

// Converted output is checked by the providers' own SDKs, not by anything written here.

const schema = object({ city: text, days: { type: 'array', items: { type: 'integer' }, minItems: 1 } });
const rich = mcp(schema, {
  title: 'Weather',
  outputSchema: object({ degrees: { type: 'number' } }),
  annotations: { readOnlyHint: true },
});
const SOURCES = [[rich], [{ type: 'function', function: { name: 'ping' } }]];

const IMPORTS = `
import type { ChatCompletionCreateParams, ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import type { FunctionTool } from 'openai/resources/responses/responses';
import type { Tool as AnthropicTool } from '@anthropic-ai/sdk/resources/messages';
import { Type, type Interactions, type Tool as GeminiTool } from '@google/genai';
import type { Tool as BedrockTool } from '@aws-sdk/client-bedrock-runtime';
import type { Tool as McpTool } from '@modelcontextprotocol/sdk/types.js';
`;

const TYPES = {
  'openai-chat': 'ChatCompletionFunctionTool[]',
  'openai-functions': 'ChatCompletionCreateParams.Function[]',
  'openai-responses': 'FunctionTool[]',
  anthropic: 'AnthropicTool[]',
  gemini: 'Interactions.Function[]',
  'gemini-declarations': 'GeminiTool',
  bedrock: 'BedrockTool[]',
  mcp: 'McpTool[]',
};

function linesWithTypeErrors(code: string): string[] {
  // Under node_modules, so that the imports resolve.
  mkdirSync(join(ROOT, 'node_modules/.cache'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'node_modules/.cache/types-'));
  try {
    const file = join(folder, 'output.mts');
    writeFileSync(file, code);
    const program = ts.createProgram([file], {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      skipLibCheck: true,
      types: [],
      noEmit: true,
    });
    const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
    return errors.map(({ start }) => code.split('\n')[code.slice(0, start).split('\n').length - 1]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("every target's output has the type that its provider's SDK declares", async () => {
  const lines: string[] = [];
  for (const target of TARGET_IDS) {
    for (const source of SOURCES) {
      // Google's types want the members of an enum where the wire has their names.
      const literal = JSON.stringify((await convert(source, target)).output).replace(
        /"type":"([A-Z]+)"/g,
        '"type":Type.$1',
      );
      lines.push(`(${literal}) satisfies ${TYPES[targetNamed(target).format.id]};`);
    }
  }
  const control = '([{ type: "function", name: "a", parameters: {} }]) satisfies FunctionTool[];';
  expect(linesWithTypeErrors([IMPORTS, ...lines, control].join('\n'))).toEqual([control]);
}, 180_000);

test.each(TARGET_IDS)("MCP written from %s passes the MCP SDK's ToolSchema unchanged", async (target) => {
  for (const source of SOURCES) {
    const { output } = await convert((await convert(source, target)).output, 'mcp', {
      from: target.split(':')[0],
    });
    const [tool] = [output].flat();
    expect(ToolSchema.parse(tool)).toEqual(tool);
  }
});

test("Gemini declarations equal those of Google's own MCP conversion", async () => {
  const client = { listTools: async () => ({ tools: [rich] }) };
  expect((await convert([rich], 'gemini-declarations')).output).toEqual(
    await mcpToTool(client as never).tool(),
  );
});
