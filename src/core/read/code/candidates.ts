import {
  chainOf,
  definitionOf,
  enclosing,
  importOf,
  propertyOf,
  returnedBy,
  textOf,
} from '../../documents/code/syntax/query.js';
import type { Call, ClassNode, Node, Property } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { GOOGLE_MODULE } from '../../documents/code/values/gemini-sdk.js';
import { isSelf } from '../../documents/code/values/origins.js';
import type { ObjectValue, Value } from '../../documents/code/values/value.js';

/** Named values that may be a tool: an object, the keyword arguments of a call, or the fields of a class. */
export interface Candidate {
  fields: ObjectValue;
  /** The call or class that they are given to, and that makes of them what it will. */
  owner?: Call | ClassNode | undefined;
}

const SDK_MODULES = {
  mcp: /^mcp(_types|\.types)?$/,
  provider: /^(anthropic|openai|litellm)(\.types|$)/,
  google: GOOGLE_MODULE,
};
const TOOL_CLASS = /^BaseTool(?!kit|set)|Tool(Base|Class|Handler|Spec|Def|Definition|Interface)?$/;
const LIST_METHODS = ['push', 'unshift', 'append', 'insert', 'concat'];

/** Every candidate of a file, by the node that stands for it where it is used. */
export function candidatesIn(evaluator: Evaluator): Map<Node, Candidate> {
  const candidates = new Map<Node, Candidate>();
  const { nodes } = evaluator.program;
  for (const node of nodes) {
    if (node.kind === 'class') candidates.set(node, { fields: fieldsOf(node, evaluator), owner: node });
    if (node.kind !== 'object' && node.kind !== 'call' && node.kind !== 'binary') continue;
    const value = evaluator.valueOf(node);
    if (value.kind === 'object') candidates.set(value.node, { fields: value });
    else if (node.kind === 'call' && node.keywords.length > 0)
      candidates.set(node, { fields: evaluator.objectOf(node, node.keywords), owner: node });
  }
  for (const call of nodes) {
    if (call.kind !== 'call' || candidates.has(call) || evaluator.valueOf(call).kind !== 'unknown') continue;
    if (LIST_METHODS.includes(chainOf(call.callee).at(-1) ?? '')) continue;
    // Anything may be handed a variable, but a literal that is written into a call is written for it.
    const given = call.args.filter((argument) => argument.kind === 'object' || isAboutTools(call));
    const candidate = given
      .map((argument) => candidates.get(evaluator.valueOf(argument).node))
      .find((one) => one && !one.owner);
    if (!candidate) continue;
    candidate.owner = call;
    candidates.set(call, candidate);
  }
  return candidates;
}

/** The candidate that a value is, also where that is a call and so has no known value. */
export function candidateFor(
  { node }: Value,
  candidates: ReadonlyMap<Node, Candidate>,
): Candidate | undefined {
  return candidates.get(node.kind === 'name' ? (definitionOf(node) ?? node) : node);
}

/** A class's fields, those that its constructor sets, and what its getters return. */
function fieldsOf(node: ClassNode, evaluator: Evaluator): ObjectValue {
  const field = (name: Node | undefined, value: Node | undefined): Property[] => {
    if (!name || !value) return [];
    const { start, end } = name;
    const key = fieldNamed((name.kind === 'name' ? name.name : textOf(name)) ?? '');
    return [{ kind: 'property', start, end, key: { kind: 'literal', start, end, value: key }, value }];
  };
  const members = node.body.flatMap((member) => {
    if (member.kind === 'assignment') return field(member.target, defaultIn(member.value));
    if (member.kind !== 'function') return [];
    if (!isConstructor(member)) return field(member.name, returnedBy(member));
    return member.body.flatMap((statement) =>
      statement.kind === 'assignment' && statement.target.kind === 'member' && isSelf(statement.target.object)
        ? field(statement.target.key, statement.value)
        : [],
    );
  });
  const fields = evaluator.objectOf(node, members);
  // Any other place that sets a field may have the last word.
  for (const [key, member] of fields.members) {
    const other = evaluator.origins
      .assignedTo(key)
      .find((value) => enclosing(value, 'class') === node && isSetLater(value));
    if (other) fields.members.set(key, { ...member, replacedBy: other });
  }
  return fields;
}

/** Whether a field's value is assigned anywhere but in the class's body or at the top of its constructor. */
function isSetLater({ parent: assignment }: Node): boolean {
  const holder = assignment?.parent;
  return holder?.kind !== 'class' && !(holder && isConstructor(holder));
}

function isConstructor(node: Node): boolean {
  return node.kind === 'function' && ['__init__', 'constructor'].includes(node.name?.name ?? '');
}

/** What a dataclass's `field(default_factory=lambda: …)` or Pydantic's `Field(default=…)` comes to. */
function defaultIn(value: Node | undefined): Node | undefined {
  if (value?.kind !== 'call' || !/^[fF]ield$/.test(chainOf(value).at(-1) ?? '')) return value;
  const factory = propertyOf(value, 'default_factory')?.value;
  return (factory?.kind === 'function' ? returnedBy(factory) : propertyOf(value, 'default')?.value) ?? value;
}

/** `get_input_schema` and `getInputSchema` stand for the fields that they return. */
function fieldNamed(name: string): string {
  return name.replace(/^get(?:_|([A-Z]))/, (_, initial?: string) => initial?.toLowerCase() ?? '');
}

/** Whether a call or a class says by its name that it makes a tool. */
export function isAboutTools(owner: Candidate['owner']): boolean {
  if (!owner) return false;
  if (owner.kind === 'class')
    return [owner.name, ...owner.bases].some((name) => name && TOOL_CLASS.test(chainOf(name).at(-1) ?? ''));
  const chain = chainOf(owner.callee);
  if (chain[0] === 'super') return isAboutTools(enclosing(owner, 'class'));
  const [last = '', before = ''] = chain.toReversed();
  return /tool|Function(Declaration|Definition|Schema)$|^zod\w*Function$/i.test(
    last.startsWith('from') ? before : last,
  );
}

/** The SDK whose own constructor of tools this is. Unlike a framework's, it sends what it is given. */
export function sdkOf(owner: Candidate['owner']): keyof typeof SDK_MODULES | undefined {
  if (owner?.kind !== 'call' || !/^(?=[A-Z])\w*(Tool|Function)/.test(chainOf(owner).at(-1) ?? ''))
    return undefined;
  const module = importOf(owner)?.module ?? '';
  return (['mcp', 'provider', 'google'] as const).find((sdk) => SDK_MODULES[sdk].test(module));
}
