import type { FoundProvider } from '../answer.js';
import { isRecord, type Members } from './values.js';

/** What an agent says about the tools that it holds. */
export interface Agent {
  /** Empty if its model is of no known kind. */
  providers: FoundProvider[];
  /** It sends the tools of other libraries too. */
  framework?: 'mastra' | undefined;
  /** Its tools, where it keeps them to itself. */
  tools?: unknown;
  /** The AI SDK's `Output`. */
  output?: unknown;
  isOutputStrict?: boolean | undefined;
}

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

/** Undefined for an object that is no agent of a known framework. */
export async function agentIn(value: Members): Promise<Agent | undefined> {
  const { settings, options, model } = value;
  if (isRecord(settings) && 'model' in settings) {
    const providers = aiSdkProviders(settings.model);
    const { openai } = isRecord(settings.providerOptions) ? settings.providerOptions : ({} as Members);
    const isOutputStrict = isRecord(openai) && openai.strictJsonSchema === false ? false : undefined;
    return { providers, isOutputStrict, output: settings.output ?? settings.experimental_output };
  }
  if (isRecord(options) && 'model' in options) return { providers: langchainProviders(options.model) };
  const list = value.listTools ?? value.getTools;
  if (value.component === 'AGENT' && typeof list === 'function')
    return { providers: aiSdkProviders(model), framework: 'mastra', tools: await list.call(value) };
  return Array.isArray(value.handoffs) ? { providers: openaiAgentsProviders(model) } : undefined;
}

function aiSdkProviders(model: unknown): FoundProvider[] {
  if (typeof model === 'string') return [{ model }];
  const { provider, modelId, config } = isRecord(model) ? model : ({} as Members);
  const known = AI_SDK[String(provider)];
  if (!known || !isRecord(config)) return [];
  const address: unknown =
    typeof config.url === 'function' ? config.url({ path: '', modelId }) : config.baseURL;
  return [{ ...known, model: String(modelId), address: textIn(address) }];
}

function langchainProviders(model: unknown): FoundProvider[] {
  if (typeof model === 'string') return [{ model }];
  if (!isRecord(model) || typeof model._llmType !== 'function') return [];
  const target = LANGCHAIN[String(model._llmType())];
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

/** A model object keeps its client to itself, so its address is not known. */
function openaiAgentsProviders(model: unknown): FoundProvider[] {
  return typeof model === 'string' ? [{ target: 'openai-responses' }] : [];
}

function textIn(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
