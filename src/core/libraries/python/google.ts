import {
  arrayOf,
  knownItems,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { namedArguments, type SignatureParameter } from '../../code/languages/python/functions.js';
import { cleanDocstring } from '../../code/languages/python/strings.js';
import { programOf } from '../../code/syntax/query.js';
import { geminiDeclarations as format } from '../../formats/gemini-declarations.js';
import { agentTools } from '../agents.js';
import { typeEnum } from '../javascript/google.js';
import {
  coversModule,
  exportedFunction,
  libraryObject,
  type EndedProgram,
  type Library,
  type LibraryContext,
  type Method,
} from '../library.js';
import {
  defineOutput,
  fromParameters,
  isFunction,
  nameFor,
  noteHandler,
  type DescribeOutput,
} from './agent-tools.js';
import { functionAttributeOf, changeText, plainConstructor, withoutNone } from './function-tools.js';
import { declaredParameters } from './google-functions.js';
import { schemaOfType } from './pydantic/json-schema.js';
import { inlineReferences, rejectedByLibrary, rewriteSchemas, withMembers } from './schemas.js';
import { exportEach } from './standard-library.js';

const ID = 'google-genai';

/** `type_` and `any_of` are sent as `type` and `anyOf`. */
const schemaKey = (keyword: string): string =>
  keyword.replace(/_$/, '').replace(/_(\w)/g, (_, initial: string) => initial.toUpperCase());

/** The SDK converts a type to the older dialect. It throws an error for any keyword that the API would reject there. */
function responseSchema(type: Value, context: LibraryContext): Value {
  const isNull = (schema: Value): boolean => stringIn(writtenMember(schema, 'type')) === 'null';
  const convert = (schema: ObjectValue): Value => {
    const branches = knownItems(writtenMember(schema, 'anyOf'));
    const [first, ...others] = branches?.filter((branch) => !isNull(branch)) ?? [];
    const constant = schema.members.get('const');
    if (constant)
      return withMembers(schema, {
        const: undefined,
        enum: { ...constant, value: arrayOf(constant.key, [constant.value]) },
      });
    if (!first || !branches?.some(isNull)) return schema;
    if (others.length > 0)
      return withMembers(schema, { nullable: true, anyOf: arrayOf(schema.node, [first, ...others]) });
    return withMembers(first, { ...Object.fromEntries(schema.members), anyOf: undefined, nullable: true });
  };
  const inCycle = ({ node }: ObjectValue): Value =>
    rejectedByLibrary(
      node,
      "Google's SDK throws an error for a response_schema that contains itself.",
      'Pass response_json_schema=Model.model_json_schema() instead.',
    );
  return rewriteSchemas(inlineReferences(schemaOfType(type, type.node, context), inCycle), convert);
}

/** A function among the tools is declared and called by the SDK. */
function fromFunction(callee: Value, context: LibraryContext): Value | undefined {
  const { interpreter, tools } = context;
  const { node } = callee;
  if (!isFunction(callee)) return undefined;
  noteHandler(callee, context);
  const convert = (parameters: SignatureParameter[]): Value => declaredParameters(parameters, node);
  const entry = (name: Value): Value =>
    withoutNone(node, {
      name,
      description: changeText(
        functionAttributeOf(callee, '__doc__', interpreter),
        cleanDocstring,
        interpreter,
      ),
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
  });
  return value;
}

/** Reads the types and functions in the configuration of a request. Its dicts are found as literals. */
function readConfig(config: ObjectValue, context: LibraryContext): void {
  const describe: DescribeOutput = (type) =>
    type.kind === 'object'
      ? undefined
      : {
          library: ID,
          schema: () => responseSchema(type, context),
          strict: undefined,
          format,
          dialect: 'openapi',
        };
  defineOutput(config, 'response_schema', describe, context);
  agentTools(writtenMember(config, 'tools'), { node: config.node, isServer: false }, context, (item) =>
    fromFunction(item, context),
  );
}

const generateContentConfig = exportedFunction((args, context) => {
  const config = { ...namedArguments(args, ''), type: { library: ID, name: 'GenerateContentConfig' } };
  context.interpreter.environment.made(config);
  readConfig(config, context);
  return config;
});

const REQUESTS = ['generate_content', 'generate_content_stream'];

function models(context: LibraryContext): Value {
  const send: Method = (args) => {
    const config = writtenMember(args.keywords, 'config');
    if (config?.kind === 'object' && !config.type) readConfig(config, context);
    return context.interpreter.call(unknown(args.node, 'it is the answer of a model'), args);
  };
  return libraryObject(context.node, 'models', Object.fromEntries(REQUESTS.map((name) => [name, send])));
}

/** In a dict, too, Google's older SDK reads `type_` and `format_` as the keywords. Before a schema, they name a parameter. */
export function renameSdkKeywords({ objects, interpreter }: EndedProgram): void {
  const usesSdk = ({ node }: Value): boolean =>
    interpreter.project
      .importsOf(programOf(node).path)
      .some(({ module }) => module === 'google' || coversModule(google, module));
  for (const object of objects)
    for (const key of ['type_', 'format_']) {
      const member = object.members.get(key);
      if (member?.value.kind === 'scalar' && usesSdk(object) && object.members.delete(key))
        object.members.set(schemaKey(key), member);
    }
}

export const google: Library = {
  id: ID,
  modules: [
    'google.genai',
    'google.generativeai',
    'google.ai.generativelanguage',
    'google.cloud.aiplatform',
    'vertexai',
  ],
  exports: {
    ...exportEach('FunctionDeclaration Tool', plainConstructor(ID)),
    Schema: plainConstructor(ID, schemaKey)('Schema'),
    Type: typeEnum,
    GenerateContentConfig: generateContentConfig,
  },
  receiver: { methods: REQUESTS, assume: models },
  snippetNames: {
    ...Object.fromEntries(
      ['FunctionDeclaration', 'Schema', 'Type', 'types'].map((name) => [
        name,
        { module: 'google.genai', names: [name] },
      ]),
    ),
    genai: { module: 'google.genai', names: [] },
  },
};
