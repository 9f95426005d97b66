import { documented } from '../model/fact.js';

/** Sources for rules that apply to every provider. Those of single providers are in `providers/`. */
export const META_SCHEMA = documented('https://json-schema.org/draft/2020-12/schema');
export const TOOL_GUIDE = documented(
  'https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools',
);
export const MCP_SCHEMA = documented(
  'https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba/schema/2026-07-28/schema.ts',
);
export const API_TYPES = [
  documented('https://github.com/openai/openai-node'),
  documented('https://github.com/anthropics/anthropic-sdk-typescript'),
  documented('https://github.com/googleapis/js-genai'),
  documented('https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ToolSpecification.html'),
  MCP_SCHEMA,
];
