import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  absent,
  arrayOf,
  isAbsent,
  isNothing,
  objectOf,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import {
  decoded,
  isEmpty,
  marshal,
  RAW_MESSAGE,
  setPresent,
  structFrom,
} from '../../../code/languages/go/standard/json.js';
import {
  ANY,
  BOOL,
  mapType,
  pointerType,
  sliceType,
  STRING,
  type GoType,
} from '../../../code/languages/go/types.js';
import { fieldOf } from '../../../code/languages/go/values.js';
import { memoiseByRelease, libraryStruct, optionalFields, type Release } from '../declare.js';

export const MCP_GO = 'github.com/mark3labs/mcp-go';

export const ICON = libraryStruct(MCP_GO, 'Icon', {
  Src: [STRING, 'src'],
  MIMEType: [STRING, 'mimeType,omitempty'],
  ...optionalFields('Sizes', sliceType(STRING)),
  ...optionalFields('Theme', STRING),
});

export const META = libraryStruct(
  MCP_GO,
  'Meta',
  { AdditionalFields: [mapType(ANY), 'fields'] },
  {
    marshal: (json) =>
      isNothing(writtenMember(json, 'fields'))
        ? objectOf(json.node)
        : (writtenMember(json, 'fields') as Value),
  },
);

export const EXECUTION = libraryStruct(MCP_GO, 'ToolExecution', optionalFields('TaskSupport', STRING));

function argumentsType(name: string, release: Release): GoType {
  const type: GoType = libraryStruct(
    MCP_GO,
    name,
    {
      Type: [STRING, 'type'],
      Properties: [mapType(ANY), 'properties'],
      ...optionalFields('Required', sliceType(STRING)),
      ...optionalFields('AdditionalProperties', ANY),
      ...optionalFields('Defs', mapType(ANY), '$'),
    },
    {
      marshal(json, { node }, interpreter) {
        const change = (key: string, make: (value: Value) => Value): void => {
          const member = json.members.get(key) ?? { key: node, value: absent(node) };
          json.members.delete(key);
          setPresent(
            json,
            key,
            { ...member, value: interpreter.conditions.fork(member.value, make) },
            interpreter,
          );
        };
        if (json.rest) return json;
        change('properties', (value) =>
          isNothing(value) || isEmpty(value) ? withoutProperties(value, name, release) : value,
        );
        change('required', (value) =>
          isAbsent(value) ? release.choose('0.44.0', arrayOf(node, []), value) : value,
        );
        return json;
      },
      // Newer releases turn "definitions" into "$defs".
      unmarshal: (json, interpreter) =>
        json.kind === 'object' && !json.members.has('definitions')
          ? structFrom(json, type, interpreter)
          : unknown(json.node),
    },
  );
  return type;
}

/** What is sent for a map of properties that is empty or nil. This has changed often. */
function withoutProperties(given: Value, type: string, release: Release): Value {
  const [none, isNil] = [absent(given.node), isNothing(given)];
  const unlessNil = isNil ? none : given;
  const since: [string, Value][] = [
    ['0.17.0', given],
    ['0.21.0', none],
    ['0.24.1', unlessNil],
    ['0.39.0', type === 'ToolArgumentsSchema' ? unlessNil : none],
    ['0.44.0', isNil ? objectOf(given.node) : given],
  ];
  return since.reduce<Value>((older, [first, newer]) => release.choose(first, newer, older), none);
}

function marshalTool(
  json: ObjectValue,
  tool: ObjectValue,
  release: Release,
  interpreter: Interpreter,
): Value {
  const { conditions } = interpreter;
  const read = (struct: ObjectValue, field: string): Value => fieldOf(struct, field, tool.node, interpreter);
  for (const [key, field] of [
    ['inputSchema', 'InputSchema'],
    ['outputSchema', 'OutputSchema'],
  ] as const) {
    const value = conditions.fork(read(tool, `Raw${field}`), (raw) =>
      conditions.fork(read(tool, field), (struct) => {
        const type = struct.kind === 'object' ? conditions.narrow(read(struct, 'Type')) : struct;
        if (isNothing(raw))
          return key === 'outputSchema' && stringIn(type) === ''
            ? absent(tool.node)
            : marshal(struct, interpreter);
        if (!stringIn(type) || raw.kind === 'unknown') return decoded(raw, interpreter);
        const error = {
          message: `The tool has both ${field} and Raw${field}, so mcp-go fails to list any tool.`,
          help:
            key === 'inputSchema'
              ? 'Create the tool with mcp.NewToolWithRawSchema(name, description, schema).'
              : 'Remove one of them.',
        };
        return { ...unknownFrom(tool.members.get(`Raw${field}`)?.key ?? tool.node), error };
      }),
    );
    const member = tool.members.get(`Raw${field}`) ?? tool.members.get(field);
    json.members.delete(key);
    setPresent(json, key, { key: member?.key ?? tool.node, value }, interpreter);
  }
  for (const [key, first] of [
    ['annotations', '0.21.1'],
    ['_meta', '0.42.0'],
  ] as const) {
    const member = json.members.get(key);
    json.members.delete(key);
    if (member)
      setPresent(
        json,
        key,
        { ...member, value: release.choose(first, member.value, absent(tool.node)) },
        interpreter,
      );
  }
  return json;
}

export const typesOf = memoiseByRelease(MCP_GO, (release) => {
  /** In earlier versions, a hint that is false is omitted. */
  const hasPointers = release.isAtLeast('0.27.0');
  const annotations = libraryStruct(
    MCP_GO,
    'ToolAnnotation',
    {
      ...optionalFields('Title', STRING),
      ...optionalFields(
        'ReadOnlyHint DestructiveHint IdempotentHint OpenWorldHint',
        hasPointers ? pointerType(BOOL) : BOOL,
      ),
    },
    { marshal: (json) => (hasPointers === undefined ? release.unknownAt(json.node) : json) },
  );
  const input = argumentsType('ToolInputSchema', release);
  const output = argumentsType('ToolOutputSchema', release);
  const tool = libraryStruct(
    MCP_GO,
    'Tool',
    {
      Name: [STRING, 'name'],
      ...optionalFields('Title Description', STRING),
      InputSchema: [input],
      RawInputSchema: [RAW_MESSAGE],
      OutputSchema: [output],
      RawOutputSchema: [RAW_MESSAGE],
      Annotations: [annotations, 'annotations'],
      DeferLoading: [BOOL, 'defer_loading,omitempty'],
      ...optionalFields('Icons', sliceType(ICON)),
      ...optionalFields('Execution', pointerType(EXECUTION)),
      Meta: [pointerType(META), '_meta,omitempty'],
    },
    {
      methods: { GetName: (self, { node }, interpreter) => fieldOf(self, 'Name', node, interpreter) },
      marshal: (json, self, interpreter) => marshalTool(json, self, release, interpreter),
    },
  );
  const served = libraryStruct(MCP_GO, 'ServerTool', { Tool: [tool], Handler: [ANY] });
  return {
    release,
    hasPointers,
    annotations,
    input,
    output,
    tool,
    served,
    arguments: argumentsType('ToolArgumentsSchema', release),
  };
});
