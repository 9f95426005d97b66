import {
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { openaiResponses } from '../../../formats/openai-responses.js';
import { agentTools } from '../../agents.js';
import { exportedFunction, libraryObject, type Library, type LibraryContext } from '../../library.js';
import { routeOfModel, UNKNOWN_PROVIDER } from '../../models.js';
import { changeDefault, defaultRouteOf, modelClass } from '../../openai-routes.js';
import { converted, flagIn, optionsOf } from '../../options.js';
import { requireAllWithNull, rewriteSchema, setKeyword } from '../../schema-values.js';
import { jsonSchemaOf, unconverted } from '../agent-tools.js';
import { isZodSchema } from '../zod/schemas.js';
import { AGENTS as ID, agentsSchema, repairsSchemas } from './agents-schema.js';

function parametersOf(given: Value, name: Value, isStrict: boolean, context: LibraryContext): Value {
  const close = (node: ObjectValue): void => {
    requireAllWithNull(node);
    if (node.members.has('properties')) setKeyword(node, 'additionalProperties', false);
  };
  const fromZod = (schema: Value): Value => agentsSchema(schema, stringIn(name) ?? '', context).schema;
  const schema = jsonSchemaOf(given, fromZod, context);
  return isStrict && repairsSchemas(context) && !isZodSchema(given)
    ? rewriteSchema(schema, close, context.interpreter)
    : schema;
}

const tool = exportedFunction(({ values: [given], node }, context) => {
  const options = optionsOf(given, ['name', 'description', 'parameters', 'strict', 'execute'], context);
  const { description, parameters, strict, execute } = Object.fromEntries(options.members);
  const handler = execute?.value.kind === 'function' ? execute.value.node.name : undefined;
  const written = writtenMember(options, 'name') ?? (handler ? scalar(handler, handler.name) : unknown(node));
  const name = context.interpreter.conditions.fork(written, (one) => {
    const [text, sent] = [stringIn(one), stringIn(one)?.replace(/[^a-zA-Z0-9]/g, '_')];
    return text === sent ? one : scalar(one.node, sent);
  });
  const isStrict = flagIn(options, 'strict') !== false;
  const convert = (schema: Value): Value =>
    !isStrict && isZodSchema(schema)
      ? unconverted(
          strict?.key ?? node,
          'The Agents SDK throws an error for a Zod schema in a tool that is not strict.',
          'Remove "strict: false", or pass a JSON Schema.',
        )
      : parametersOf(schema, name, isStrict, context);
  const entry = (known: Value): Value =>
    objectOf(node, {
      type: scalar(node, 'function'),
      name: known,
      description,
      parameters: converted(parameters, convert),
      strict: strict ?? scalar(node, true),
    });
  const value = libraryObject(node, 'a tool', { name, description: description?.value });
  context.tools.define({ library: ID, node, name, format: openaiResponses, entry, given: [given], value });
  return value;
});

function agent({ values: [given], node }: Arguments, context: LibraryContext): Value {
  const options = optionsOf(given, ['model', 'tools', 'outputType'], context);
  const [model, usual] = [writtenMember(options, 'model'), defaultRouteOf(context.tools)];
  const named = model ? routeOfModel(model, () => usual) : usual;
  // The Realtime API has no strict mode, and a model of the AI SDK gets the tools through an adapter.
  const route = context.origin.names.at(-1) === 'RealtimeAgent' ? UNKNOWN_PROVIDER : named;
  agentTools(writtenMember(options, 'tools'), { node, isServer: false, route }, context);
  const output = options.members.get('outputType');
  if (output && isZodSchema(output.value)) {
    // Where the helper throws, the SDK sends a simpler schema that is not strict.
    const made = context.interpreter.limited('entry', () => agentsSchema(output.value, undefined, context));
    const [schema, strict] = [(): Value => made?.schema ?? unknown(node), !made?.isFallback];
    context.tools.defineResponseFormat({
      library: ID,
      node: output.key,
      schema,
      strict,
      format: openaiResponses,
      route,
    });
  }
  return libraryObject(node, 'Agent', {});
}

function agentClass(context: LibraryContext): Value {
  const create = (args: Arguments): Value => agent(args, context);
  return { ...libraryObject(context.node, 'Agent', { create }), call: create };
}

export const openaiAgents: Library = {
  id: ID,
  modules: [ID, `${ID}-core`, `${ID}-openai`, `${ID}-realtime`],
  exports: {
    tool,
    Agent: agentClass,
    RealtimeAgent: agentClass,
    OpenAIResponsesModel: modelClass('openai-responses'),
    OpenAIChatCompletionsModel: modelClass('openai-chat'),
    setDefaultOpenAIClient: exportedFunction(changeDefault),
    setDefaultModelProvider: exportedFunction(changeDefault),
    setOpenAIAPI: exportedFunction(changeDefault),
    Runner: exportedFunction((args, context) => {
      const { members } = optionsOf(args.values[0], ['model', 'modelProvider'], context);
      const isOpenAi = !members.has('modelProvider') && members.get('model')?.value.kind !== 'unknown';
      return isOpenAi ? unknown(args.node) : changeDefault(args, context);
    }),
  },
};
