import {
  nativeFunction,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type Native,
  type Value,
} from '../../../code/interpret/value.js';
import type { Framework, Provider, Route } from '../../../model/route.js';
import { routeOfName } from '../../../targets/addresses.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
} from '../../library.js';
import { modelObject, routeOfModel, routeToAddress, UNKNOWN_PROVIDER, withProviders } from '../../models.js';
import { flagIn, optionsOf } from '../../options.js';
import { aiSdkEffect, generationOf } from './effect.js';

export function aiSdkFramework(context: LibraryContext): Framework {
  return aiSdkEffect((name) => versionOf(name, context));
}

/** A string such as "openai/gpt-5" goes through a gateway, which may change more. */
export function aiSdkRoute(model: Value | undefined, context: LibraryContext): Route {
  return routeOfModel(model, (name) =>
    routeOfName(name, { framework: aiSdkFramework(context), isGuess: true }),
  );
}

interface Adapter {
  instance?: string;
  factories: string[];
  target: string;
}

const ADAPTERS: Readonly<Record<string, Adapter>> = {
  '@ai-sdk/openai': { instance: 'openai', factories: ['createOpenAI'], target: 'openai-responses' },
  '@ai-sdk/azure': { instance: 'azure', factories: ['createAzure'], target: 'openai-responses' },
  '@ai-sdk/openai-compatible': { factories: ['createOpenAICompatible'], target: 'openai-chat' },
  '@ai-sdk/anthropic': { instance: 'anthropic', factories: ['createAnthropic'], target: 'anthropic' },
  '@ai-sdk/google': {
    instance: 'google',
    factories: ['createGoogle', 'createGoogleGenerativeAI'],
    target: 'gemini-declarations',
  },
  '@ai-sdk/amazon-bedrock': { instance: 'bedrock', factories: ['createAmazonBedrock'], target: 'bedrock' },
  '@ai-sdk/deepseek': { instance: 'deepseek', factories: ['createDeepSeek'], target: 'deepseek' },
  '@ai-sdk/groq': { instance: 'groq', factories: ['createGroq'], target: 'groq' },
  '@ai-sdk/moonshotai': { instance: 'moonshotai', factories: ['createMoonshotAI'], target: 'moonshot' },
  '@ai-sdk/xai': { instance: 'xai', factories: ['createXai'], target: 'xai' },
};

/** A provider is a function that creates a model, with methods that select an API. */
function providerObject(
  adapter: string,
  { target }: Adapter,
  address: Value | undefined,
  context: LibraryContext,
): Native {
  const isOpenAi = target === 'openai-responses';
  const generation = generationOf(adapter, (name) => versionOf(name, context));
  const usual = isOpenAi && generation < (adapter === '@ai-sdk/azure' ? 3 : 2) ? 'openai-chat' : target;
  const model =
    (api: string) =>
    ({ values: [name, settings], node }: Arguments): Value => {
      const strict = flagIn(settings, 'structuredOutputs');
      const provider: Provider = {
        target: api,
        framework: aiSdkFramework(context),
        adapter,
        model: stringIn(name),
        strict,
      };
      return modelObject(node, routeToAddress(provider, address), context);
    };
  const methods = {
    languageModel: model(usual),
    chatModel: model(usual),
    chat: model(isOpenAi ? 'openai-chat' : target),
    responses: model(target),
  };
  return { ...libraryObject(context.node, adapter, methods), call: model(usual) };
}

export const aiSdkProviders = Object.entries(ADAPTERS).map(([id, adapter]): Library => {
  const factory = exportedFunction(({ values: [settings] }, context) =>
    providerObject(id, adapter, writtenMember(optionsOf(settings, ['baseURL'], context), 'baseURL'), context),
  );
  const exports: Library['exports'] = Object.fromEntries(adapter.factories.map((name) => [name, factory]));
  if (adapter.instance)
    exports[adapter.instance] = (context) => providerObject(id, adapter, undefined, context);
  return { id, modules: [id], exports };
});

function gateway(context: LibraryContext): Native {
  const model = ({ values: [name], node }: Arguments): Value =>
    modelObject(node, aiSdkRoute(name, context), context);
  return { ...libraryObject(context.node, 'gateway', { languageModel: model }), call: model };
}

/** The exports of `ai` that create models from other models. */
export const MODEL_EXPORTS: Library['exports'] = {
  gateway,
  createGateway: (context) => nativeFunction(context.node, 'createGateway', () => gateway(context)),
  wrapLanguageModel: exportedFunction(({ values: [options], node }, context) => {
    // Middleware may change the request.
    const route = aiSdkRoute(writtenMember(options, 'model'), context);
    return modelObject(
      node,
      route.providers ? withProviders(route, { isGuess: true }) : UNKNOWN_PROVIDER,
      context,
    );
  }),
  customProvider: exportedFunction(({ values: [options], node }) =>
    libraryObject(node, 'customProvider', {
      languageModel: ({ values: [name], node: call }) =>
        writtenMember(writtenMember(options, 'languageModels'), stringIn(name) ?? '') ??
        unknown(call, 'the model is chosen when the program runs'),
    }),
  ),
};
