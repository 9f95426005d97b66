import { chainOf, childrenOf, definitionOf, enclosing, importOf } from '../../documents/code/syntax/query.js';
import type { Node } from '../../documents/code/syntax/tree.js';
import { isSelf } from '../../documents/code/values/origins.js';
import { memberIn, stringIn, type Value } from '../../documents/code/values/value.js';
import { words } from '../../model/text.js';
import { isAboutTools, sdkOf } from './candidates.js';
import { OWN_SCHEMA_KEYS, type Outline } from './outline.js';

/** Keys of an agent, a workflow or a tool call, which may well have a name and a schema too. */
const OF_OTHER_THINGS = words('steps nodes jobs instructions tools model arguments call_id');

const SCHEMA_LIBRARY = /zod|valibot|typebox|arktype/;
const SCHEMA_BUILDER = /^(z|zod|model_json_schema|zodToJsonSchema|toJSONSchema)$/;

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
  if (!hasParameters && stringIn(name?.value) === undefined && stringIn(description) === undefined)
    return false;

  if (!schema) return description !== undefined && (envelope !== undefined || sdkOf(owner) !== undefined);
  if (schema.kind === 'unknown') return false;
  const isMarked = OWN_SCHEMA_KEYS.includes(schemaKey);
  if (!isMarked && schemaKey !== 'parameters' && !isAboutTools(owner)) return false;
  if (/^(object|dict)$/i.test(stringIn(memberIn(schema, 'type')) ?? '')) return true;

  // From here on the schema is broken, or in a dialect that other code turns into one.
  if (isWrapped || isBuilt(schema.node)) return false;
  const hasEnvelope = envelope !== undefined || stringIn(memberIn(fields, 'type')) === 'function';
  if (hasEnvelope) return schema.kind === 'object' && (description !== undefined || isSent);
  return isMarked ? isSent || hasParameters || sdkOf(owner) !== undefined : isSent && hasParameters;
}

/** Whether a candidate that is no literal tool is a tool all the same, with a schema that a library builds. */
export function isBuiltTool(outline: Outline): boolean {
  const { fields, owner, envelope, name, description, schema, schemaKey = '' } = outline;
  const isNamed = stringIn(name?.value) !== undefined;
  if (isOtherThing(outline)) return false;
  if (!schema) return isNamed && description !== undefined && owner?.kind === 'class' && isAboutTools(owner);
  if (isPassedIn(schema)) return false;
  if (owner)
    return isAboutTools(owner) && (isNamed || stringIn(description) !== undefined || isBuilt(schema.node));
  if (!description) return false;
  if (isBuilt(schema.node)) return name !== undefined || schemaKey !== 'schema';
  const hasHandler = ['execute', 'handler'].some((key) => fields.members.has(key));
  return (
    isNamed &&
    (envelope !== undefined ||
      OWN_SCHEMA_KEYS.includes(schemaKey) ||
      (hasHandler && schemaKey === 'parameters'))
  );
}

function isOtherThing({ fields, body, owner }: Outline): boolean {
  return (
    !isAboutTools(owner) && OF_OTHER_THINGS.some((key) => fields.members.has(key) || body.members.has(key))
  );
}

/** Whether Zod, Pydantic or their like have a hand in an expression. */
function isBuilt(node: Node, seen = new Set<Node>()): boolean {
  if (seen.has(node) || node.kind === 'function') return false;
  seen.add(node);
  if (node.kind === 'member' && SCHEMA_BUILDER.test(chainOf(node).at(-1) ?? '')) return true;
  if (node.kind !== 'name') return childrenOf(node).some((child) => isBuilt(child, seen));
  if (SCHEMA_BUILDER.test(node.name) || SCHEMA_LIBRARY.test(importOf(node)?.module ?? '')) return true;
  const definition = definitionOf(node);
  return definition !== undefined && definition.kind !== 'class' && isBuilt(definition, seen);
}

/** Whether a schema comes from the caller, as in code that adapts any tool. */
function isPassedIn({ kind, node }: Value): boolean {
  return kind === 'unknown' && comesFromCaller(node, new Set());
}

function comesFromCaller(node: Node | undefined, seen: Set<Node>): boolean {
  if (!node || seen.has(node)) return false;
  seen.add(node);
  if (node.kind === 'member') return comesFromCaller(node.object, seen);
  if (node.kind !== 'name')
    return !isBuilt(node) && childrenOf(node).some((child) => comesFromCaller(child, seen));
  if (isSelf(node)) return true;
  const isLocal = node.binding?.writes.some((write) => enclosing(write, 'function')) ?? false;
  const definition = definitionOf(node);
  return isLocal && (!definition || comesFromCaller(definition, seen));
}
