import { unknown, writtenMember, type ObjectValue, type Value } from '../../../code/interpret/value.js';
import { Version } from '../../../code/project/version.js';
import { words } from '../../../model/text.js';
import { versionOf, type LibraryContext } from '../../library.js';
import {
  keepKeywords,
  optionalProperties,
  renameKeyword,
  requireAllWithNull,
  requireProperties,
  rewriteSchema,
  setKeyword,
  someNode,
  typesIn,
  withDefinitions,
} from '../../schema-values.js';
import { optionsThatInline, assumedZodMajorOf, type Replace } from '../agent-tools.js';
import { convertZod } from '../zod/schemas.js';
import { hasOpaqueStep, helperSchema } from './strict-schema.js';

export const AGENTS = '@openai/agents';

/** The first releases only called OpenAI's helpers, and sent JSON Schema unchanged. */
export function repairsSchemas(context: LibraryContext): boolean {
  return versionOf(AGENTS, context).isAtLeast('0.2.0') !== false;
}

const REFUSED_BY_HELPER = words(
  'allOf contentEncoding contentMediaType not propertyNames uniqueItems additionalItems',
);
const KEPT_BY_FALLBACK = words(
  '$schema type description properties required additionalProperties items anyOf enum const',
);

function isRefused(node: ObjectValue): boolean {
  const extra = writtenMember(node, 'additionalProperties');
  return (
    optionalProperties(node).length > 0 ||
    REFUSED_BY_HELPER.some((keyword) => node.members.has(keyword)) ||
    (extra !== undefined && (extra.kind === 'object' || (extra.kind === 'scalar' && extra.value === true))) ||
    writtenMember(node, 'items')?.kind === 'array'
  );
}

/** The Agents SDK's conversion of a Zod schema, for the tool with this name or else for an agent's output. */
export function agentsSchema(
  schema: Value,
  tool: string | undefined,
  context: LibraryContext,
): { schema: Value; isFallback: boolean } {
  const { interpreter } = context;
  const isRecent = versionOf(AGENTS, context).isAtLeast('0.20.0') === true;
  const isRecentZod3 = isRecent && assumedZodMajorOf(schema) === 3;
  // The helper replaces a repeated schema with a reference, and the SDK restores the description next to it.
  const shared = new Map<string, string[]>();
  const refer: Replace = ({ description }, path, first) => {
    if (!first || !description || path.at(-2) !== 'properties' || first.some((step) => /^\d+$/.test(step)))
      return undefined;
    const name = [tool, ...first.slice(1)].join('_');
    shared.set(name, first.slice(1));
    return { $ref: `#/definitions/${name}`, description };
  };
  const refers = isRecentZod3 && tool !== undefined;
  const made = helperSchema(
    schema,
    new Version(isRecent ? '>=7.6.0' : '>=5.0.0'),
    context,
    refers ? refer : undefined,
  );

  const throws = made.kind === 'unknown' ? made.error !== undefined : someNode(made, isRefused, interpreter);
  if (repairsSchemas(context) && (throws || (isRecentZod3 && hasOpaqueStep(schema, context))))
    return { schema: fallback(schema, tool !== undefined, context), isFallback: true };
  const define = (root: Value): Value => {
    const definitions = [...shared].map(
      ([name, path]) => [name, path.reduce(writtenMember, root as Value | undefined)] as const,
    );
    return withDefinitions(root, 'definitions', Object.fromEntries(definitions));
  };
  return { schema: interpreter.conditions.fork(made, define), isFallback: false };
}

/** The SDK's own conversion, used when the helpers throw. It keeps the types, and drops every constraint. */
function fallback(schema: Value, isStrict: boolean, { interpreter }: LibraryContext): Value {
  const hasDefault = new Set<Value>();
  const simplify = (node: ObjectValue): Value => {
    if (['allOf', '$ref'].some((keyword) => node.members.has(keyword)))
      return unknown(node.node, 'the Agents SDK uses its own conversion for it');
    renameKeyword(node, 'oneOf', 'anyOf');
    const isTuple = writtenMember(node, 'items')?.kind === 'array';
    const types = typesIn(node).map((type) => ({ type: type === 'integer' ? 'number' : type }));
    requireProperties(node, (property) => hasDefault.has(property));
    if (node.members.has('default')) hasDefault.add(node);
    keepKeywords(node, isTuple ? [...KEPT_BY_FALLBACK, 'minItems', 'maxItems'] : KEPT_BY_FALLBACK);
    if (types.length > 1 && node.members.delete('type')) setKeyword(node, 'anyOf', types);
    else if (types[0]?.type === 'number') setKeyword(node, 'type', 'number');
    if (node.members.has('properties')) setKeyword(node, 'additionalProperties', false);
    if (isStrict) requireAllWithNull(node);
    return node;
  };
  const conversion = {
    zod3: { ...optionsThatInline(), pipeStrategy: 'input' },
    zod4: { target: 'draft-7', io: 'input' },
  };
  return rewriteSchema(convertZod(schema, conversion, interpreter), simplify, interpreter);
}
