import type { Version } from '../../../code/project/version.js';
import { isObject, withKeys, type JsonObject } from '../../../model/json/value.js';
import type { Framework, Provider, Sent } from '../../../model/route.js';
import { words } from '../../../model/text.js';
import type { Tool } from '../../../model/tool.js';
import { listAt, optionalOf, typesOf } from '../../../schema/query.js';
import { CLAUDE_STRING_FORMATS } from '../../../targets/providers/anthropic.js';
import {
  constAsEnum,
  hasKeyword,
  nodesOf,
  oneOfAsAnyOf,
  pickKeywords,
  recursionIn,
  withNodes,
  withNullable,
  omitKeywords,
  withoutEmptySchema,
} from '../../effects.js';

/** A provider package's major version. Each is modelled on its newest release, which repairs the most. */
type Generation = 1 | 2 | 3 | 4;

/** What the AI SDK's provider packages do to a schema. */
export function aiSdkEffect(versionOf: (name: string) => Version): Framework {
  return {
    id: 'ai',
    send(tool, provider) {
      const adapter = provider.adapter ?? ADAPTERS[provider.target];
      const generation = generationOf(adapter ?? 'ai', versionOf);
      if (adapter === '@ai-sdk/openai') return toOpenAi(tool, provider, generation, versionOf(adapter));
      if (adapter === '@ai-sdk/anthropic') return toAnthropic(tool, provider, generation);
      if (adapter === '@ai-sdk/google') return toGoogle(tool, generation, versionOf(adapter));
      return { tool: { ...tool, strict: tool.strict ?? false }, isGuess: true };
    },
  };
}

const ADAPTERS: Readonly<Record<string, string>> = {
  'openai-chat': '@ai-sdk/openai',
  'openai-responses': '@ai-sdk/openai',
  anthropic: '@ai-sdk/anthropic',
  'gemini-declarations': '@ai-sdk/google',
};

/** A project that does not list the package would install the version that matches its `ai`. */
export function generationOf(name: string, versionOf: (name: string) => Version): Generation {
  const isOwn = name !== 'ai' && versionOf(name).range !== undefined;
  const [version, offset] = isOwn ? [versionOf(name), 0] : [versionOf('ai'), 3];
  return ([4, 3, 2] as const).find((major) => version.isAtLeast(`${major + offset}.0.0`) !== false) ?? 1;
}

function toOpenAi(tool: Tool, provider: Provider, generation: Generation, version: Version): Sent {
  const isResponses = provider.target === 'openai-responses';
  const isFormat = tool.origin.isResponseFormat === true;
  if (generation === 1) {
    const strict = provider.strict ?? (isResponses || /^(o|gpt-5)/.test(provider.model ?? ''));
    return { tool: { ...tool, strict } };
  }
  if (generation === 2) return { tool: { ...tool, strict: provider.strict ?? false } };
  const isOffByDefault = generation === 4 && version.isAtLeast('4.0.77') !== false;
  const strict = tool.strict ?? (isFormat || (isOffByDefault ? false : undefined));
  return { tool: withNodes({ ...tool, strict }, normaliseForOpenAi) };
}

function normaliseForOpenAi(node: JsonObject): JsonObject {
  const hasLookaround = typeof node.pattern === 'string' && /(?<!\\)\(\?<?[=!]/.test(node.pattern);
  const kept = omitKeywords(node, hasLookaround ? ['propertyNames', 'pattern'] : ['propertyNames']);
  const [part, another] = listAt(kept, 'allOf');
  const isReference = isObject(part) && !another && Object.keys(part).join() === '$ref';
  return isReference ? withKeys(kept, { allOf: undefined, $ref: part.$ref }) : kept;
}

const WITHOUT_STRUCTURED_OUTPUT = /claude-(?:[23]|instant)|claude-(?:sonnet|opus)-4-(?:0|2025)/;
const KEPT_FOR_CLAUDE =
  words(`$schema $id title description default const enum type anyOf allOf definitions $defs
  properties required items format`);

function toAnthropic(tool: Tool, { model = '' }: Provider, generation: Generation): Sent {
  // Otherwise it requests a response format through a non-strict tool.
  if (generation < 3 || WITHOUT_STRUCTURED_OUTPUT.test(model))
    return { tool: { ...tool, strict: undefined } };
  if (!tool.origin.isResponseFormat) return { tool };
  const nodes = nodesOf(tool);
  const isOpen = nodes.some(({ additionalProperties = false }) => additionalProperties !== false);
  const fits = !isOpen && nodes.flatMap(optionalOf).length <= 10 && !recursionIn(tool);
  return {
    tool: fits ? withNodes({ ...tool, strict: true }, sanitiseForClaude) : { ...tool, strict: undefined },
  };
}

function sanitiseForClaude(node: JsonObject): JsonObject {
  if (node.$ref !== undefined) return pickKeywords(node, ['$ref', 'definitions', '$defs']);
  const kept = pickKeywords(oneOfAsAnyOf(node), KEPT_FOR_CLAUDE);
  return withKeys(kept, {
    format: CLAUDE_STRING_FORMATS.find((format) => format === node.format),
    additionalProperties: node.type === 'object' || node.properties !== undefined ? false : undefined,
  });
}

const KEPT_FOR_GEMINI = words(
  'type description required properties items allOf anyOf oneOf format enum minLength nullable',
);

function toGoogle(given: Tool, generation: Generation, version: Version): Sent {
  const tool = { ...given, strict: undefined };
  if (generation === 4 && version.isAtLeast('4.0.70') !== false)
    return { tool: tool.origin.isResponseFormat ? withNodes(tool, constAsEnum) : tool };
  // It inlines references. If it cannot, it sends a tool in JSON Schema.
  const at = generation > 1 && tool.origin.isResponseFormat ? recursionIn(tool) : undefined;
  if (at) {
    const message = 'The AI SDK throws an error for a recursive response format that goes to Gemini.';
    const isGuess = !version.allows('^2.0.108 || ^3.0.152');
    return {
      tool: undefined,
      failure: { at, message, help: 'Write out a fixed number of levels.' },
      isGuess,
    };
  }
  if (generation > 1 && hasKeyword(tool, '$ref')) return { tool, isGuess: true };
  const toOpenApi = (node: JsonObject): JsonObject => {
    const keepsList = generation === 1 && !typesOf(node).includes('null') && Array.isArray(node.type);
    const kept = pickKeywords(constAsEnum(keepsList ? node : withNullable(node)), KEPT_FOR_GEMINI);
    const values = listAt(kept, 'enum').filter((value) => value !== null);
    if (generation === 1 || values.length === 0) return kept;
    return withKeys(kept, {
      enum: values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))),
    });
  };
  return { tool: withNodes(withoutEmptySchema(tool), toOpenApi, 'openapi') };
}
