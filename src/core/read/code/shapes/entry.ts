import {
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Member,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { anthropic } from '../../../formats/anthropic.js';
import { bedrock } from '../../../formats/bedrock.js';
import { geminiDeclarations } from '../../../formats/gemini-declarations.js';
import { mcp } from '../../../formats/mcp.js';
import { openaiChat } from '../../../formats/openai-chat.js';
import { openaiFunctions } from '../../../formats/openai-functions.js';
import { openaiResponses } from '../../../formats/openai-responses.js';
import { afterGoogleSdk } from '../../../libraries/google-schemas.js';
import type { ToolDefinition } from '../../../libraries/registrations.js';
import type { Fields, Format } from '../../../model/format.js';
import { own } from '../../../model/json/value.js';
import { greatestDoubt } from '../../../model/route.js';
import { likelyMeant } from '../../../model/text.js';
import { ENVELOPES, type Candidate } from './candidates.js';
import type { Usage } from './usage.js';

/** A candidate with a JSON Schema, in the shape in which it would be sent. */
export function literalTool(
  candidate: Candidate,
  usage: Usage,
): ToolDefinition & { format: Format; isWrapped: boolean } {
  const { fields, body, envelope, owner, schemaKey } = candidate;
  const format = formatOf(candidate, usage);
  const nestedKey = ENVELOPES.find((key) => own(format.fields, key));
  const bodyFields = (nestedKey && format.fields[nestedKey]?.fields) || format.fields;

  const members = new Map(body.members);
  // In a constructor, `None` means that the field is omitted.
  if (owner ?? fields.type) for (const [key, { value }] of members) if (isNothing(value)) members.delete(key);
  const schema = members.get(schemaKey ?? '');
  const sentKey = schemaKeyIn(format, bodyFields, candidate);
  if (schemaKey !== undefined && sentKey !== schemaKey) members.delete(schemaKey);
  if (schema) members.set(sentKey, schema);
  if (candidate.name) members.set('name', candidate.name);

  const around = new Map(envelope ? fields.members : []);
  const leftOut = [
    ...takeOwnFields(members, bodyFields, usage),
    ...takeOwnFields(around, format.fields, usage),
  ];
  const isWrapped = owner !== undefined || candidate.isInMap || leftOut.length > 0;

  function entry(name: Value, isExact: boolean): Value {
    const sent = new Map(members);
    if (candidate.name ?? owner) sent.set('name', { key: name.node, ...candidate.name, value: name });
    if (schema && format === geminiDeclarations && sentKey === 'parameters' && !isExact)
      sent.set(sentKey, { ...schema, value: afterGoogleSdk(schema.value) });
    // Other fields may mean something else to a framework, and `strict` may make it complete the schema.
    const isOpen = isWrapped && !isExact;
    if (isOpen)
      for (const key of sent.keys())
        if (!['type', 'name', 'description', sentKey].includes(key)) sent.delete(key);
    const rest = isOpen ? unknown(owner?.node ?? body.node, 'other code completes this tool') : body.rest;
    let value: ObjectValue = { kind: 'object', node: body.node, members: sent, rest };
    if (nestedKey) {
      const outer = new Map(around).set(nestedKey, { key: body.node, ...around.get(nestedKey), value });
      value = { kind: 'object', node: fields.node, members: outer, rest: envelope && fields.rest };
    }
    if (format.fields.type?.required && !value.members.has('type') && (owner || fields.type || !usage.isSent))
      value.members.set('type', { key: fields.node, value: scalar(fields.node, 'function') });
    return value;
  }

  // Programs that create their tools on demand also often complete a strict schema before they send it.
  const strict = members.get('strict')?.value;
  const mayBeCompleted = usage.isMadeOnDemand && strict?.kind === 'scalar' && strict.value === true;
  const mayBeNoTool = format.hasWeakMarker === true && !usage.isAboutModels;
  return {
    library: fields.type?.library,
    node: candidate.name?.key ?? owner?.node ?? fields.node,
    name: candidate.name?.value,
    format,
    entry: (name) => entry(name, false),
    asWritten: (name) => entry(name, true),
    value: candidate.value,
    isWrapped,
    doubt: greatestDoubt(
      usage.hasOtherReceiver && 'provider',
      (isWrapped || mayBeCompleted || mayBeNoTool) && 'dialect',
      usage.isPassedToUnknownCode && 'parameters',
    ),
    leftOut,
  };
}

/**
 * A candidate whose schema is converted by code that was not analyzed. `schema` is the result of a plain conversion.
 */
export function convertedTool(
  { name, body, fields, owner, value, schemaKey = '' }: Candidate,
  schema: Value,
): ToolDefinition {
  const node = name?.key ?? owner?.node ?? fields.node;
  const rest = unknown(
    body.members.get(schemaKey)?.value.node ?? node,
    'the code that registers this tool could not be analyzed',
  );
  const open = (one: Value): Value => {
    if (one.kind === 'choice') return { ...one, then: open(one.then), otherwise: open(one.otherwise) };
    if (one.kind !== 'object') return one.kind === 'unknown' ? { ...one, error: undefined } : one;
    const settings = ['$schema', 'additionalProperties'].map((key): [string, Member] => [
      key,
      { key: one.node, value: rest },
    ]);
    return { ...one, members: new Map([...one.members, ...settings]) };
  };
  const inputSchema = { key: body.members.get(schemaKey)?.key ?? node, value: open(schema) };
  const entry = (known: Value): Value => ({
    ...objectOf(fields.node, {
      name: { key: node, value: known },
      description: body.members.get('description'),
      inputSchema,
    }),
    rest,
  });
  return {
    library: undefined,
    node,
    name: name?.value,
    entry,
    value,
    doubt: 'everything',
  };
}

function formatOf({ fields, envelope, schema, schemaKey = '' }: Candidate, { isForGemini }: Usage): Format {
  if (envelope === 'function') return openaiChat;
  if (envelope === 'toolSpec' || (schemaKey === 'inputSchema' && writtenMember(schema, 'json')))
    return bedrock;
  if (schemaKey === 'inputSchema' || fields.type?.library === 'mcp') return mcp;
  if (schemaKey === 'input_schema') return anthropic;
  if (stringIn(writtenMember(fields, 'type')) === 'function') return openaiResponses;
  const isDeclaration = fields.type?.name === 'FunctionDeclaration';
  const isInDialect =
    stringIn(writtenMember(schema, 'type')) === 'OBJECT' || /^parameters_?json/i.test(schemaKey);
  return isForGemini || isDeclaration || isInDialect ? geminiDeclarations : openaiFunctions;
}

function schemaKeyIn(
  format: Format,
  fields: Fields,
  { envelope, schema, schemaKey = '' }: Candidate,
): string {
  if (format === mcp) return 'inputSchema';
  // Google's SDK moves a schema that declares its draft to another field.
  if (format === geminiDeclarations && writtenMember(schema, '$schema')) return 'parametersJsonSchema';
  return envelope || own(fields, schemaKey) ? schemaKey : 'parameters';
}

/** Removes the fields that the format does not have, except those that are clearly mistakes in that format. */
function takeOwnFields(members: Map<string, Member>, fields: Fields, { isSent }: Usage): [string, Member][] {
  const isMistake = (key: string, value: Value): boolean =>
    ['scalar', 'array', 'object'].includes(value.kind) &&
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
