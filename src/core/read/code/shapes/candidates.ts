import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  isNothing,
  objectOf,
  stringIn,
  unknown,
  writtenMember,
  type ClassValue,
  type Member,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { labelOf, lastWordOf, literalText } from '../../../code/syntax/query.js';
import type { Node } from '../../../code/syntax/tree.js';
import { words } from '../../../model/text.js';
import type { ProgramEnvironment, UnknownCall } from '../environment.js';

/** Keys that are almost only used for tools. */
export const OWN_SCHEMA_KEYS = words(
  'input_schema inputSchema parametersJsonSchema parameters_json_schema params_json_schema',
);
export const SCHEMA_KEYS = [
  ...OWN_SCHEMA_KEYS,
  ...words('parameters args_schema argsSchema argsShape schema inputs params args shape'),
];
const NAME_KEYS = words('name toolName tool_name');
export const ENVELOPES = ['function', 'toolSpec'] as const;

/** The values under a tool's schema keys, inside its envelope if it has one. */
export function schemasIn(tool: Value): Value[] {
  const [body = tool] = ENVELOPES.flatMap((key) => writtenMember(tool, key) ?? []);
  return SCHEMA_KEYS.flatMap((key) => writtenMember(body, key) ?? []);
}

/** Named values that may be a tool by their shape: an object, a call's keywords, or an instance's fields. */
export interface Candidate {
  /** The value in the program. */
  value: Value;
  fields: ObjectValue;
  /** The unknown call or the class that receives the fields, and may transform them in any way. */
  owner?: { node: Node; isAboutTools: boolean } | undefined;
  /** The key under which the tool's fields are nested, if any. */
  envelope: (typeof ENVELOPES)[number] | undefined;
  body: ObjectValue;
  name: Member | undefined;
  /** Its name is its key in a map of tools, which other code converts to a list. */
  isInMap: boolean;
  description: Value | undefined;
  schemaKey: string | undefined;
  schema: Value | undefined;
}

/** Typical names of tool constructors in unsupported libraries. */
const TOOL_CONSTRUCTOR = /tool|Function(Declaration|Definition|Schema)$/i;
const TOOL_CLASS = /^BaseTool(?!kit|set)|Tool(Base|Class|Handler|Spec|Def|Definition|Interface)?$/;

/** All values with a description or a schema that the program has created, in order. */
export function candidatesIn({ objects, unknownCalls, interpreter, files }: ProgramEnvironment): Candidate[] {
  const callOf = new Map<Value, UnknownCall>();
  const keywords: ObjectValue[] = [];
  for (const call of unknownCalls) {
    const { values, keywords: given, node } = call.args;
    // A variable may be passed to any function, but a literal in a call is meant for that call.
    const first = values.find(
      (value) => value.kind === 'object' && (value.node.parent === node || makesTool(call)),
    );
    if (given && !given.members.has('raw')) keywords.push(given);
    for (const value of [first, given]) if (value && !callOf.has(value)) callOf.set(value, call);
  }
  const byResult = new Map(keywords.map((given) => [callOf.get(given)?.result as Value, given]));

  const modules = [...files].flatMap((path) => toolModuleAt(path, interpreter) ?? []);

  return [...objects, ...keywords, ...modules].flatMap((object) => {
    const fields = object.class ? fieldsOf(object, interpreter) : object;
    const nested = (key: string): ObjectValue | undefined => {
      const value = writtenMember(fields, key);
      return value?.kind === 'object' ? value : value && byResult.get(value);
    };
    const envelope = ENVELOPES.find(nested);
    const body = (envelope && nested(envelope)) ?? fields;
    const schemaKey = SCHEMA_KEYS.find((key) => !isNothing(writtenMember(body, key)));
    const description = writtenMember(body, 'description');
    if (object.isMap || (schemaKey === undefined && description === undefined)) return [];

    const call = callOf.get(object);
    const owner = object.class
      ? { node: object.class.node, isAboutTools: isToolClass(object.class) }
      : call && { node: call.args.node, isAboutTools: makesTool(call) };
    const ownName = nameIn(body) ?? (call && owner?.isAboutTools ? givenName(call, fields) : undefined);
    const keyInMap = ownName || owner ? undefined : keyInMapOfTools(object);
    const schema = schemaKey === undefined ? undefined : writtenMember(body, schemaKey);
    const name = ownName ?? keyInMap;
    return {
      value: call?.result ?? object,
      fields,
      owner,
      envelope,
      body,
      name,
      isInMap: keyInMap !== undefined,
      description,
      schemaKey,
      schema,
    };
  });
}

