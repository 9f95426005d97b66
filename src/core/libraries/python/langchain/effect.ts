import type { Version } from '../../../code/project/version.js';
import { isObject, withKeys, type JsonObject } from '../../../model/json/value.js';
import type { Framework } from '../../../model/route.js';
import type { Tool } from '../../../model/tool.js';
import { words } from '../../../model/text.js';
import { constAsEnum, only, withNodes, withNullable, withoutEmptySchema } from '../../effects.js';

/** The package whose requests the tests capture. The others are known from their sources at best. */
export const OPENAI_ADAPTER = 'langchain_openai';

const KEPT_FOR_GEMINI = words('type description enum items properties required nullable anyOf');

export const ID = 'langchain-core';

/** Whether the project may have a later release than the one that is tested, in which known faults are mended. */
export function mayBeNewer(version: Version): boolean {
  return version.allows('>1.2.20');
}

/** What LangChain's chat models do to a schema, in Python. */
export function langchainEffect(versionOf: (name: string) => Version): Framework {
  const version = versionOf(ID);
  return {
    id: ID,
    send(tool, { target, adapter }) {
      if (target === 'gemini-declarations')
        return { tool: toGemini({ ...tool, strict: undefined }), isGuess: true };
      // A dict in a provider's format may be passed on as it is, whatever `strict` says.
      const isConverted = tool.origin.format.id === 'mcp';
      const isOpenAi = target.startsWith('openai') || adapter === OPENAI_ADAPTER;
      const isKnown = tool.strict ? isOpenAi && isConverted : isOpenAi || target === 'anthropic';
      return { tool: tool.strict && isConverted ? makeStrict(tool, version) : tool, isGuess: !isKnown };
    },
  };
}

/** It closes only some of the objects. It came to require every parameter, and later also the fields inside them. */
function makeStrict(tool: Tool, version: Version): Tool {
  const { schema } = tool;
  if (!schema) return tool;
  const namesIn = ({ properties }: JsonObject): string[] | undefined =>
    isObject(properties) ? Object.keys(properties) : undefined;
  const requireAll = (node: JsonObject): JsonObject =>
    namesIn(node)?.length ? withKeys(node, { required: namesIn(node) }) : node;
  const close = (node: JsonObject): JsonObject =>
    'required' in node || 'additionalProperties' in node || namesIn(node)?.length === 0
      ? withKeys(node, { additionalProperties: false })
      : node;
  if (mayBeNewer(version)) return withNodes(tool, (node) => close(requireAll(node)));
  const root = version.allows('>0.3.81') ? requireAll(schema.root) : schema.root;
  return withNodes({ ...tool, schema: { ...schema, root } }, close);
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
