import {
  objectOf,
  scalar,
  unknown,
  writtenMember,
  type Native,
  type Value,
} from '../../code/interpret/value.js';
import { valueFromData } from '../../code/interpret/collections.js';
import type { Node } from '../../code/syntax/tree.js';
import { exportedFunction, libraryObject, type Library, type LibraryContext } from '../library.js';
import { optionsOf } from '../options.js';
import type { ToolGroup } from '../registrations.js';
import { serverGroup } from './mcp-sdk.js';
import { convertZod } from './zod/schemas.js';

const FIELDS = ['name', 'description', 'parameters', 'outputSchema', 'annotations', '_meta'];

function server(group: ToolGroup, context: LibraryContext): Native {
  const { interpreter, tools } = context;
  const add = (given: Value | undefined, node: Node): Value => {
    const options = optionsOf(given, FIELDS, context);
    const { description, parameters, outputSchema, annotations, _meta } = Object.fromEntries(options.members);
    const converted = (schema: Value): Value => convertZod(schema, {}, interpreter);
    const entry = (name: Value): Value =>
      objectOf(node, {
        name,
        description,
        inputSchema: parameters
          ? { ...parameters, value: converted(parameters.value) }
          : valueFromData({ type: 'object', properties: {}, additionalProperties: false }, node),
        outputSchema: outputSchema && { ...outputSchema, value: converted(outputSchema.value) },
        annotations,
        _meta,
      });
    tools.define(
      {
        library: 'fastmcp',
        node,
        name: writtenMember(options, 'name') ?? unknown(node),
        entry,
        given: [given],
      },
      group,
    );
    return scalar(node, undefined);
  };
  return libraryObject(group.node, 'FastMCP', {
    addTool: ({ values: [tool], node }) => add(tool, node),
    addTools({ values: [list], node }) {
      tools.forEachItem(list, group, (tool) => add(tool, node));
      return scalar(node, undefined);
    },
  });
}

export const fastmcp: Library = {
  id: 'fastmcp',
  modules: ['fastmcp'],
  exports: { FastMCP: exportedFunction((args, context) => server(serverGroup(args, context), context)) },
  receiver: {
    methods: ['addTool', 'addTools'],
    assume: (context) =>
      server(context.tools.group({ node: context.node, isServer: true, isAssumed: true }), context),
  },
};
