import { isSelf } from '../../documents/code/values/origins.js';
import { memberIn, stringIn, type Value } from '../../documents/code/values/value.js';
import { words } from '../../model/text.js';
import { isAboutTools, sdkOf } from './candidates.js';
import { OWN_SCHEMA_KEYS, type Outline } from './outline.js';
import { isBuilt, isPassedIn, isWrittenHere } from './provenance.js';

/** Keys of an agent, a workflow or a tool call, which may well have a name and a schema too. */
const OF_OTHER_THINGS = words('steps nodes jobs instructions tools model arguments call_id');

/**
 * Whether a candidate is a tool whose schema is written out. `isWrapped` says that other code completes it, which
 * may add anything that it lacks. `isSent` says that it stands in a request.
 */
export function isLiteralTool(outline: Outline, isWrapped: boolean, isSent: boolean): boolean {
  const { fields, owner, envelope, name, description, schemaKey = '' } = outline;
  const schema = memberIn(outline.schema, 'json') ?? outline.schema;
  if (isOtherThing(outline) || !(name ?? envelope ?? isAboutTools(owner))) return false;

  // Adapters fill the same shapes from variables.
  const properties = memberIn(schema, 'properties');
  const hasParameters = properties?.kind === 'object' && properties.members.size > 0;
  const isOwnName = !name || (name.value.node.kind === 'member' && isSelf(name.value.node.object));
  if (!hasParameters && !isWrittenHere(name?.value) && !(isOwnName && stringIn(description))) return false;

  const isTyped = stringIn(memberIn(fields, 'type')) === 'function';
  const hasEnvelope = isTyped || envelope === 'toolSpec' || (envelope !== undefined && owner !== undefined);
  if (!schema) {
    const isDeclared = sdkOf(owner) === 'google' || (envelope !== undefined && hasEnvelope);
    return isDeclared && description !== undefined;
  }
  if (schema.kind === 'unknown') return false;
  const isMarked = OWN_SCHEMA_KEYS.includes(schemaKey);
  if (!isMarked && schemaKey !== 'parameters' && !isAboutTools(owner)) return false;
  const type = stringIn(memberIn(schema, 'type'))?.toLowerCase();
  // Bare functions with the type "dict" are a dialect of their own, which open models take in their prompts.
  if (type === 'dict') return isMarked || hasEnvelope || isSent;
  if (type === 'object') return true;
  const isSurelyTool = (isMarked || hasEnvelope) && description !== undefined;
  if (type !== undefined && isSurelyTool && (hasParameters || !isWrapped)) return true;

  // From here on the schema is broken, or in a dialect that other code turns into one.
  if (isWrapped || isBuilt(schema.node)) return false;
  if (hasEnvelope) {
    if (schema.kind !== 'object') return false;
    const takesNothing = schema.members.size === 0 && !schema.rest;
    return isSent || ((hasParameters || takesNothing) && description !== undefined);
  }
  return isMarked ? isSent || hasParameters || sdkOf(owner) !== undefined : isSent && hasParameters;
}

/** Whether a candidate that is no literal tool is a tool all the same, with a schema that a library builds. */
export function isBuiltTool(outline: Outline): boolean {
  const { fields, owner, envelope, name, description, schema, schemaKey = '' } = outline;
  if (isOtherThing(outline)) return false;
  const isNamed = isWrittenHere(name?.value);
  // Adapters pass on a name, a description and a schema that they were given.
  if (name && !isNamed) return false;
  // A base class may have a schema, and leave the rest to its subclasses.
  if (owner?.kind === 'class' && !isNamed && !description) return false;
  const hasHandler = ['execute', 'handler', 'func'].some((key) => fields.members.has(key));
  if (owner && isAboutTools(owner)) {
    if (schema) return isNamed || isWrittenHere(description) || (isBuilt(schema.node) && !isPassedIn(schema));
    if (hasHandler && stringIn(description) !== undefined) return true;
    return (
      isNamed && description !== undefined && (owner.kind === 'class' || fields.members.has('properties'))
    );
  }
  if (!schema || !description || owner?.kind === 'class') return false;

  const isMarked = envelope !== undefined || OWN_SCHEMA_KEYS.includes(schemaKey);
  if (owner) return isNamed && (isMarked || (hasHandler && schemaKey === 'parameters'));
  if (isBuilt(schema.node)) return isNamed || (schemaKey !== 'schema' && isWrittenHere(description));
  const isTyped = stringIn(memberIn(fields, 'type')) === 'function' && schema.kind === 'unknown';
  const isLikely = hasHandler || isTyped || isInDialect(schema);
  return (
    isNamed &&
    !isPassedIn(schema) &&
    (isMarked || (isLikely && ['parameters', 'args_schema'].includes(schemaKey)))
  );
}

/** A bare map of parameters, or a schema of the type "dict". Other code makes JSON Schema of it. */
function isInDialect(schema: Value): boolean {
  if (stringIn(memberIn(schema, 'type')) === 'dict') return true;
  const parameters = schema.kind === 'object' ? [...schema.members.values()] : [];
  return parameters.length > 0 && parameters.every(({ value }) => stringIn(memberIn(value, 'type')));
}

function isOtherThing({ fields, body, owner }: Outline): boolean {
  return (
    !isAboutTools(owner) && OF_OTHER_THINGS.some((key) => fields.members.has(key) || body.members.has(key))
  );
}
