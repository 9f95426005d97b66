import { chainOf } from '../../documents/code/syntax/query.js';
import { afterSdk } from '../../documents/code/values/gemini-sdk.js';
import {
  isNothing,
  memberIn,
  objectOf,
  scalar,
  stringIn,
  type ObjectMember,
  type ObjectValue,
  type Value,
} from '../../documents/code/values/value.js';
import { anthropic } from '../../formats/anthropic.js';
import { bedrock } from '../../formats/bedrock.js';
import { geminiDeclarations } from '../../formats/gemini-declarations.js';
import { mcp } from '../../formats/mcp.js';
import { openaiChat } from '../../formats/openai-chat.js';
import { openaiFunctions } from '../../formats/openai-functions.js';
import { openaiResponses } from '../../formats/openai-responses.js';
import type { Fields, Format } from '../../model/format.js';
import { own } from '../../model/json/value.js';
import { likelyMeant } from '../../model/text.js';
import { sdkOf } from './candidates.js';
import { labelOf, type Outline } from './outline.js';
import type { Usage } from './usage.js';

/** A candidate in the shape in which it would be sent. */
export interface CodeEntry {
  format: Format;
  value: ObjectValue;
  /** A framework, or the program itself, puts it into its final shape. */
  isWrapped: boolean;
  /** The owner of its format may not be who gets it, or may not get it as it is written. */
  hasUnknownReceiver: boolean;
  mayGainParameters: boolean;
  /** Fields that are meant for that code, such as a handler. */
  leftOut: [string, ObjectMember][];
}

export function entryOf(
  outline: Outline,
  usage: Usage,
  { exact }: { exact: boolean },
  text: string,
): CodeEntry {
  const { fields, body, envelope, owner, schemaKey } = outline;
  const format = formatOf(outline, usage);
  const nestedKey = ['function', 'toolSpec'].find((key) => own(format.fields, key));
  const bodyFields = (nestedKey && format.fields[nestedKey]?.fields) || format.fields;

  const members = new Map(body.members);
  // A constructor takes `None` for a field that is left out.
  if (owner) for (const [key, { value }] of members) if (isNothing(value)) members.delete(key);
  const schema = members.get(schemaKey ?? '');
  const sentKey = schemaKeyIn(format, bodyFields, outline);
  if (schema) {
    if (sentKey !== schemaKey) members.delete(schemaKey ?? '');
    const isRewritten = format === geminiDeclarations && sentKey === 'parameters' && !exact;
    members.set(sentKey, isRewritten ? { ...schema, value: afterSdk(schema.value) } : schema);
  }
  if (outline.name ?? owner) members.set('name', nameOf(outline, text));

  const around = new Map(envelope ? fields.members : []);
  const leftOut = [
    ...takeOwnFields(members, bodyFields, usage),
    ...takeOwnFields(around, format.fields, usage),
  ];
  const isWrapped =
    (owner !== undefined && sdkOf(owner) === undefined) || outline.isInMap || leftOut.length > 0;
  // Other fields may mean something else to a framework, and `strict` may make it complete the schema.
  const isOpen = isWrapped && !exact;
  if (isOpen)
    for (const key of members.keys())
      if (!['type', 'name', 'description', sentKey].includes(key)) members.delete(key);
  // Programs that make their tools on demand commonly complete a strict schema on its way out, too.
  const strict = members.get('strict')?.value;
  const mayBeCompleted = usage.isMadeOnDemand && strict?.kind === 'scalar' && strict.value === true;
  const mayGainParameters = usage.isHandedOn && !exact;
  const mayBeNoTool = format.hasWeakMarker === true && !usage.isAboutModels;
  const hasUnknownReceiver =
    isWrapped || usage.hasOtherReceiver || mayGainParameters || mayBeCompleted || mayBeNoTool;

  let value: ObjectValue = { ...body, members, rest: isOpen ? (owner ?? body.node) : body.rest };
  if (nestedKey) {
    around.set(nestedKey, { key: body.node, ...around.get(nestedKey), value });
    value = { ...fields, members: around };
  }
  if (format.fields.type?.required && !value.members.has('type') && (owner || !usage.isSent)) {
    value.members.set('type', { key: fields.node, value: scalar(fields.node, 'function') });
  }
  return {
    format,
    value: inWrapper(format, value),
    isWrapped,
    hasUnknownReceiver,
    mayGainParameters,
    leftOut,
  };
}

export function inWrapper({ wrapper }: Format, tool: ObjectValue): ObjectValue {
  const { node } = tool;
  return wrapper
    ? objectOf(node, { [wrapper]: { key: node, value: { kind: 'array', node, items: [tool] } } })
    : tool;
}

function formatOf(
  { fields, owner, envelope, schema, schemaKey = '' }: Outline,
  { isForGemini }: Usage,
): Format {
  if (envelope === 'function') return openaiChat;
  if (envelope === 'toolSpec' || (schemaKey === 'inputSchema' && memberIn(schema, 'json'))) return bedrock;
  if (schemaKey === 'inputSchema' || sdkOf(owner) === 'mcp') return mcp;
  if (schemaKey === 'input_schema') return anthropic;
  if (stringIn(memberIn(fields, 'type')) === 'function') return openaiResponses;
  const isDeclaration = owner?.kind === 'call' && chainOf(owner).at(-1) === 'FunctionDeclaration';
  const isInDialect = stringIn(memberIn(schema, 'type')) === 'OBJECT' || /^parameters_?json/i.test(schemaKey);
  return isForGemini || isDeclaration || isInDialect ? geminiDeclarations : openaiFunctions;
}

function schemaKeyIn(format: Format, fields: Fields, { envelope, schema, schemaKey = '' }: Outline): string {
  if (format === mcp) return 'inputSchema';
  // Google's SDK moves a schema that names its draft.
  if (format === geminiDeclarations && memberIn(schema, '$schema')) return 'parametersJsonSchema';
  return envelope || own(fields, schemaKey) ? schemaKey : 'parameters';
}

/** A template's name, which other code fills in: `{name}`, `{{ name }}`, `<name>`. */
const PLACEHOLDER = /^\$?[{<]+[\w. ]+[}>]+$/;

/** A name that is unknown is shown as its code in braces, which no real name can equal. */
function nameOf({ name, fields, owner }: Outline, text: string): ObjectMember {
  if (name && PLACEHOLDER.test(stringIn(name.value) ?? '')) return { ...name, replacedBy: name.value.node };
  if (name && name.value.kind !== 'unknown') return name;
  const node = name?.value.node ?? owner ?? fields.node;
  const code = name ? text.slice(node.start, node.end).replace(/\s+/g, ' ') : labelOf(node);
  return { key: name?.key ?? node, value: scalar(node, `{${code ?? 'unnamed'}}`), replacedBy: node };
}

/** Takes out the fields that the format lacks, except those that are plainly meant for it and so are mistakes. */
function takeOwnFields(
  members: Map<string, ObjectMember>,
  fields: Fields,
  { isSent }: Usage,
): [string, ObjectMember][] {
  const isMistake = (key: string, value: Value): boolean =>
    value.kind !== 'unknown' &&
    (isSent ||
      (key === 'required' && value.kind === 'array') ||
      (key === 'strict' && own(fields, 'function') !== undefined) ||
      likelyMeant(
        key,
        ['name', 'description', 'parameters'].filter((field) => own(fields, field) && !members.has(field)),
      ) !== undefined);
  const taken = [...members].filter(([key, { value }]) => !own(fields, key) && !isMistake(key, value));
  for (const [key] of taken) members.delete(key);
  return taken;
}
