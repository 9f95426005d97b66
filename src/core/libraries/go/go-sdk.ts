import {
  absent,
  isNothing,
  unknown,
  type Arguments,
  type Native,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { generic } from '../../code/languages/go/generics.js';
import { unmarshal } from '../../code/languages/go/standard/json.js';
import {
  ANY,
  BOOL,
  isSameType,
  mapType,
  pointerType,
  sliceType,
  STRING,
  typeIn,
  withoutPointers,
  type GoType,
} from '../../code/languages/go/types.js';
import { fieldOf, fieldPlace, typeOf, typeValue } from '../../code/languages/go/values.js';
import { valueFromData } from '../../code/interpret/collections.js';
import type { Node } from '../../code/syntax/tree.js';
import { libraryObject, type Library, type LibraryContext } from '../library.js';
import type { ToolGroup } from '../registrations.js';
import { memoiseByRelease, exportedType, goFunction, libraryStruct, optionalFields } from './declare.js';
import { schemaForType } from './jsonschema-go.js';
import { assumedServer, defineTool, forEachTool } from './servers.js';

export const GO_SDK = 'github.com/modelcontextprotocol/go-sdk';

const ICON = libraryStruct(GO_SDK, 'Icon', {
  Source: [STRING, 'src'],
  MIMEType: [STRING, 'mimeType,omitempty'],
  ...optionalFields('Sizes', sliceType(STRING)),
  ...optionalFields('Theme', STRING),
});

const typesOf = memoiseByRelease(GO_SDK, (release) => {
  const annotations = libraryStruct(
    GO_SDK,
    'ToolAnnotations',
    {
      ...optionalFields('Title', STRING),
      ...optionalFields('ReadOnlyHint IdempotentHint', BOOL),
      ...optionalFields('DestructiveHint OpenWorldHint', pointerType(BOOL)),
    },
    {
      marshal(json, self, interpreter) {
        for (const field of release.isAtLeast('1.7.0') === false ? [] : ['ReadOnlyHint', 'IdempotentHint']) {
          const name = field.replace(/^./, (letter) => letter.toLowerCase());
          const key = self.members.get(field)?.key ?? self.node;
          const value = release.choose(
            '1.7.0',
            fieldOf(self, field, key, interpreter),
            json.members.get(name)?.value ?? absent(key),
          );
          json.members.set(name, { key, value });
        }
        return json;
      },
    },
  );
  const tool = libraryStruct(GO_SDK, 'Tool', {
    Name: [STRING, 'name'],
    ...optionalFields('Title Description', STRING),
    InputSchema: [ANY, 'inputSchema'],
    ...optionalFields('OutputSchema', ANY),
    ...optionalFields('Annotations', pointerType(annotations)),
    ...optionalFields('Icons', sliceType(ICON)),
    Meta: [mapType(ANY), '_meta,omitempty'],
  });
  return { release, annotations, tool };
});

function server(group: ToolGroup, context: LibraryContext): Native {
  const AddTool = ({ values: [tool, handler] }: Arguments): undefined => {
    if (handler) context.tools.handlers.add(handler.node);
    forEachTool(tool, group, context, (one) => defineTool(one, group, context));
  };
  return libraryObject(group.node, 'Server', { AddTool }, group);
}

/** `AddTool(server, tool, handler)`. Missing schemas are inferred from the handler's types. */
function addTypedTool(
  { values: [target, given, handler], node }: Arguments,
  context: LibraryContext,
  written: GoType[],
): undefined {
  const { interpreter, tools } = context;
  const { conditions } = interpreter;
  if (!target || !handler) return;
  tools.handlers.add(handler.node);

  const inferred = (position: 0 | 1): Value =>
    conditions.fork(handler, (one) => {
      const signature = typeOf(one, interpreter);
      const type =
        written[position] ?? (position === 0 ? signature?.parameters?.()[2] : signature?.results?.()[1]);
      if (!type || !typesOf(context).release.isAtLeast('0.3.0'))
        return unknown(node, "the handler's type is not known");
      if (isSameType(type, ANY))
        return position === 0
          ? unmarshal(valueFromData({ type: 'object' }, node), ANY, interpreter)
          : absent(node);
      return schemaForType(withoutPointers(type), node, context, { outcome: 'AddTool panics' });
    });
  const complete = (tool: ObjectValue): ObjectValue => {
    for (const [position, field] of [
      [0, 'InputSchema'],
      [1, 'OutputSchema'],
    ] as const) {
      const place = fieldPlace(
        tool,
        field,
        tool.members.get(field)?.key ?? tool.members.get('Name')?.key ?? node,
        interpreter,
      );
      place.write(
        conditions.fork(place.read(), (schema) => (isNothing(schema) ? inferred(position) : schema)),
      );
    }
    return tool;
  };
  conditions.fork(target, (one) => {
    const group =
      one.kind === 'native' && one.name === 'Server' ? (one.data as ToolGroup) : assumedServer(context);
    forEachTool(given, group, context, (tool) => defineTool(complete(tool), group, context));
    return one;
  });
}

function handlerType([input = ANY, output = ANY]: GoType[], node: Node): GoType {
  const other = typeIn(unknown(node));
  return { kind: 'func', parameters: () => [other, other, input], results: () => [other, output, other] };
}

/** The official SDK. */
export const goSdk: Library = {
  id: GO_SDK,
  modules: [`${GO_SDK}/mcp`],
  exports: {
    Tool: exportedType((context) => typesOf(context).tool),
    ToolAnnotations: exportedType((context) => typesOf(context).annotations),
    Icon: exportedType(() => ICON),
    Meta: exportedType(() => mapType(ANY)),
    IconThemeLight: ({ node }) => valueFromData('light', node),
    IconThemeDark: ({ node }) => valueFromData('dark', node),
    ToolHandlerFor: ({ node, interpreter }) =>
      generic({ kind: 'native', node, name: 'ToolHandlerFor' }, (types) =>
        typeValue(handlerType(types, node), node, interpreter),
      ),
    NewServer: goFunction(({ node }, context) =>
      server(context.tools.group({ node, isServer: true }), context),
    ),
    AddTool: goFunction(addTypedTool),
  },
  receiver: { methods: ['AddTool'], assume: (context) => server(assumedServer(context), context) },
};
