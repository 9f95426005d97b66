import { isObject, withKeys, type JsonObject } from '../../../model/json/value.js';
import type { Framework } from '../../../model/route.js';
import type { Tool } from '../../../model/tool.js';
import { words } from '../../../model/text.js';
import { constAsEnum, only, withNodes, withNullable, withoutEmptySchema } from '../../effects.js';

/** The package whose requests the tests capture. The others are known from their sources at best. */
export const OPENAI_ADAPTER = 'langchain_openai';

const KEPT_FOR_GEMINI = words('type description enum items properties required nullable anyOf');

/** What LangChain's chat models do to a schema, in Python. */
export const langchainEffect: Framework = {
  id: 'langchain-core',
  send(tool, { target, adapter }) {
    if (target === 'gemini-declarations')
      return { tool: toGemini({ ...tool, strict: undefined }), isGuess: true };
    // A dict in a provider's format may be passed on as it is, whatever `strict` says.
    const isConverted = tool.origin.format.id === 'mcp';
    const isOpenAi = target.startsWith('openai') || adapter === OPENAI_ADAPTER;
    const isKnown = tool.strict ? isOpenAi && isConverted : isOpenAi || target === 'anthropic';
    return { tool: tool.strict && isConverted ? makeStrict(tool) : tool, isGuess: !isKnown };
  },
};

/** It requires every parameter, but not the fields inside them, and closes only some of the objects. */
function makeStrict(tool: Tool): Tool {
  const { schema } = tool;
  if (!schema) return tool;
  const namesIn = ({ properties }: JsonObject): string[] | undefined =>
    isObject(properties) ? Object.keys(properties) : undefined;
  const required = namesIn(schema.root);
  const root = required?.length ? withKeys(schema.root, { required }) : schema.root;
  return withNodes({ ...tool, schema: { ...schema, root } }, (node) =>
    'required' in node || 'additionalProperties' in node || namesIn(node)?.length === 0
      ? withKeys(node, { additionalProperties: false })
      : node,
  );
}

/** A response format is sent as JSON Schema. Of a tool only the types are kept, and what has none becomes a string. */
function toGemini(tool: Tool): Tool {
  if (tool.origin.isResponseFormat) return tool;
  const simplify = (node: JsonObject): JsonObject => {
    const kept = only(withNullable(constAsEnum(node)), KEPT_FOR_GEMINI);
    return (kept.type ?? kept.anyOf) ? kept : withKeys(kept, { type: 'string' });
  };
  // The branch for null must reach its parent as it is.
  return withNodes(
    withoutEmptySchema(tool),
    (node) => (node.type === 'null' ? node : simplify(node)),
    'openapi',
  );
}
