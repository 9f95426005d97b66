import { isGuessed } from '../../../code/interpret/conditions.js';
import {
  alternativesOf,
  stringIn,
  writtenMember,
  type ArrayValue,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { enclosing, programOf } from '../../../code/syntax/query.js';
import type { Program } from '../../../code/syntax/tree.js';
import { memoise } from '../../../model/collections.js';
import type { ProgramEnvironment } from '../environment.js';
import { exportedName, type Candidate } from './candidates.js';

/** How the surrounding code uses a candidate. */
export interface Usage {
  /** It is among the tools of a request. */
  isSent: boolean;
  /** Its file mentions tools, functions or models. */
  isAboutModels: boolean;
  /** It is among Gemini's declarations, or in a file that uses only Gemini. */
  isForGemini: boolean;
  /** No supported client sends it, and its file suggests another provider that uses the same format. */
  hasOtherReceiver: boolean;
  /** It is passed to unknown code before it reaches a request. */
  isPassedToUnknownCode: boolean;
  /** A function creates it from its arguments, and no caller was found. */
  isMadeOnDemand: boolean;
}

const GOOGLE_MODULE = /google[./](cloud[./])?(gen|ai|vertex)|^google$|vertexai|firebase\/ai/;
/** Libraries that accept OpenAI's format for other models, which have different limits. */
const COMPATIBLE_SDK =
  /^@?(ollama|groq|mistralai|cohere|together|dashscope|llama_cpp|cerebras|zhipuai|litellm|transformers|huggingface(_hub)?|vllm)\b/;
/** OpenAI's endpoint, which many providers copy, and Ollama's own. */
const CHAT_ENDPOINT = /(\/chat\/completions|:11434\/api\/chat)\/?["'`]/;
const OPENAI_HOST = '.openai.';
/** Without one of these words, a bare function could also be a command or an endpoint. */
const ABOUT_MODELS = /tool|functions|function_?call|openai|gpt|llm/i;

export interface Requests {
  /** The tool lists in requests. */
  sentLists: ArrayValue[];
  usageOf(candidate: Candidate): Usage;
}

export function requestsIn({ objects, unknownCalls, interpreter, tools }: ProgramEnvironment): Requests {
  const holders = [...objects, ...unknownCalls.flatMap(({ args }) => args.keywords ?? [])];
  const listsUnder = (holder: ObjectValue, keys: readonly string[]): ArrayValue[] =>
    keys
      .flatMap((key) => writtenMember(holder, key) ?? [])
      .flatMap(alternativesOf)
      .filter((list) => list.kind === 'array');
  const itemsIn = (lists: readonly ArrayValue[]): Value[] =>
    lists.flatMap(({ items }) => items.flatMap(alternativesOf));

  // Frameworks also accept `tools`, but only a request has the conversation next to them.
  const requests = holders.filter(({ members }) => members.has('messages') || members.has('input'));
  const sentBy = new Map<Value, Program>();
  for (const request of requests)
    for (const item of itemsIn(listsUnder(request, ['tools', 'functions'])))
      sentBy.set(item, programOf(request.node));
  const declared = new Set(
    itemsIn(
      holders.flatMap((holder) => listsUnder(holder, ['functionDeclarations', 'function_declarations'])),
    ),
  );

  const addresses = unknownCalls
    .filter((call) => /^(Async)?OpenAI$/.test(exportedName(call)))
    .flatMap(({ args }) =>
      ['baseURL', 'base_url'].flatMap((key) => writtenMember(args.keywords ?? args.values[0], key) ?? []),
    );
  const hasOtherClient =
    addresses.some((url) => !stringIn(url)?.includes(OPENAI_HOST)) ||
    tools.providers.some(
      ({ framework, target, isGuess }) => !framework && (isGuess ?? !/^(openai|anthropic)/.test(target)),
    );
  const fileFacts = memoise(({ path, text }: Program) => {
    const modules = interpreter.project.importsOf(path).map(({ module }) => module);
    const importsOnly = (sdk: RegExp): boolean =>
      modules.some((module) => sdk.test(module)) && !modules.some((module) => module.includes('openai'));
    const hasOtherAddress =
      !text.includes(OPENAI_HOST) &&
      (CHAT_ENDPOINT.test(text) || /\bopenai\.(base_url|api_base) *=/.test(text));
    return {
      isForGemini: importsOnly(GOOGLE_MODULE),
      isCompatible: importsOnly(COMPATIBLE_SDK) || hasOtherAddress,
      isAboutModels: ABOUT_MODELS.test(path) || ABOUT_MODELS.test(text),
    };
  });

  return {
    sentLists: requests.flatMap((request) => listsUnder(request, ['tools', 'functions'])),
    usageOf({ value, fields, owner }) {
      const sender = sentBy.get(value);
      const files = [programOf(fields.node), ...(sender ? [sender] : [])].map(fileFacts);
      const isPassedToUnknownCode = owner
        ? !owner.isAboutTools && owner.node.kind === 'call'
        : fields.escape !== undefined;
      const takesArguments = enclosing(fields.node, 'function')?.parameters.some(
        ({ target }) => target.kind !== 'name' || target.name !== 'self',
      );
      return {
        isSent: sender !== undefined,
        isAboutModels: files.some(({ isAboutModels }) => isAboutModels),
        isForGemini: declared.has(value) || files.some(({ isForGemini }) => isForGemini),
        hasOtherReceiver:
          !tools.routes.has(value) && (hasOtherClient || files.some(({ isCompatible }) => isCompatible)),
        isPassedToUnknownCode: !sender && isPassedToUnknownCode,
        isMadeOnDemand:
          !sender &&
          takesArguments === true &&
          interpreter.conditions.under(fields.born, [], () =>
            interpreter.conditions.since(undefined).some(isGuessed),
          ),
      };
    },
  };
}
