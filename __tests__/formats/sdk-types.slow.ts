import { describe, expect, test } from '@jest/globals';
import {
  IconSchema,
  ToolAnnotationsSchema,
  ToolExecutionSchema,
  ToolSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { mcp } from '../../src/core/formats/mcp.js';
import { convert } from '../support/core.js';
import { sdkSamples } from '../support/sdk-samples.js';
import { findingsIn, object } from '../support/tools.js';

// These fail when an update of an SDK brings a field or a kind of tool. Add a field to its format. For a new
// built-in tool, see that the first test passes, then update the snapshot.

const OPENAI = 'openai/resources';
const ANTHROPIC = '@anthropic-ai/sdk/resources';

/** Each SDK type of an entry in a list of tools, with the format that reads it. */
const FORMAT_OF = {
  [`${OPENAI}/chat/completions#ChatCompletionTool`]: 'openai-chat',
  [`${OPENAI}/chat/completions#ChatCompletionCreateParams.Function`]: 'openai-functions',
  [`${OPENAI}/beta/assistants#AssistantTool`]: 'openai-chat',
  [`${OPENAI}/responses/responses#Tool`]: 'openai-responses',
  [`${OPENAI}/beta/responses/responses#BetaTool`]: 'openai-responses',
  [`${OPENAI}/realtime/realtime#RealtimeToolsConfigUnion`]: 'openai-responses',
  [`${OPENAI}/beta/realtime/sessions#SessionCreateParams.Tool`]: 'openai-responses',
  [`${OPENAI}/beta/agents/agents#AgentToolParam`]: 'openai-responses',
  [`${OPENAI}/beta/agents/agents#PersistedAgentToolParam`]: 'openai-responses',
  [`${OPENAI}/live/live#ResponsesDelegationConfig['tools']`]: 'openai-responses',
  [`${ANTHROPIC}/messages/messages#ToolUnion`]: 'anthropic',
  [`${ANTHROPIC}/beta/messages/messages#BetaToolUnion`]: 'anthropic',
  [`${ANTHROPIC}/beta/agents/agents#AgentCreateParams['tools']`]: 'anthropic',
  '@google/genai#Interactions.Tool': 'gemini',
  '@google/genai#Tool': 'gemini-declarations',
  '@aws-sdk/client-bedrock-runtime#Tool': 'bedrock',
};

const SHAPE_RULES = [
  'unknown-field',
  'field-type',
  'missing-field',
  'mixed-formats',
  'no-tools',
  'unknown-format',
];
const SAMPLES = sdkSamples(Object.keys(FORMAT_OF));
const FUNCTION = { name: 'first', description: 'The first.', inputSchema: object({}) };

describe.each(Object.entries(FORMAT_OF))('%s', (type, format) => {
  const samples = (SAMPLES.get(type) ?? []).flat().filter((sample) => sample !== null);

  test(`is read as ${format} with every field known`, async () => {
    // A list of built-in tools alone would count as having no tools.
    const { output: first } = await convert(FUNCTION, format);
    const findings = await findingsIn([first, ...samples], `--from=${format}`);
    expect(findings.filter(({ rule }) => SHAPE_RULES.includes(rule)).map(({ message }) => message)).toEqual(
      [],
    );
  });

  test('has no new kind of tool', () => {
    const kinds = samples.flatMap((sample) => sample.type ?? Object.keys(sample));
    expect([...new Set(kinds)].sort().join(' ')).toMatchSnapshot();
  });
});

// MCP allows any field, so a new one would cause no finding.
test.each([
  ['a tool', ToolSchema, mcp.fields],
  ['annotations', ToolAnnotationsSchema, mcp.fields.annotations?.fields],
  ['an icon', IconSchema, mcp.fields.icons?.items?.fields],
  ['execution', ToolExecutionSchema, mcp.fields.execution?.fields],
])('mcp knows every field that its SDK gives %s', (_, schema, fields = {}) => {
  expect(Object.keys(fields)).toEqual(expect.arrayContaining(Object.keys(schema.shape)));
});
