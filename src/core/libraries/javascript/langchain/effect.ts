import type { Framework, Sent } from '../../../model/route.js';
import type { Tool } from '../../../model/tool.js';
import { withNodes, omitKeywords, withoutEmptySchema } from '../../effects.js';

/** What LangChain's chat models do to a schema, in JavaScript. */
export const langchainEffect: Framework = {
  id: '@langchain/core',
  send(tool, { target, adapter }) {
    if (target === 'anthropic') return toAnthropic(tool);
    if (target.startsWith('openai')) return { tool };
    if (target !== 'gemini-declarations') return { tool, isGuess: true };
    const kept = withoutEmptySchema({ ...tool, strict: undefined });
    const sent = withNodes(
      kept,
      (node) => omitKeywords(node, ['additionalProperties', '$schema', 'strict']),
      'openapi',
    );
    // The packages for Vertex AI rewrite more.
    return { tool: sent, isGuess: adapter !== undefined && adapter !== '@langchain/google-genai' };
  },
};

function toAnthropic(tool: Tool): Sent {
  const keyword = ['anyOf', 'oneOf', 'allOf'].find((each) => tool.schema?.root[each] !== undefined);
  if (!keyword || !tool.schema) return { tool };
  return {
    tool: undefined,
    failure: {
      at: [...tool.schema.path, keyword],
      message: `LangChain drops a tool with "${keyword}" at its root, so Claude never sees it.`,
      help: 'Use an object at the root, and move the union into one of its properties.',
    },
  };
}
