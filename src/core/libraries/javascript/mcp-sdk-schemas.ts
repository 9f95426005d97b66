// How the releases of the MCP SDK turn a tool's schema into JSON Schema, and which schemas they lose.
import { valueFromData } from '../../code/interpret/collections.js';
import {
  absent,
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type LibraryError,
  type Settled,
  type Value,
} from '../../code/interpret/value.js';
import { versionOf, type LibraryContext } from '../library.js';
import { byRelease, byReleases } from '../schema-values.js';
import { conversionFailure } from './zod/errors.js';
import {
  convertZod,
  isZodObject,
  isZodSchema,
  isZodShape,
  lastCallOf,
  majorOf,
  zodIn,
} from './zod/schemas.js';
import { zodOf } from './zod/zod.js';

export const SDK_1 = '@modelcontextprotocol/sdk';
export const SDK_2 = '@modelcontextprotocol/server';

export const NO_TOOL_IS_LISTED = 'the server lists none of its tools';

interface Use {
  sdk: string;
  io: 'input' | 'output';
  /** It is passed to `tool()`, which accepts a shape but not a schema. */
  needsShape: boolean;
  /** The server's constructor was not found, so it may be a wrapper that accepts more than the SDK. */
  isAssumed: boolean;
}

const PASS_SHAPE = 'Pass its members without z.object(), or its .shape';

const ERRORS = {
  noZod: {
    message:
      "The MCP SDK does not accept JSON Schema here, so it throws an error or loses the tool's parameters.",
    help: 'Write the schema in Zod.',
  },
  noShape: {
    message:
      "tool() does not accept a complete Zod schema, so the MCP SDK throws an error or loses the tool's parameters.",
    help: `${PASS_SHAPE}.`,
  },
  noShapeBefore22: {
    message: `Before 1.22, the MCP SDK does not accept a complete Zod schema, so it throws an error and ${NO_TOOL_IS_LISTED}.`,
    help: `${PASS_SHAPE}, or update ${SDK_1}.`,
  },
  zod4: {
    message: 'Before 1.23, the MCP SDK does not support Zod 4, and lists the tool without its parameters.',
    help: `Update ${SDK_1}, or import z from "zod/v3".`,
  },
  zod3: {
    message: `MCP SDK 2 throws an error for a Zod 3 schema, so ${NO_TOOL_IS_LISTED}.`,
    help: 'Use Zod 4.2 or later, and import z from "zod".',
  },
  oldZod4: {
    message: `MCP SDK 2 throws an error for a plain object of schemas from Zod before 4.2, so ${NO_TOOL_IS_LISTED}.`,
    help: 'Use Zod 4.2 or later.',
  },
  noObject: {
    message: 'The MCP SDK converts only a plain z.object(), and lists this tool without its parameters.',
    help: 'Use one z.object() with all the parameters, and check the rest in the handler.',
  },
} satisfies Record<string, LibraryError>;

/** What `McpServer` lists for a tool's `inputSchema` or `outputSchema`. */
export function listedSchema(given: Settled, use: Use, context: LibraryContext): Value {
  if (given.kind === 'native' && given.asData)
    return use.sdk === SDK_2 ? withObjectType(given.asData(), use, context) : unknown(given.node);
  if (isNothing(given)) return withoutSchema(given, use, context);
  if (isJsonSchema(given)) return refused(given, ERRORS.noZod, use);
  if (use.needsShape && isZodSchema(given)) return refused(given, ERRORS.noShape, use);
  return use.sdk === SDK_2 ? inSdk2(given, use, context) : inSdk1(given, use, context);
}

/** The SDK's `toJsonSchemaCompat`, which it has from 1.23 on. */
export function compatibleSchema(given: Value, io: Use['io'], context: LibraryContext): Value {
  const zod3 = { strictUnions: true, pipeStrategy: io };
  const conversion = { zod3, zod4: { io, target: 'draft-7' }, lost: NO_TOOL_IS_LISTED };
  return convertZod(given, conversion, context.interpreter, zodOf(context, 'zod/v4'));
}

