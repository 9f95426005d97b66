import type { FoundProvider } from '../answer.js';
import type { Agent, Output, Project } from './library.js';
import { isLibrarySchema, isRecord, type Members } from './values.js';

/** By the `provider` of a model of the AI SDK. */
const AI_SDK: Readonly<Record<string, FoundProvider>> = {
  'openai.responses': { target: 'openai-responses' },
  'openai.chat': { target: 'openai-chat' },
  'azure.responses': { target: 'openai-responses', adapter: '@ai-sdk/azure' },
  'azure.chat': { target: 'openai-chat', adapter: '@ai-sdk/azure' },
  'anthropic.messages': { target: 'anthropic' },
  'google.generative-ai': { target: 'gemini-declarations' },
  'groq.chat': { target: 'groq' },
  'deepseek.chat': { target: 'deepseek' },
};

/** By the `_llmType()` of a model of LangChain. */
const LANGCHAIN: Readonly<Record<string, string>> = {
  openai: 'openai-chat',
  azure_openai: 'openai-chat',
  anthropic: 'anthropic',
  googlegenerativeai: 'gemini-declarations',
  groq: 'groq',
  ollama: 'ollama',
};

/** Undefined for an object that is not an agent of a supported framework. */
export async function agentIn(value: Members): Promise<Agent | undefined> {
  const { settings, options, model } = value;
  if (isRecord(settings) && 'model' in settings)
    return { providers: aiSdkProviders(settings.model), output: () => aiSdkOutput(settings) };
  if (isRecord(options) && 'model' in options) return { providers: langchainProviders(options.model) };
  const list = value.listTools ?? value.getTools;
  if (value.component === 'AGENT' && typeof list === 'function')
    return { providers: aiSdkProviders(model), framework: 'mastra', tools: await list.call(value) };
  if (!Array.isArray(value.handoffs)) return undefined;
  return {
    providers: openaiAgentsProviders(model),
    output: (project) => openaiAgentsOutput(value.outputType, project),
  };
}

async function aiSdkOutput({
  output,
  experimental_output,
  providerOptions,
}: Members): Promise<Output | undefined> {
  const given = output ?? experimental_output;
  const format: unknown = isRecord(given) ? await given.responseFormat : undefined;
  if (!isRecord(format) || !isRecord(format.schema)) return undefined;
  const isLoose =
    isRecord(providerOptions) &&
    isRecord(providerOptions.openai) &&
    providerOptions.openai.strictJsonSchema === false;
  return { definition: format.schema, framework: 'vercel-ai', strict: isLoose ? false : undefined };
}

const OPENAI_HELPERS = 'openai/helpers/zod';

async function openaiAgentsOutput(type: unknown, project: Project): Promise<Output | undefined> {
  let format = type;
  if (isLibrarySchema(type) && project.has(OPENAI_HELPERS)) {
    const { zodTextFormat } = await project.import<{
      zodTextFormat: (schema: unknown, name: string) => unknown;
    }>(OPENAI_HELPERS);
    try {
      format = zodTextFormat(type, 'output');
    } catch {
      // The SDK then sends a simpler schema that is not strict.
    }
  }
  return isRecord(format) && isRecord(format.schema)
    ? { definition: format.schema, strict: format.strict === true }
    : undefined;
}

function aiSdkProviders(model: unknown): FoundProvider[] {
  if (typeof model === 'string') return [{ model }];
  const { provider, modelId, config } = isRecord(model) ? model : ({} as Members);
  const known = AI_SDK[String(provider)];
  if (!known || !isRecord(config)) return [];
  const address: unknown =
    typeof config.url === 'function' ? config.url.call(config, { path: '', modelId }) : config.baseURL;
  return [{ ...known, model: String(modelId), address: textIn(address) }];
}

function langchainProviders(model: unknown): FoundProvider[] {
  if (typeof model === 'string') return [{ model }];
  if (!isRecord(model) || typeof model._llmType !== 'function') return [];
  const target = LANGCHAIN[String(model._llmType.call(model))];
  if (target === undefined) return [];
  const address = isRecord(model.clientConfig) ? model.clientConfig.baseURL : model.apiUrl;
  return [
    {
      target: model.useResponsesApi === true ? 'openai-responses' : target,
      model: textIn(model.model),
      address: textIn(address),
    },
  ];
}

/** A model object does not expose its client, so its address is unknown. */
function openaiAgentsProviders(model: unknown): FoundProvider[] {
  return typeof model === 'string' ? [{ target: 'openai-responses' }] : [];
}

function textIn(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
