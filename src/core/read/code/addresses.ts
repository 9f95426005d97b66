import { chainOf, textOf } from '../../documents/code/syntax/query.js';
import type { Node } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { stringIn, type Value } from '../../documents/code/values/value.js';

const BASE_URL = /^(base_?url|api_base)$/i;
/** OpenAI's endpoint, which many providers copy, and Ollama's own. */
const CHAT_ENDPOINT = /^\S*(\/chat\/completions|:11434\/api\/chat)\/?$/;
const OPENAI_HOST = '.openai.';

/** Whether a file sends OpenAI's format to an address that may not be OpenAI's. */
export function hasOtherAddress(evaluator: Evaluator): boolean {
  const { nodes, text } = evaluator.program;
  const baseUrls = nodes.flatMap((node) => baseUrlsSetBy(node, evaluator));
  if (baseUrls.some((url) => !stringIn(url)?.includes(OPENAI_HOST))) return true;
  return !text.includes(OPENAI_HOST) && nodes.some((node) => CHAT_ENDPOINT.test(textOf(node) ?? ''));
}

/** OpenAI's SDK takes its address among a client's options or, in Python, as a variable of the module. */
function baseUrlsSetBy(node: Node, evaluator: Evaluator): Value[] {
  if (node.kind === 'assignment' && node.value) {
    const [module, variable = ''] = chainOf(node.target);
    return module === 'openai' && BASE_URL.test(variable) ? [evaluator.valueOf(node.value)] : [];
  }
  if (node.kind !== 'call' || !/^(Async)?OpenAI$/.test(chainOf(node.callee).at(-1) ?? '')) return [];
  const options = node.args[0] ? evaluator.valueOf(node.args[0]) : evaluator.objectOf(node, node.keywords);
  const members = options.kind === 'object' ? [...options.members] : [];
  return members.flatMap(([key, { value }]) => (BASE_URL.test(key) ? value : []));
}
