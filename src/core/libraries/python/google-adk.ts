import { unknown, type Arguments, type Value } from '../../code/interpret/value.js';
import { argument, namedArguments, type SignatureParameter } from '../../code/languages/python/functions.js';
import { geminiDeclarations as format } from '../../formats/gemini-declarations.js';
import type { Route } from '../../model/route.js';
import { agentTools } from '../agents.js';
import { exportedFunction, libraryObject, type Library, type LibraryContext } from '../library.js';
import {
  defineOutput,
  fromParameters,
  isFunction,
  nameFor,
  noteHandler,
  type DescribeOutput,
} from './agent-tools.js';
import { functionAttributeOf, hasImportedType, withoutNone } from './function-tools.js';
import { declaredParameters } from './google-functions.js';
import { schemaOfType } from './pydantic/json-schema.js';
import { exportEach } from './standard-library.js';

const ID = 'google-adk';
const CONTEXT = /^google\.adk\.(?:\w+\.)*\w*Context$/;

/** This is based on the source of a single release, and the kit may send to any provider. */
const route: Route = { doubt: 'provider' };

function isHidden(parameter: SignatureParameter): boolean {
  return ['tool_context', 'input_stream'].includes(parameter.name) || hasImportedType(parameter, CONTEXT);
}

function fromFunction(callee: Value, context: LibraryContext): Value {
  const { interpreter, tools } = context;
  const { node } = callee;
  noteHandler(callee, context);
  const rest = unknown(node, 'the Agent Development Kit generates it differently in each version');
  const convert = (all: SignatureParameter[]): Value =>
    declaredParameters(
      all.filter((one) => !isHidden(one)),
      node,
      rest,
    );
  const entry = (name: Value): Value =>
    withoutNone(node, {
      name,
      description: functionAttributeOf(callee, '__doc__', interpreter),
      parameters: fromParameters(callee, convert, interpreter),
    });
  const value = libraryObject(node, 'a tool', {});
  tools.define({
    library: ID,
    node,
    name: nameFor(callee, undefined, interpreter),
    format,
    entry,
    given: [callee],
    value,
    route,
  });
  return value;
}

function agent(args: Arguments, context: LibraryContext): Value {
  const { node } = args;
  const options = namedArguments(args, '');
  const define = (item: Value): Value | undefined =>
    isFunction(item) ? fromFunction(item, context) : undefined;
  agentTools(argument(options, 'tools'), { node, isServer: false, route }, context, define);
  const describe: DescribeOutput = (type, key) =>
    type.kind === 'object'
      ? undefined
      : { library: ID, schema: () => schemaOfType(type, key, context), strict: undefined, format, route };
  defineOutput(options, 'output_schema', describe, context);
  return libraryObject(node, 'Agent', { name: argument(options, 'name') });
}

export const googleAdk: Library = {
  id: ID,
  modules: ['google.adk'],
  exports: {
    ...exportEach('Agent LlmAgent', () => exportedFunction(agent)),
    ...exportEach('FunctionTool LongRunningFunctionTool', () =>
      exportedFunction((args, context) => {
        const callee = argument(namedArguments(args, 'func'), 'func');
        return callee && fromFunction(callee, context);
      }),
    ),
  },
};
