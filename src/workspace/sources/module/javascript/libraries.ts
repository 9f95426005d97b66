// A library that supports every provider uses MCP's shape, which applies no single provider's limits.
import { UnknownDefinition, type Library } from './library.js';
import { mcpServer } from './mcp-server.js';
import { isLibrarySchema, isRecord, type Members } from './values.js';

const LANGCHAIN = '@langchain/core/utils/function_calling';

const openaiAgents: Library = {
  framework: 'openai-agents',
  recognises: ({ type, invoke, parameters }) =>
    type === 'function' && typeof invoke === 'function' && isRecord(parameters),
  // Its `tool()` has converted the schema already.
  definitions: ({ value: { type, name, description, parameters, strict } }) => [
    { type, name, description, parameters, strict },
  ],
};

const langchain: Library = {
  framework: 'langchain',
  recognises: ({ name, description, schema, lc_namespace }, project) =>
    typeof name === 'string' &&
    schema !== undefined &&
    (Array.isArray(lc_namespace) ||
      (typeof description === 'string' && isLibrarySchema(schema) && project.has(LANGCHAIN))),
  async definitions({ value }, project) {
    const { convertToOpenAIFunction } = await project.import<{
      convertToOpenAIFunction: (tool: unknown) => Members;
    }>(LANGCHAIN);
    const { name, description, parameters } = convertToOpenAIFunction(value);
    return [{ name, description, inputSchema: parameters }];
  },
};

type ToSchema = (schema: unknown) => { jsonSchema: unknown };

/** Its tools are plain objects without a name. Before version 5 their schema was called `parameters`. */
const vercelAi: Library = {
  framework: 'vercel-ai',
  recognises: ({ name, type, inputSchema, parameters }, project) =>
    name === undefined &&
    !String(type).startsWith('provider') &&
    (isLibrarySchema(inputSchema ?? parameters) || typeof inputSchema === 'function') &&
    project.has('ai'),
  async definitions({ value, name }, project) {
    if (name === undefined) throw new UnknownDefinition('it is not in a map whose key names it');
    if (typeof value.description === 'function')
      throw new UnknownDefinition('its description is generated for each request');
    const ai = await project.import<{ asSchema?: ToSchema; zodSchema: ToSchema }>('ai');
    const given = (value.inputSchema ?? value.parameters) as Members;
    const schema = await ('jsonSchema' in given ? given : (ai.asSchema ?? ai.zodSchema)(given)).jsonSchema;
    return [{ name, description: value.description, inputSchema: schema }];
  },
};

const MASTRA = '@mastra/core/schema';

const mastra: Library = {
  framework: 'mastra',
  recognises: (value, project) =>
    Symbol.for('mastra.core.tool.Tool') in value ||
    ((value.constructor as { name?: string } | undefined)?.name === 'Tool' &&
      typeof value.id === 'string' &&
      project.has('@mastra/core')),
  async definitions(candidate, project) {
    const { id, description, inputSchema } = candidate.value;
    const name = candidate.agent ? candidate.name : String(id);
    if (!inputSchema)
      return [
        { name, description, inputSchema: { type: 'object', properties: {}, additionalProperties: false } },
      ];
    if (!project.has(MASTRA)) {
      // Early releases convert with the AI SDK.
      if (project.has('ai')) return vercelAi.definitions({ ...candidate, name }, project);
      throw new UnknownDefinition('this version of Mastra does not export its converter');
    }
    const { toStandardSchema, standardSchemaToJSONSchema } = await project.import<{
      toStandardSchema: (schema: unknown) => unknown;
      standardSchemaToJSONSchema: (schema: unknown, options: object) => unknown;
    }>(MASTRA);
    const schema = standardSchemaToJSONSchema(toStandardSchema(inputSchema), { io: 'input' });
    return [{ name, description, inputSchema: schema }];
  },
};

const mastraServer: Library = {
  isServer: true,
  recognises: ({ getToolListInfo, convertedTools }) =>
    typeof getToolListInfo === 'function' && isRecord(convertedTools),
  async definitions({ value }) {
    const server = value as {
      getToolListInfo(): { tools: Members[] } | Promise<{ tools: Members[] }>;
      convertedTools: Record<string, { mcp?: Members } | undefined>;
    };
    return (await server.getToolListInfo()).tools.map(({ name, description, inputSchema, outputSchema }) => {
      const annotations = server.convertedTools[String(name)]?.mcp?.annotations;
      return { name, description, inputSchema, outputSchema, annotations };
    });
  },
};

export const plain: Library = {
  recognises(value) {
    const { name, description, type, parameters } = value;
    if (isRecord(value.toolSpec) || Array.isArray(value.functionDeclarations)) return true;
    if (type === 'function' && (isRecord(value.function) || isRecord(parameters))) return true;
    if (typeof name !== 'string' && typeof description !== 'string') return false;
    if (isRecord(value.inputSchema ?? value.input_schema ?? value.parametersJsonSchema)) return true;
    const isSchema = isRecord(parameters) && /^object$/i.test(String(parameters.type));
    return isSchema || (typeof description === 'string' && isLibrarySchema(parameters ?? value.schema));
  },
  definitions({ value }) {
    const text = JSON.stringify(value, function (this: Members, key, member: unknown) {
      if (isLibrarySchema(this[key]))
        throw new UnknownDefinition('its schema is converted by code that is not run');
      return member;
    });
    return [JSON.parse(text) as unknown];
  },
};

/** In order of precedence. */
export const LIBRARIES: readonly Library[] = [
  mcpServer,
  mastraServer,
  openaiAgents,
  langchain,
  mastra,
  vercelAi,
  plain,
];
