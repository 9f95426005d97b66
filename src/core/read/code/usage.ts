import {
  chainOf,
  enclosing,
  importOf,
  memberOf,
  propertyOf,
  textOf,
} from '../../documents/code/syntax/query.js';
import type { Call, Node, Property } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { GOOGLE_MODULE } from '../../documents/code/values/gemini-sdk.js';
import { isSelf } from '../../documents/code/values/origins.js';
import { geminiDeclarations } from '../../formats/gemini-declarations.js';
import { camelCase } from '../../schema/keywords.js';
import { hasOtherAddress } from './addresses.js';
import { candidateFor, isAboutTools, type Candidate } from './candidates.js';
import { SCHEMA_KEYS } from './outline.js';

/** What the code around a candidate says about it. */
export interface Usage {
  /** It stands in the tools of a request. */
  isSent: boolean;
  /** Its file speaks of tools, functions or models. */
  isAboutModels: boolean;
  /** It stands among Gemini's declarations, or in a file that speaks to Gemini alone. */
  isForGemini: boolean;
  /** The file takes it apart to make other tools, or speaks to a provider that only borrows its format. */
  hasOtherReceiver: boolean;
  /** Code that this file does not show gets it before any request does, or the file copies and extends it. */
  isHandedOn: boolean;
  /** A function makes it from its arguments, for code that this file does not show. */
  isMadeOnDemand: boolean;
}

/** Libraries that take OpenAI's format for other models, which have limits of their own. */
const COMPATIBLE_SDK =
  /^@?(ollama|groq|mistralai|cohere|together|dashscope|llama_cpp|cerebras|zhipuai|litellm|transformers|huggingface(_hub)?|vllm)\b/;

/** Without such a word, a bare function may as well be a command or an endpoint. */
const ABOUT_MODELS = /tool|functions|function_?call|openai|gpt|llm/i;

export function usageIn(
  evaluator: Evaluator,
  candidates: ReadonlyMap<Node, Candidate>,
  fileName: string,
): (candidate: Candidate) => Usage {
  const { nodes, text } = evaluator.program;
  const listedBy = (isList: (property: Property) => boolean): Set<Candidate | undefined> => {
    const lists = nodes.flatMap((node) =>
      node.kind === 'property' && isList(node) ? [evaluator.valueOf(node.value)] : [],
    );
    const items = lists.flatMap((list) => (list.kind === 'array' ? list.items : []));
    return new Set(items.map((item) => candidateFor(item, candidates)));
  };
  const sent = listedBy(isToolsOfRequest);
  const declared = listedBy(({ key }) => camelCase(textOf(key) ?? '') === geminiDeclarations.wrapper);
  const takenApart = new Set(nodes.flatMap((node) => takenApartBy(node, evaluator)));
  const handedOn = new Set(nodes.flatMap((node) => handedOnBy(node, evaluator)));
  const modules = nodes.flatMap((node) => (node.kind === 'import' ? node.module : []));
  const importsOnly = (sdk: RegExp): boolean =>
    modules.some((module) => sdk.test(module)) && !modules.some((module) => module.includes('openai'));
  const isGeminiFile = importsOnly(GOOGLE_MODULE);
  const isCompatibleFile = importsOnly(COMPATIBLE_SDK) || hasOtherAddress(evaluator);
  const isAboutModels = ABOUT_MODELS.test(fileName) || ABOUT_MODELS.test(text);

  return (candidate) => {
    const { node } = candidate.fields;
    const isSent = sent.has(candidate);
    const parameters = enclosing(node, 'function')?.parameters ?? [];
    return {
      isSent,
      isAboutModels,
      isForGemini: isGeminiFile || declared.has(candidate),
      hasOtherReceiver: isCompatibleFile || (!isSent && takenApart.has(node)),
      isHandedOn: !isSent && evaluator.origins.within(node).some((part) => handedOn.has(part)),
      isMadeOnDemand: !isSent && parameters.some(({ target }) => !isSelf(target)),
    };
  };
}

/** Frameworks take `tools` too, but only a request has the conversation beside them. */
function isToolsOfRequest({ key, parent }: Property): boolean {
  if (!['tools', 'functions'].includes(textOf(key) ?? '')) return false;
  return (
    (parent?.kind === 'object' || parent?.kind === 'call') &&
    ['messages', 'input'].some((other) => propertyOf(parent, other))
  );
}

/** The objects whose schema or envelope a node reads. */
function takenApartBy(node: Node, { origins }: Evaluator): Node[] {
  if (node.kind !== 'member') return [];
  const key = textOf(node.key) ?? '';
  return key === 'function' || SCHEMA_KEYS.includes(key) ? origins.of(node.object) : [];
}

/** The objects that a node copies in a loop, or hands to a function of another file. */
function handedOnBy(node: Node, evaluator: Evaluator): Node[] {
  const { origins } = evaluator;
  if (node.kind === 'spread' && node.parent?.kind === 'object')
    return evaluator.valueOf(node.value).kind === 'unknown' ? origins.of(node.value) : [];
  if (node.kind !== 'call' || evaluator.valueOf(node).kind !== 'unknown') return [];
  const { callee, args } = node;
  if (callee.kind === 'member' && textOf(callee.key) === 'map' && args[0] && importOf(args[0]))
    return origins.within(callee.object);
  if (!mayWorkOnArguments(node)) return [];
  return args.flatMap((given) => {
    // An object that is written into the call is a tool for a framework, or else one to work on, or only options.
    if (given.kind === 'object') return isAboutTools(node) ? [] : [given];
    return given.kind === 'call' ? [] : origins.within(given);
  });
}

/** Whether a call goes to an imported function or an inherited method, other than one that prints. */
function mayWorkOnArguments({ callee }: Call): boolean {
  if (/print|^log|\.dumps?$/.test(chainOf(callee).join('.'))) return false;
  if (callee.kind !== 'member' || !isSelf(callee.object)) return importOf(callee) !== undefined;
  const owner = enclosing(callee, 'class');
  return !owner || !memberOf(owner, textOf(callee.key) ?? '');
}
