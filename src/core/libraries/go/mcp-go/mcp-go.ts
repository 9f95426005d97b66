import {
  arrayOf,
  isNothing,
  nativeFunction,
  scalar,
  type Arguments,
  type Native,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { noteIfNamed } from '../../../code/languages/go/named-objects.js';
import {
  fieldOf,
  fieldPlace,
  newStruct,
  pointerTo,
  mapThroughPointer,
} from '../../../code/languages/go/values.js';
import { libraryObject, type Library, type LibraryContext } from '../../library.js';
import type { ToolGroup } from '../../registrations.js';
import { exportedType, goFunction } from '../declare.js';
import { toPointer } from '../pointers.js';
import { assumedServer, defineTool, forEachTool } from '../servers.js';
import { newTool, newToolWithOptions, OPTIONS } from './options.js';
import { EXECUTION, ICON, MCP_GO, META, typesOf } from './types.js';

const STRICT = 'WithStrictInputSchemaDefault';

/** `isStrict` closes the schemas that do not set `additionalProperties`. */
function server(group: ToolGroup, context: LibraryContext, isStrict = false): Native {
  const { interpreter, tools } = context;
  const close = ({ members, node }: ObjectValue): void => {
    const input = members.get('InputSchema')?.value;
    const place =
      input?.kind === 'object' ? fieldPlace(input, 'AdditionalProperties', node, interpreter) : undefined;
    if (place && isNothing(place.read())) place.write(scalar(node, false));
  };
  const addTool = ([tool, handler]: (Value | undefined)[]): undefined => {
    if (handler) tools.handlers.add(handler.node);
    forEachTool(tool, group, context, (one) => {
      if (isStrict) close(one);
      defineTool(one, group, context);
    });
  };
  const addTools = ({ values, rest, node }: Arguments): undefined =>
    void tools.forEachItem(arrayOf(node, values, rest), group, (item) =>
      mapThroughPointer(item, interpreter, (one) => {
        addTool(
          one.kind === 'object'
            ? ['Tool', 'Handler'].map((field) => fieldOf(one, field, node, interpreter))
            : [one],
        );
        return one;
      }),
    );
  const methods: Record<string, (args: Arguments) => undefined> = {
    AddTool: ({ values }) => addTool(values),
    AddTaskTool: ({ values }) => addTool(values),
    AddSessionTool: ({ values }) => addTool(values.slice(1)),
    AddTools: addTools,
    AddTaskTools: addTools,
    SetTools: addTools,
    AddSessionTools: (args) => addTools({ ...args, values: args.values.slice(1) }),
  };
  // Avoids trying every combination of a long list of conditional tools.
  const members = Object.entries(methods).map(
    ([name, method]) => [name, nativeFunction(group.node, name, method, true)] as const,
  );
  return libraryObject(group.node, 'MCPServer', Object.fromEntries(members));
}

/** mark3labs' SDK. Its packages `mcp` and `server` share no name that matters here. */
export const mcpGo: Library = {
  id: MCP_GO,
  modules: [`${MCP_GO}/mcp`, `${MCP_GO}/server`],
  exports: {
    ...OPTIONS,
    NewTool: goFunction((args, context) =>
      noteIfNamed(newToolWithOptions(args, context), context.interpreter),
    ),
    NewToolWithRawSchema: goFunction((args, context) =>
      noteIfNamed(
        newTool(args, context, { Description: args.values[1], RawInputSchema: args.values[2] }),
        context.interpreter,
      ),
    ),
    NewMetaFromMap: goFunction(({ values: [fields], node }, { interpreter }) =>
      pointerTo(newStruct(META, node, interpreter, { AdditionalFields: fields }), interpreter),
    ),
    ToBoolPtr: toPointer,
    Tool: exportedType((context) => typesOf(context).tool),
    ToolAnnotation: exportedType((context) => typesOf(context).annotations),
    ToolInputSchema: exportedType((context) => typesOf(context).input),
    ToolOutputSchema: exportedType((context) => typesOf(context).output),
    ToolArgumentsSchema: exportedType((context) => typesOf(context).arguments),
    ServerTool: exportedType((context) => typesOf(context).served),
    ServerTaskTool: exportedType((context) => typesOf(context).served),
    Icon: exportedType(() => ICON),
    Meta: exportedType(() => META),
    ToolExecution: exportedType(() => EXECUTION),
    TaskSupportForbidden: ({ node }) => scalar(node, 'forbidden'),
    TaskSupportOptional: ({ node }) => scalar(node, 'optional'),
    TaskSupportRequired: ({ node }) => scalar(node, 'required'),
    [STRICT]: goFunction(({ node }) => ({ kind: 'native', node, name: STRICT })),
    NewMCPServer: goFunction(({ node, values }, context) => {
      const isStrict = values.some((value) => value.kind === 'native' && value.name === STRICT);
      return server(context.tools.group({ node, isServer: true }), context, isStrict);
    }),
  },
  receiver: {
    methods: ['AddTool', 'AddTools', 'SetTools', 'AddTaskTool', 'AddSessionTool', 'AddSessionTools'],
    assume: (context) => server(assumedServer(context), context),
  },
};
