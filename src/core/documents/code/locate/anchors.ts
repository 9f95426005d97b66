import { append } from '../../../model/collections.js';
import { chainOf, enclosing, propertyOf, textOf } from '../syntax/query.js';
import type { Call, Node, ObjectNode } from '../syntax/tree.js';
import type { CodeFile } from './codebase.js';
import type { Resolver } from './resolver.js';

/** Something that may be a tool, and the word or text that names it. */
export interface Anchor {
  name: Node;
  /** An object, a call, a function or a class. */
  owner: Node;
}

const NAME_KEY = /^(name|tool_?name|name_override|id|method)$/i;
const REGISTERS = /tool|register|define|command|action|^(add|super|__init__)$/i;

/**
 * All that a file names in one of the ways in which tools are named, by that name. Most of it is no tool.
 * Without a resolver, only names that are written in place count.
 */
export function anchorsIn({ program, language }: CodeFile, resolver?: Resolver): Map<string, Anchor[]> {
  const anchors = new Map<string, Anchor[]>();
  const add = (text: string | undefined, name: Node, owner: Node | undefined): void => {
    if (text !== undefined && owner) append(anchors, text, { name, owner });
  };
  // To follow a name may mean to parse another file, so that takes a reason.
  const read = (node: Node, isLikely: boolean): string | undefined =>
    isLikely && resolver ? resolver.stringOf(node) : textOf(node);

  for (const node of program.nodes) {
    if (node.kind === 'call' && node.args[0]) {
      const isLikely = REGISTERS.test(chainOf(node.callee).at(-1) ?? '');
      for (const name of node.args.slice(0, isLikely ? 2 : 1)) add(read(name, isLikely), name, node);
    } else if (node.kind === 'property') {
      const owner = node.parent as ObjectNode | Call;
      if (NAME_KEY.test(textOf(node.key) ?? '')) add(read(node.value, mayBeTool(owner)), node.value, owner);
      if (['object', 'call', 'name', 'member'].includes(node.value.kind))
        add(read(node.key, node.value.kind === 'object' || node.value.kind === 'call'), node.key, node.value);
    } else if (node.kind === 'assignment' && node.value) {
      const chain = chainOf(node.target);
      const isField = node.parent?.kind === 'class' || ['this', 'self'].includes(chain.at(-2) ?? '');
      if (isField && NAME_KEY.test(chain.at(-1) ?? ''))
        add(read(node.value, true), node.value, enclosing(node, 'class'));
      else if (node.value.kind === 'call' || node.value.kind === 'object')
        add(chain.at(-1), node.target, node.value);
    } else if (node.kind === 'function' && node.name) {
      const isGetter = node.parent?.kind === 'class' && /^(get_?)?name$/i.test(node.name.name);
      if (isGetter) add(read(node, true), node.name, node.parent);
      else if (language === 'python' || node.decorators.length > 0) add(node.name.name, node.name, node);
    } else if (node.kind === 'class' && node.name && node.decorators.length > 0) {
      add(node.name.name, node.name, node);
    }
  }
  return anchors;
}

function mayBeTool(owner: ObjectNode | Call): boolean {
  const call = owner.kind === 'call' ? owner : owner.parent;
  if (call?.kind === 'call' && REGISTERS.test(chainOf(call.callee).at(-1) ?? '')) return true;
  return ['description', 'inputSchema', 'input_schema', 'parameters', 'schema'].some((key) =>
    propertyOf(owner, key),
  );
}

/** What a text is the description of, for a tool whose name is only put together when the code runs. */
export function anchorAround(text: Node): Anchor | undefined {
  let part = text;
  while (part.parent?.kind === 'template' || part.parent?.kind === 'binary') part = part.parent;
  const isMember = part.parent?.kind === 'property' && /description/i.test(textOf(part.parent.key) ?? '');
  const owner = isMember ? part.parent?.parent : part.parent;
  if (owner?.kind === 'function') return owner.name && { name: owner.name, owner };
  if (owner?.kind !== 'call' && owner?.kind !== 'object') return undefined;
  const call = owner.kind === 'call' ? owner : owner.parent;
  const first = call?.kind === 'call' && call.args[0] !== owner ? call.args[0] : undefined;
  return { name: propertyOf(owner, 'name')?.value ?? first ?? part, owner };
}
