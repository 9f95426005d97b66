import { chainOf, enclosing, importOf, propertyOf, textOf } from '../../documents/code/syntax/query.js';
import type { Node, Property } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { GOOGLE_MODULE } from '../../documents/code/values/gemini-sdk.js';
import { isSelf } from '../../documents/code/values/origins.js';
import { geminiDeclarations } from '../../formats/gemini-declarations.js';
import { camelCase } from '../../schema/keywords.js';
import { candidateFor, type Candidate } from './candidates.js';
import { SCHEMA_KEYS } from './outline.js';

/** What the code around a candidate says about it. */
export interface Usage {
  /** It stands in the tools of a request. */
  isSent: boolean;
  /** It stands among Gemini's declarations, or in a file that speaks to Gemini alone. */
  isForGemini: boolean;
  /** The file makes other tools from it, or speaks to a provider that only borrows its format. */
  hasOtherReceiver: boolean;
  /** A function makes it from its arguments, for code that this file does not show. */
  isMadeOnDemand: boolean;
}

/** SDKs that take OpenAI's format for other models, which have limits of their own. */
const COMPATIBLE_SDK = /^@?(ollama|groq|mistralai|cohere|together|dashscope|llama_cpp|cerebras|zhipuai)\b/;

export function usageIn(
  evaluator: Evaluator,
  candidates: ReadonlyMap<Node, Candidate>,
): (candidate: Candidate) => Usage {
  const { nodes } = evaluator.program;
  const listedBy = (isList: (property: Property) => boolean): Set<Candidate | undefined> => {
    const lists = nodes.flatMap((node) =>
      node.kind === 'property' && isList(node) ? [evaluator.valueOf(node.value)] : [],
    );
    const items = lists.flatMap((list) => (list.kind === 'array' ? list.items : []));
    return new Set(items.map((item) => candidateFor(item, candidates)));
  };
  const sent = listedBy(isToolsOfRequest);
  const declared = listedBy(({ key }) => camelCase(textOf(key) ?? '') === geminiDeclarations.wrapper);
  const reworked = new Set(nodes.flatMap((node) => reworkedBy(node, evaluator)));
  const modules = nodes.flatMap((node) => (node.kind === 'import' ? node.module : []));
  const importsOnly = (sdk: RegExp): boolean =>
    modules.some((module) => sdk.test(module)) && !modules.some((module) => module.includes('openai'));
  const [isGeminiFile, isCompatibleFile] = [importsOnly(GOOGLE_MODULE), importsOnly(COMPATIBLE_SDK)];

  return (candidate) => {
    const { node } = candidate.fields;
    const isSent = sent.has(candidate);
    const parameters = enclosing(node, 'function')?.parameters ?? [];
    return {
      isSent,
      isForGemini: isGeminiFile || declared.has(candidate),
      hasOtherReceiver: isCompatibleFile || (!isSent && reworked.has(node)),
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

/** The objects that a node takes apart, or hands to a function of another file, to make something else of them. */
function reworkedBy(node: Node, evaluator: Evaluator): Node[] {
  const { origins } = evaluator;
  if (node.kind === 'member') {
    const key = textOf(node.key) ?? '';
    return key === 'function' || SCHEMA_KEYS.includes(key) ? origins.of(node.object) : [];
  }
  if (node.kind === 'spread' && node.parent?.kind === 'object')
    return evaluator.valueOf(node.value).kind === 'unknown' ? origins.of(node.value) : [];
  if (node.kind !== 'call') return [];
  const { callee, args } = node;
  const isForeign = (one: Node | undefined): boolean => one?.kind === 'name' && importOf(one) !== undefined;
  if (callee.kind === 'member' && chainOf(callee).at(-1) === 'map' && isForeign(args[0]))
    return origins.within(callee.object);
  return isForeign(callee)
    ? args.flatMap((given) => (given.kind === 'name' ? origins.within(given) : []))
    : [];
}
