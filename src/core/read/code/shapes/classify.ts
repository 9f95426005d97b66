import { alternativesOf, stringIn, writtenMember, type Value } from '../../../code/interpret/value.js';
import { programOf } from '../../../code/syntax/query.js';
import { words } from '../../../model/text.js';
import { OWN_SCHEMA_KEYS, type Candidate } from './candidates.js';

/** Keys of an agent, a workflow or a tool call, which may also have a name and a schema. */
const NON_TOOL_KEYS = words('steps nodes jobs instructions tools model arguments call_id');
/** Keys that are common in objects other than tools. */
const WEAK_SCHEMA_KEYS = words('params args shape');

/**
 * Whether a candidate is a tool with a literal JSON Schema. `isWrapped` means that other code may add missing fields.
 * `isSent` means that it is in a request.
 */
export function isLiteralTool(candidate: Candidate, isWrapped: boolean, isSent: boolean): boolean {
  const { fields, owner, envelope, name, description, schemaKey = '' } = candidate;
  const [given] = candidate.schema ? alternativesOf(candidate.schema) : [];
  const schema =
    writtenMember(given, 'json') ?? (given?.kind === 'native' ? given.asData?.() : undefined) ?? given;
  if (
    isOtherThing(candidate) ||
    WEAK_SCHEMA_KEYS.includes(schemaKey) ||
    !(name ?? envelope ?? owner?.isAboutTools)
  )
    return false;

  // Adapters build the same shapes from their arguments.
  const properties = writtenMember(schema, 'properties');
  const hasParameters = properties?.kind === 'object' && properties.members.size > 0;
  const isDescribedHere =
    (!name || fields.type !== undefined || owner?.isAboutTools) && stringIn(description);
  if (!hasParameters && !isWrittenHere(name?.value) && !isDescribedHere) return false;

  const isTyped = stringIn(writtenMember(fields, 'type')) === 'function';
  const isOfSdk = fields.type !== undefined;
  const hasEnvelope =
    isTyped || envelope === 'toolSpec' || (envelope !== undefined && (owner !== undefined || isOfSdk));
  if (!schema)
    return (
      description !== undefined &&
      (fields.type?.name === 'FunctionDeclaration' || (envelope !== undefined && hasEnvelope))
    );
  if (schema.kind !== 'object' && schema.kind !== 'array' && schema.kind !== 'scalar') return false;
  const isMarked = OWN_SCHEMA_KEYS.includes(schemaKey);
  if (!isMarked && schemaKey !== 'parameters' && !owner?.isAboutTools) return false;
  const type = stringIn(writtenMember(schema, 'type'))?.toLowerCase();
  // Bare functions with the type "dict" are a separate dialect, which is used in prompts for open models.
  if (type === 'dict') return isMarked || hasEnvelope || isSent;
  if (type === 'object') return true;
  const isSurelyTool = (isMarked || hasEnvelope) && description !== undefined;
  if (type !== undefined && isSurelyTool && (hasParameters || !isWrapped)) return true;

  // Below, the schema is either invalid or in a dialect that other code converts to JSON Schema.
  if (isWrapped || isFromLibrary(schema)) return false;
  if (hasEnvelope) {
    if (schema.kind !== 'object') return false;
    const takesNothing = schema.members.size === 0 && !schema.rest;
    return isSent || ((hasParameters || takesNothing) && description !== undefined);
  }
  return isMarked ? isSent || hasParameters || isOfSdk : isSent && hasParameters;
}

/** Whether a candidate is a tool whose schema other code converts to JSON Schema. */
export function isConvertedTool(candidate: Candidate): boolean {
  const { fields, owner, envelope, name, description, schema, schemaKey = '' } = candidate;
  if (isOtherThing(candidate)) return false;
  const isNamed = isWrittenHere(name?.value);
  const isClass = owner?.node.kind === 'class';
  // Adapters only forward the name, the description and the schema that they receive.
  if (name && !isNamed && !(isClass && isWrittenHere(description))) return false;
  // A base class may have a schema, and leave the rest to its subclasses.
  if (isClass && !isNamed && !description) return false;
  const hasHandler = [...fields.members].some(
    ([key, { value }]) => value.kind === 'function' || ['execute', 'handler', 'func'].includes(key),
  );
  if (owner?.isAboutTools) {
    if (schema) return isNamed || isWrittenHere(description) || isFromLibrary(schema);
    if (hasHandler && stringIn(description) !== undefined) return true;
    return isNamed && description !== undefined && (isClass || fields.members.has('properties'));
  }
  if (!schema || !description || isClass) return false;

  const isMarked = envelope !== undefined || OWN_SCHEMA_KEYS.includes(schemaKey);
  if (owner) return isNamed && (isMarked || (hasHandler && schemaKey === 'parameters'));
  const speaksOfTools = isMarked || /tool/i.test(programOf(fields.node).path + programOf(fields.node).text);
  if (isFromLibrary(schema))
    return (
      speaksOfTools &&
      (isNamed || (isMarked && isWrittenHere(description)) || (schemaKey === 'parameters' && hasHandler))
    );
  const isEmpty = schema.kind === 'object' && schema.members.size === 0 && !schema.rest;
  if (isEmpty) return isNamed && hasHandler && speaksOfTools;
  const isTyped = stringIn(writtenMember(fields, 'type')) === 'function' && schema.kind === 'unknown';
  const isLikely = hasHandler || isTyped || isInDialect(schema);
  return (
    isNamed &&
    !isPassedIn(schema) &&
    (isMarked || (isLikely && ['parameters', 'args_schema'].includes(schemaKey)))
  );
}

/** Whether a name or a description is literal text, even if parts of it are only known at run time. */
function isWrittenHere(value: Value | undefined): boolean {
  if (value?.kind === 'choice') return alternativesOf(value).some(isWrittenHere);
  if (value?.kind === 'unknown')
    return !value.isArgument && (value.node.kind === 'template' || value.origin !== undefined);
  return Boolean(stringIn(value));
}

function isPassedIn(value: Value): boolean {
  return value.kind === 'unknown' && value.isArgument === true;
}

/** Whether a value is a schema library's object, a model class, or a map of such parameters. */
function isFromLibrary(schema: Value, depth = 0): boolean {
  return alternativesOf(schema).some((one) => {
    if (one.kind === 'unknown') return /zod|valibot|typebox|arktype|effect|pydantic/i.test(one.reason);
    if (one.kind === 'object')
      return depth === 0 && [...one.members.values()].some(({ value }) => isFromLibrary(value, 1));
    return (one.kind === 'native' && one.data !== undefined) || one.kind === 'class';
  });
}

/** A bare map of parameters, or a schema of the type "dict". Other code converts it to JSON Schema. */
function isInDialect(schema: Value): boolean {
  if (stringIn(writtenMember(schema, 'type')) === 'dict') return true;
  const parameters = schema.kind === 'object' ? [...schema.members.values()] : [];
  return parameters.length > 0 && parameters.every(({ value }) => stringIn(writtenMember(value, 'type')));
}

function isOtherThing({ fields, body, owner }: Candidate): boolean {
  return (
    !owner?.isAboutTools && NON_TOOL_KEYS.some((key) => fields.members.has(key) || body.members.has(key))
  );
}
