import { valueFromData } from '../../code/interpret/collections.js';
import {
  absent,
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Native,
  type Settled,
  type Value,
} from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import { versionReason } from '../../model/unknown-part.js';
import { exportedFunction, libraryObject, versionOf, type Library, type LibraryContext } from '../library.js';
import { optionsOf } from '../options.js';
import type { ToolGroup } from '../registrations.js';
import { byRelease, byReleases, setKeyword } from '../schema-values.js';
import { NO_TOOL_IS_LISTED } from './mcp-sdk-schemas.js';
import { plainSchema, serverGroup } from './mcp-sdk.js';
import { convertZod, zodIn } from './zod/schemas.js';

const ID = 'fastmcp';
const FIELDS = ['name', 'description', 'parameters', 'outputSchema', 'annotations', '_meta'];

/** The first release that lists each field. Code that sets a field is assumed to use such a release, if possible. */
const SINCE: Record<string, string> = { annotations: '1.23.1', _meta: '3.32.0', outputSchema: '3.34.0' };

/** The JSON Schema that fastmcp's release of xsschema generates. */
function jsonSchemaOf(given: Settled, isOutput: boolean, context: LibraryContext): Value {
  const { interpreter } = context;
  const convert = (zod4: Record<string, unknown>, ownZod?: string): Value =>
    convertZod(given, { zod4, ownZod, lost: NO_TOOL_IS_LISTED }, interpreter);
  const asOutput = (): Value => convert({ target: 'draft-7' }, '^4.1.13');
  // A schema that can convert itself is asked for its input schema.
  const preferringInput = (): Value => {
    if (given.kind === 'native' && given.asData) return given.asData();
    const zod = zodIn(given);
    const convertsItself = zod?.major === 4 && !zod.isMini && zod.version.isAtLeast('4.2.0');
    const make = (isInput: boolean): Value =>
      isInput ? convert({ target: 'draft-7', io: 'input' }) : asOutput();
    return byRelease(convertsItself, make, 'Zod', interpreter);
  };
  const closed = (): Value => close(preferringInput(), context);
  return byReleases(
    versionOf(ID, context),
    {
      '4.20.11': isOutput ? preferringInput : closed,
      '4.3.2': closed,
      '3.34.0': preferringInput,
      '3.25.3': asOutput,
      '3.20.2': () => convert({ target: 'draft-7' }, '^3.25.76'),
      '0.0.0': () => convert({}, '^3.25.0'),
    },
    ID,
    interpreter,
  );
}

/** xsschema's `strictJsonSchema`, which closes the root and the objects among its properties, even a map. */
function close(schema: Value, context: LibraryContext): Value {
  const { conditions } = context.interpreter;
  return conditions.fork(schema, (one) => {
    if (one.kind !== 'object') return one;
    context.interpreter.step();
    const copy = { ...one, members: new Map(one.members) };
    setKeyword(copy, 'additionalProperties', false, ID);
    const properties = one.members.get('properties');
    if (properties?.value.kind !== 'object') return copy;
    const members = new Map(properties.value.members);
    for (const [name, member] of members) {
      const value = conditions.fork(member.value, (inner) =>
        stringIn(writtenMember(inner, 'type')) === 'object' ? close(inner, context) : inner,
      );
      members.set(name, { ...member, value });
    }
    copy.members.set('properties', { ...properties, value: { ...properties.value, members } });
    return copy;
  });
}

function withoutParameters(node: Node, context: LibraryContext): Value {
  return versionOf(ID, context).isAtLeast('1.27.4')
    ? valueFromData({ type: 'object', properties: {}, additionalProperties: false }, node)
    : unknown(node, versionReason(ID));
}

function server(group: ToolGroup, context: LibraryContext): Native {
  const { interpreter, tools } = context;
  const add = (given: Value | undefined, node: Node): Value => {
    const options = optionsOf(given, FIELDS, context);
    const isListed = (key: string): boolean =>
      !SINCE[key] || versionOf(ID, context).isAtLeast(SINCE[key]) !== false;
    const { description, parameters, outputSchema, annotations, _meta } = Object.fromEntries(
      [...options.members].filter(([key]) => isListed(key)),
    );
    const converted = (schema: Value, isOutput: boolean): Value =>
      interpreter.conditions.fork(schema, (one) => {
        if (!isNothing(one)) return jsonSchemaOf(one, isOutput, context);
        return isOutput ? absent(node) : withoutParameters(node, context);
      });
    const entry = (name: Value): Value =>
      objectOf(node, {
        name,
        description,
        inputSchema: {
          key: parameters?.key ?? node,
          value: converted(parameters?.value ?? absent(node), false),
        },
        outputSchema: outputSchema && { ...outputSchema, value: converted(outputSchema.value, true) },
        annotations,
        _meta,
      });
    tools.define(
      {
        library: ID,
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
  id: ID,
  modules: [ID],
  exports: {
    FastMCP: exportedFunction((args, context) => server(serverGroup(args, context), context)),
    jsonSchemaAdapter: plainSchema,
  },
  receiver: {
    methods: ['addTool', 'addTools'],
    assume: (context) =>
      server(context.tools.group({ node: context.node, isServer: true, isAssumed: true }), context),
  },
};
