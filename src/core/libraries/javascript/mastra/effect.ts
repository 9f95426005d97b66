import type { Version } from '../../../code/project/version.js';
import { isObject, objectFrom, withKeys, type Json, type JsonObject } from '../../../model/json/value.js';
import type { Framework, Provider } from '../../../model/route.js';
import { words } from '../../../model/text.js';
import type { Tool } from '../../../model/tool.js';
import { hasType, listAt, propertiesOf, requiredOf } from '../../../schema/query.js';
import { constAsEnum, oneOfAsAnyOf, withNodes, withNullable, omitKeywords } from '../../effects.js';
import { aiSdkEffect } from '../ai-sdk/effect.js';

/** Mastra rewrites a schema for the family of its model, and then sends it with the AI SDK. */
export function mastraEffect(versionOf: (name: string) => Version): Framework {
  const aiSdk = aiSdkEffect(versionOf);
  return {
    id: '@mastra/core',
    mayRepair: ['root-type', 'older-draft-syntax'],
    send(tool, provider) {
      // A tool that is explicitly non-strict is not changed.
      const sent = aiSdk.send(tool.strict === false ? tool : forModel(tool, provider), provider);
      const isModelled =
        versionOf('@mastra/core').isAtLeast('1.0.0') !== false && !tool.origin.isResponseFormat;
      return { ...sent, isGuess: sent.isGuess === true || !isModelled };
    },
  };
}

function forModel(tool: Tool, { target }: Provider): Tool {
  const plain = withNodes(tool, (node) => withoutConstraints(withoutAllOf(node)));
  if (target.startsWith('openai') || target === 'groq') return withNodes(plain, forOpenAi);
  if (target.startsWith('gemini')) return withNodes(plain, forGemini);
  return target === 'anthropic' ? withRootObject(plain) : plain;
}

const CONSTRAINTS = words(
  'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems',
);
const DESCRIBED_FORMATS = words('email emoji uri uuid date-time date time');

/** Constraints are moved into the description. A pattern is kept only next to a length. */
function withoutConstraints(node: JsonObject): JsonObject {
  const isDescribed = DESCRIBED_FORMATS.some((format) => format === node.format);
  const keepsPattern = !isDescribed && (node.minLength ?? node.maxLength) !== undefined;
  return omitKeywords(node, [
    ...CONSTRAINTS,
    ...(isDescribed ? ['format'] : []),
    ...(keepsPattern ? [] : ['pattern']),
  ]);
}

function withoutAllOf(node: JsonObject): JsonObject {
  const parts = listAt(node, 'allOf').filter(isObject);
  if (parts.length === 0) return node;
  const properties = objectFrom(parts.flatMap((part) => Object.entries(propertiesOf(part))));
  const required = [...new Set(parts.flatMap(requiredOf))];
  return withKeys(node, {
    allOf: undefined,
    type: 'object',
    properties,
    required,
    additionalProperties: false,
  });
}

function forOpenAi(node: JsonObject): JsonObject {
  if (node.type === undefined && node.anyOf === undefined) return { anyOf: [node, { type: 'null' }] };
  if (hasType(node, 'string') && node.format !== undefined) return omitKeywords(node, ['format', 'pattern']);
  if (!hasType(node, 'object')) return node;
  // The optional properties are made nullable too, which no provider's verdict depends on.
  const required = Object.keys(propertiesOf(node));
  return withKeys(node, { required, additionalProperties: false, propertyNames: undefined });
}

function forGemini(given: JsonObject): JsonObject {
  // References are inlined, and recursion ends in an object.
  if (given.$ref !== undefined) return { type: 'object' };
  const dropped = ['$schema', 'additionalProperties', 'propertyNames', 'definitions', '$defs'];
  const node = withNullable(constAsEnum(oneOfAsAnyOf(omitKeywords(given, dropped))));
  return withKeys(node, {
    items: Array.isArray(node.items) ? { anyOf: node.items } : node.items,
    enum: listAt(node, 'enum').every((value) => typeof value === 'string') ? node.enum : undefined,
  });
}

/** A union of objects at the root becomes one object with the properties of all. */
function withRootObject(tool: Tool): Tool {
  const { schema } = tool;
  const union: Json | undefined = schema?.root.anyOf ?? schema?.root.oneOf;
  if (!schema || !Array.isArray(union) || !union.every((each) => isObject(each) && each.type === 'object'))
    return tool;
  const properties = objectFrom(union.filter(isObject).flatMap((each) => Object.entries(propertiesOf(each))));
  const root = withKeys(schema.root, {
    anyOf: undefined,
    oneOf: undefined,
    type: 'object',
    properties,
    additionalProperties: false,
  });
  return { ...tool, schema: { ...schema, root } };
}
