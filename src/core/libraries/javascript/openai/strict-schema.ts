import {
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { words } from '../../../model/text.js';
import type { LibraryContext } from '../../library.js';
import {
  allowsNull,
  keepKeywords,
  optionalProperties,
  renameKeyword,
  requireAllWithNull,
  requireProperties,
  rewriteSchema,
  setKeyword,
  someNode,
  typesIn,
} from '../../schema-values.js';
import { inlining, majorOf } from '../agent-tools.js';
import { convertZod } from '../zod/schemas.js';

const RECURSION = 'recursion';

/**
 * What OpenAI's helpers make of a Zod schema. They throw an error for what strict mode refuses. Such a part is left
 * as it is here, so that the rules of strict mode report it on its own line.
 */
export function helperSchema(schema: Value, { interpreter }: LibraryContext): Value {
  const isZod3 = majorOf(schema) === 3;
  const json = convertZod(
    schema,
    { zod3: inlining({ $comment: RECURSION }), zod4: { target: 'draft-7' } },
    interpreter,
  );
  const makeStrict = (node: ObjectValue): Value => {
    if (stringIn(writtenMember(node, '$comment')) === RECURSION)
      return unknown(node.node, 'it contains itself');
    renameKeyword(node, 'oneOf', 'anyOf');
    if (
      !isZod3 &&
      writtenMember(node, 'default')?.kind === 'scalar' &&
      isNull(writtenMember(node, 'default'))
    )
      node.members.delete('default');
    requireProperties(
      node,
      (property) => allowsNull(property) || writtenMember(property, 'default') !== undefined,
    );
    if (!isZod3 && node.members.has('properties') && !node.members.has('required'))
      setKeyword(node, 'required', []);
    return node;
  };
  return rewriteSchema(json, makeStrict, interpreter);
}

function isNull(value: Value | undefined): boolean {
  return value?.kind === 'scalar' && value.value === null;
}

const REFUSED_BY_HELPER = words(
  'allOf contentEncoding contentMediaType not propertyNames uniqueItems additionalItems',
);
const KEPT_BY_FALLBACK = words(
  '$schema type description properties required additionalProperties items anyOf enum const',
);

/** The Agents SDK converts a schema by itself where the helpers throw. It keeps the types, and drops every constraint. */
export function agentsSchema(
  schema: Value,
  context: LibraryContext,
  allowsOptional: boolean,
): { schema: Value; isFallback: boolean } {
  const { interpreter } = context;
  const strict = helperSchema(schema, context);
  const isRefused = (node: ObjectValue): boolean =>
    optionalProperties(node).length > 0 ||
    REFUSED_BY_HELPER.some((keyword) => node.members.has(keyword)) ||
    (typesIn(node).includes('object') && writtenMember(node, 'additionalProperties')?.kind === 'object') ||
    writtenMember(node, 'items')?.kind === 'array';
  const throws =
    strict.kind === 'unknown' ? strict.error !== undefined : someNode(strict, isRefused, interpreter);
  if (!throws) return { schema: strict, isFallback: false };

  const simplify = (node: ObjectValue): Value => {
    if (['allOf', '$ref'].some((keyword) => node.members.has(keyword)))
      return unknown(node.node, 'the Agents SDK converts it in a way of its own');
    renameKeyword(node, 'oneOf', 'anyOf');
    const isTuple = writtenMember(node, 'items')?.kind === 'array';
    const types = typesIn(node).map((type) => (type === 'integer' ? 'number' : type));
    requireProperties(node, (property) => hasDefault.has(property));
    if (node.members.has('default')) hasDefault.add(node);
    keepKeywords(node, isTuple ? [...KEPT_BY_FALLBACK, 'minItems', 'maxItems'] : KEPT_BY_FALLBACK);
    if (types.length > 1 && node.members.delete('type'))
      setKeyword(
        node,
        'anyOf',
        types.map((type) => ({ type })),
      );
    else if (types[0] === 'number') setKeyword(node, 'type', 'number');
    if (node.members.has('properties')) setKeyword(node, 'additionalProperties', false);
    if (allowsOptional) requireAllWithNull(node);
    return node;
  };
  const hasDefault = new Set<Value>();
  const conversion = {
    zod3: { ...inlining(), pipeStrategy: 'input' },
    zod4: { target: 'draft-7', io: 'input' },
  };
  return {
    schema: rewriteSchema(convertZod(schema, conversion, interpreter), simplify, interpreter),
    isFallback: true,
  };
}
