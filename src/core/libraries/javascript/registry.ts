import { javascript } from '../../code/languages/javascript/language.js';
import type { LanguageSupport } from '../library.js';
import { aiSdk } from './ai-sdk/library.js';
import { aiSdkProviders } from './ai-sdk/models.js';
import { anthropic } from './anthropic.js';
import { claudeAgentSdk } from './claude-agent-sdk.js';
import { dedentPackage } from './dedent.js';
import { fastmcp } from './fastmcp.js';
import { google } from './google.js';
import { langchain } from './langchain/library.js';
import { mastra } from './mastra/library.js';
import { mcpHandler } from './mcp-handler.js';
import { mcpApps, mcpSdk1, mcpSdk2 } from './mcp-sdk.js';
import { openaiAgents } from './openai/agents.js';
import { openai } from './openai/sdk.js';
import { convertZod, isZodSchema, isZodShape } from './zod/schemas.js';
import { zod, zodOf, zodToJsonSchemaPackage } from './zod/zod.js';

export const JAVASCRIPT: LanguageSupport = {
  language: javascript,
  libraries: [
    zod,
    zodToJsonSchemaPackage,
    dedentPackage,
    mcpSdk1,
    mcpSdk2,
    mcpApps,
    fastmcp,
    mcpHandler,
    claudeAgentSdk,
    aiSdk,
    ...aiSdkProviders,
    openaiAgents,
    langchain,
    mastra,
    openai,
    anthropic,
    google,
  ],
  defaultSchemaOf(value, context) {
    if (!isZodSchema(value) && !isZodShape(value)) return undefined;
    const conversion = { zod3: { strictUnions: true, pipeStrategy: 'input' }, zod4: { io: 'input' } };
    return convertZod(value, conversion, context.interpreter, zodOf(context));
  },
};