function inSdk1(given: Settled, use: Use, context: LibraryContext): Value {
  const { interpreter } = context;
  const { io } = use;
  const isSchema = isZodSchema(given);
  const onlyZod3 = (zod3: Record<string, unknown>, takesSchemas = false): Value => {
    if (majorOf(given) === 4) return refused(given, ERRORS.zod4, use);
    if (isSchema && !takesSchemas) return refused(given, ERRORS.noShapeBefore22, use);
    return convertZod(given, { zod3, only: 3 }, interpreter, zodOf(context, 'zod/v3'));
  };
  const eitherZod = (): Value => {
    const isObject = !isSchema || isZodObject(given, interpreter);
    if (isObject) return compatibleSchema(given, io, context);
    if (isObject === undefined || use.isAssumed) return unknownFrom(given.node, given);
    if (io === 'output') return absent(given.node);
    const node = lastCallOf(given);
    return objectOf(node, {
      type: scalar(node, 'object'),
      properties: { ...objectOf(node), loss: ERRORS.noObject },
    });
  };
  return byReleases(
    versionOf(SDK_1, context),
    {
      '1.23.0': eitherZod,
      '1.22.0': () => onlyZod3({ strictUnions: true, pipeStrategy: io }, true),
      '1.20.2': () => onlyZod3({ strictUnions: true, pipeStrategy: io }),
      '1.6.0': () => onlyZod3({ strictUnions: true }),
      '0.0.0': () => onlyZod3({}),
    },
    SDK_1,
    interpreter,
  );
}

function inSdk2(given: Settled, use: Use, context: LibraryContext): Value {
  if (majorOf(given) === 3) return refused(given, ERRORS.zod3, use);
  if (isZodShape(given) && zodIn(given)?.version.isAtLeast('4.2.0') === false)
    return refused(given, ERRORS.oldZod4, use);
  const zod4 = { io: use.io, target: 'draft-2020-12' };
  const conversion = { zod4, only: 4 as const, ownZod: '^4.2.0', lost: NO_TOOL_IS_LISTED };
  return withObjectType(
    convertZod(given, conversion, context.interpreter, zodOf(context, 'zod/v4')),
    use,
    context,
  );
}

/** SDK 2 adds a missing type to any input schema, and to an output schema that is known to describe objects. */
function withObjectType(schema: Value, { io }: Use, { interpreter }: LibraryContext): Value {
  return interpreter.conditions.fork(schema, (one) => {
    if (one.kind !== 'object' || one.members.has('type')) return one;
    const branches =
      writtenMember(one, 'oneOf') ?? writtenMember(one, 'anyOf') ?? writtenMember(one, 'allOf');
    const isObject =
      io === 'input' ||
      one.members.has('properties') ||
      (branches?.kind === 'array' &&
        branches.items.every((item) => stringIn(writtenMember(item, 'type')) === 'object'));
    const type = isObject ? scalar(one.node, 'object') : unknown(one.node, 'the MCP SDK may add it');
    return { ...one, members: new Map([...objectOf(one.node, { type }).members, ...one.members]) };
  });
}

function withoutSchema({ node }: Value, { sdk, io }: Use, context: LibraryContext): Value {
  if (io === 'output') return absent(node);
  return byRelease(
    sdk === SDK_2 || versionOf(SDK_1, context).isAtLeast('1.13.3'),
    (hasProperties) => valueFromData({ type: 'object', ...(hasProperties && { properties: {} }) }, node),
    SDK_1,
    context.interpreter,
  );
}

function isJsonSchema(given: Settled): boolean {
  const isSchemaOfObjects =
    stringIn(writtenMember(given, 'type')) === 'object' ||
    writtenMember(given, 'properties')?.kind === 'object';
  return isSchemaOfObjects && !isZodShape(given) && !writtenMember(given, '~standard');
}

function refused(given: Value, error: LibraryError, { isAssumed }: Use): Value {
  return conversionFailure(lastCallOf(given), isAssumed ? undefined : error);
}