/** A file in a folder of tools whose exports are the parts of one tool, for a framework that loads the folder. */
function toolModuleAt(path: string, interpreter: Interpreter): ObjectValue | undefined {
  const module = /(?:^|\/)tools\//.test(path) ? interpreter.load(path) : undefined;
  if (!module || !SCHEMA_KEYS.some((key) => module.exports.has(key))) return undefined;
  const { root } = module.program;
  const exported = (key: string): Value | undefined => interpreter.exportOf(module, key, root);
  const metadata = exported('metadata');
  const parts = ['name', 'description', ...SCHEMA_KEYS].map(
    (key) => [key, exported(key) ?? writtenMember(metadata, key)] as const,
  );
  return objectOf(root, {
    ...Object.fromEntries(parts),
    handler: exported('default') ?? exported('handler'),
  });
}

function nameIn({ members }: ObjectValue): Member | undefined {
  const names = NAME_KEYS.flatMap((key) => members.get(key) ?? []);
  return names.find(({ value }) => stringIn(value) !== undefined) ?? names[0];
}

/** A name that is passed separately from the definition: `register("name", {…})`, or `create({ id })`. */
function givenName({ args }: UnknownCall, fields: ObjectValue): Member | undefined {
  const [first] = args.values;
  return first && stringIn(first) !== undefined
    ? { key: first.node, value: first }
    : fields.members.get('id');
}

/** As in `const TOOLS = { search: { description, inputSchema } }`. */
function keyInMapOfTools({ node: { parent: entry }, members }: ObjectValue): Member | undefined {
  if (entry?.kind !== 'property' || entry.parent?.kind !== 'object' || !members.has('description'))
    return undefined;
  const [key, name] = [entry.key, literalText(entry.key)];
  const isTool =
    name !== undefined &&
    (members.has('inputSchema') || /tools$|^tool_?(def|spec|reg)/i.test(labelOf(entry.parent) ?? ''));
  return isTool ? { key, value: { kind: 'scalar', node: key, value: name } } : undefined;
}

/** The name under which a callee is exported, regardless of its local alias. */
export function exportedName({ callee, args: { node } }: Pick<UnknownCall, 'callee' | 'args'>): string {
  const names =
    callee.kind === 'unknown' ? callee.origin?.names.filter((name) => name !== 'default') : undefined;
  const written =
    node.kind === 'call' && node.callee.kind === 'member' ? [lastWordOf(node.callee.object)] : [];
  const [last = '', before = ''] = (names?.length ? names : [...written, lastWordOf(node)]).toReversed();
  return /^from|^make$/.test(last) ? `${before}.${last}` : last;
}

function makesTool(call: UnknownCall): boolean {
  const { self } = call.args;
  if (self?.kind === 'object' && self.class && !self.base) return isToolClass(self.class);
  return TOOL_CONSTRUCTOR.test(exportedName(call));
}

function isToolClass({ node, bases }: ClassValue): boolean {
  const names = [node.name, ...node.bases].map((name) => (name && lastWordOf(name)) ?? '');
  return (
    names.some((name) => TOOL_CLASS.test(name)) ||
    bases.some((base) => base.kind === 'class' && isToolClass(base))
  );
}

/** An instance's fields and the results of its getters: `get_input_schema()` counts as `input_schema`. */
function fieldsOf(instance: ObjectValue, interpreter: Interpreter): ObjectValue {
  const fields = objectOf(instance.class?.node ?? instance.node);
  const declared = new Map<string, Member>(instance.members);
  const inherit = (type: Value | undefined): void => {
    if (type?.kind !== 'class') return;
    for (const [key, member] of type.attributes.members) if (!declared.has(key)) declared.set(key, member);
    type.bases.forEach(inherit);
  };
  inherit(instance.class);
  const fieldNamed = (key: string): string =>
    key.replace(/^get(?:_|([A-Z]))/, (_, initial?: string) => initial?.toLowerCase() ?? '');
  if (![...declared.keys()].some((key) => fieldNamed(key) === 'description')) return fields;

  for (const [key, member] of declared) {
    const name = fieldNamed(key);
    if (![...NAME_KEYS, 'description', ...SCHEMA_KEYS].includes(name) || fields.members.has(name)) continue;
    const read = (): Value => {
      const value = interpreter.get(instance, key, member.key);
      return value.kind === 'function' ? interpreter.call(value, { node: member.key, values: [] }) : value;
    };
    const value = interpreter.conditions.under(instance.born, [], () => interpreter.limited('entry', read));
    fields.members.set(name, { ...member, value: value ?? unknown(member.key) });
  }
  return { ...fields, born: instance.born };
}
