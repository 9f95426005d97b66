import type { Json, JsonObject } from '../model/json/value.js';

/** Files by name. Text is written as it is, and any other value as JSON. */
export type ExampleFiles = Record<string, Json>;

/** A project that breaks a rule, and the same one corrected. Tests run both; the docs and `explain` show them. */
export interface Example {
  /** The arguments after `tooldef`. */
  args: string[];
  bad: ExampleFiles;
  good: ExampleFiles;
}

/** Text with this prefix represents a symbolic link. */
export const LINK = 'a link to ';

export const TEXT: JsonObject = { type: 'string' };

export const ABOUT: JsonObject = { name: 'search', description: 'Search the notes.' };

export function objectOf(properties: JsonObject, rest: JsonObject = {}): JsonObject {
  return { type: 'object', properties, ...rest };
}

/** An object schema as strict modes require it. */
export function closedObjectOf(properties: JsonObject): JsonObject {
  return objectOf(properties, { required: Object.keys(properties), additionalProperties: false });
}

export function mcpTool(fields: JsonObject = {}): JsonObject {
  return { ...ABOUT, inputSchema: objectOf({ query: TEXT }), ...fields };
}

export function anthropicTool(fields: JsonObject = {}): JsonObject {
  return { ...ABOUT, input_schema: closedObjectOf({ query: TEXT }), ...fields };
}

export function numbered(amount: number, make: (fields: JsonObject) => JsonObject): JsonObject[] {
  return Array.from({ length: amount }, (_, i) => make({ name: `search_${i + 1}` }));
}

export function inFile(bad: Json, good: Json, target?: string, name = 'tools.json'): Example {
  const args = ['check', name, ...(target === undefined ? [] : ['--target', target])];
  return { args, bad: { [name]: bad }, good: { [name]: good } };
}

export function inSchema(bad: JsonObject, good: JsonObject, target?: string): Example {
  return inFile(mcpTool({ inputSchema: bad }), mcpTool({ inputSchema: good }), target);
}

export function inParameter(name: string, bad: Json, good: Json, target?: string): Example {
  const around = target?.endsWith(':strict') ? closedObjectOf : objectOf;
  return inSchema(around({ [name]: bad }), around({ [name]: good }), target);
}
