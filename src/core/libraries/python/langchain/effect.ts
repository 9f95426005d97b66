import type { Version } from '../../../code/project/version.js';
import { isObject, withKeys, type JsonObject } from '../../../model/json/value.js';
import type { Framework } from '../../../model/route.js';
import type { Tool } from '../../../model/tool.js';
import { words } from '../../../model/text.js';
import { constAsEnum, pickKeywords, withNodes, withNullable, withoutEmptySchema } from '../../effects.js';

/** The package whose requests the tests capture. The others are modelled only from their source. */
export const OPENAI_ADAPTER = 'langchain_openai';

const KEPT_FOR_GEMINI = words('type description enum items properties required nullable anyOf');

export const ID = 'langchain-core';

/** Whether the project may have a newer release than the tested one, which may fix known bugs. */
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
      // A dict in a provider's format may be forwarded unchanged, regardless of `strict`.
      const isConverted = tool.origin.format.id === 'mcp';
      const isOpenAi = target.startsWith('openai') || adapter === OPENAI_ADAPTER;
      const isKnown = tool.strict ? isOpenAi && isConverted : isOpenAi || target === 'anthropic';
      return { tool: tool.strict && isConverted ? makeStrict(tool, version) : tool, isGuess: !isKnown };
    },
  };
}

/** It closes only some of the objects. Newer releases require every parameter, and the newest also their fields. */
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

/** A response format is sent as JSON Schema. A tool keeps only its types, and a schema without one becomes a string. */
function toGemini(tool: Tool): Tool {
  if (tool.origin.isResponseFormat) return tool;
  const simplify = (node: JsonObject): JsonObject => {
    const kept = pickKeywords(withNullable(constAsEnum(node)), KEPT_FOR_GEMINI);
    return (kept.type ?? kept.anyOf) ? kept : withKeys(kept, { type: 'string' });
  };
  // The null branch must reach its parent unchanged.
  return withNodes(
    withoutEmptySchema(tool),
    (node) => (node.type === 'null' ? node : simplify(node)),
    'openapi',
  );
}
