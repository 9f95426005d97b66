import { propertyOf, textOf } from '../../documents/code/syntax/query.js';
import type { Node, Property } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { GOOGLE_MODULE } from '../../documents/code/values/gemini-sdk.js';
import { geminiDeclarations } from '../../formats/gemini-declarations.js';
import { camelCase } from '../../schema/keywords.js';
import { candidateFor, type Candidate } from './candidates.js';

/** What the code around a candidate says about it. */
export interface Usage {
  /** It stands in the tools of a request. */
  isSent: boolean;
  /** It stands among Gemini's declarations, or in a file that speaks to Gemini alone. */
  isForGemini: boolean;
}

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
  const imports = (pattern: RegExp): boolean =>
    nodes.some((node) => node.kind === 'import' && pattern.test(node.module));
  const isGeminiFile = imports(GOOGLE_MODULE) && !imports(/openai/);
  return (candidate) => ({
    isSent: sent.has(candidate),
    isForGemini: isGeminiFile || declared.has(candidate),
  });
}

/** Frameworks take `tools` too, but only a request has the conversation beside them. */
function isToolsOfRequest({ key, parent }: Property): boolean {
  if (!['tools', 'functions'].includes(textOf(key) ?? '')) return false;
  return (
    (parent?.kind === 'object' || parent?.kind === 'call') &&
    ['messages', 'input'].some((other) => propertyOf(parent, other))
  );
}
