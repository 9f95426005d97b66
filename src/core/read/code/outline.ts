import { chainOf, enclosing, textOf } from '../../documents/code/syntax/query.js';
import type { Node } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import {
  isNothing,
  memberIn,
  stringIn,
  type ObjectMember,
  type ObjectValue,
  type Value,
} from '../../documents/code/values/value.js';
import { words } from '../../model/text.js';
import { candidateFor, isAboutTools, type Candidate } from './candidates.js';

/** The parts of a candidate that would make it a tool, under whichever names its author or framework gives them. */
export interface Outline extends Candidate {
  /** The key under which the tool's own fields stand a level down, if they do. */
  envelope: 'function' | 'toolSpec' | undefined;
  body: ObjectValue;
  name: ObjectMember | undefined;
  /** Its name is its key in a map of tools, which other code makes a list of. */
  isInMap: boolean;
  description: Value | undefined;
  schemaKey: string | undefined;
  schema: Value | undefined;
}

/** Keys that hardly anything but a tool has. */
export const OWN_SCHEMA_KEYS = words(
  'input_schema inputSchema parametersJsonSchema parameters_json_schema params_json_schema',
);
export const SCHEMA_KEYS = [
  ...OWN_SCHEMA_KEYS,
  ...words('parameters args_schema argsSchema argsShape schema inputs'),
];
const NAME_KEYS = words('name toolName tool_name');

export function outlineOf(
  candidate: Candidate,
  candidates: ReadonlyMap<Node, Candidate>,
  evaluator: Evaluator,
): Outline {
  const { fields } = candidate;
  const nested = (key: string): ObjectValue | undefined => {
    const value = memberIn(fields, key);
    return value && candidateFor(value, candidates)?.fields;
  };
  const envelope = (['function', 'toolSpec'] as const).find(nested);
  const body = (envelope && nested(envelope)) ?? fields;
  const schemaKey = SCHEMA_KEYS.find((key) => !isNothing(memberIn(body, key)));
  const ownName =
    body.members.get(NAME_KEYS.find((key) => body.members.has(key)) ?? 'name') ??
    givenName(candidate, evaluator);
  const keyInMap = ownName ? undefined : keyInMapOfTools(candidate, evaluator);
  const schema = schemaKey === undefined ? undefined : memberIn(body, schemaKey);
  return {
    ...candidate,
    envelope,
    body,
    name: ownName ?? keyInMap,
    isInMap: keyInMap !== undefined,
    description: memberIn(body, 'description'),
    schemaKey,
    schema,
  };
}

/** A name that a framework takes apart from the rest: `registerTool("name", {…})`, or `createTool({ id })`. */
function givenName({ owner, fields }: Candidate, evaluator: Evaluator): ObjectMember | undefined {
  if (!isAboutTools(owner)) return undefined;
  const first = owner?.kind === 'call' && owner.args[0] ? evaluator.valueOf(owner.args[0]) : undefined;
  return first && stringIn(first) !== undefined
    ? { key: first.node, value: first }
    : fields.members.get('id');
}

/** As in `const TOOLS = { search: { description, inputSchema } }`. */
function keyInMapOfTools({ owner, fields }: Candidate, evaluator: Evaluator): ObjectMember | undefined {
  const { parent: entry } = fields.node;
  if (owner || entry?.kind !== 'property' || entry.parent?.kind !== 'object') return undefined;
  const isTool =
    fields.members.has('description') && /tools$|^tool_?(def|spec|reg)/i.test(labelOf(entry.parent) ?? '');
  return isTool ? { key: entry.key, value: evaluator.valueOf(entry.key) } : undefined;
}

/** What the code calls something that has no name of its own: the key, variable, function or class that holds it. */
export function labelOf(node: Node): string | undefined {
  if (node.kind === 'class') return node.name?.name;
  const { parent } = node;
  // A factory's tool goes by the factory's name.
  const factory = parent?.kind === 'return' ? enclosing(parent, 'function') : undefined;
  if (factory) return factory.name?.name ?? labelOf(factory);
  if (parent?.kind === 'property') return textOf(parent.key);
  return parent?.kind === 'assignment' ? chainOf(parent.target).at(-1) : undefined;
}
