import { python } from '../../code/languages/python/language.js';
import type { LanguageSupport } from '../library.js';
import { anthropic } from './anthropic.js';
import { fastmcp } from './fastmcp.js';
import { googleAdk } from './google-adk.js';
import { google, renameSdkKeywords } from './google.js';
import { langchain } from './langchain/library.js';
import { mcpServers, mcpTypes } from './mcp-sdk.js';
import { openaiAgents } from './openai-agents.js';
import { openai } from './openai.js';
import { pydanticAi } from './pydantic-ai.js';
import { schemaOfType } from './pydantic/json-schema.js';
import { isPydanticModel } from './pydantic/models.js';
import { annotatedTypes, fastapi, pydantic, pydanticSettings } from './pydantic/pydantic.js';
import { STANDARD_LIBRARY } from './standard-library.js';

export const PYTHON: LanguageSupport = {
  language: python,
  libraries: [
    ...STANDARD_LIBRARY,
    pydantic,
    annotatedTypes,
    fastapi,
    pydanticSettings,
    fastmcp,
    mcpServers,
    mcpTypes,
    openai,
    openaiAgents,
    anthropic,
    google,
    googleAdk,
    langchain,
    pydanticAi,
  ],
  finish: renameSdkKeywords,
  defaultSchemaOf: (value, context) =>
    isPydanticModel(value) ? schemaOfType(value, context.node, context) : undefined,
};
