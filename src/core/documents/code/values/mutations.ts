import { append } from '../../../model/collections.js';
import { words } from '../../../model/text.js';
import { chainOf, importOf, textOf } from '../syntax/query.js';
import type { Call, Node, Program } from '../syntax/tree.js';
import type { Origins } from './origins.js';

/** A statement that may change an object or an array after it was written. */
export interface Mutation {
  by: Node;
  /** The member that it sets or removes. Undefined if that may be any. */
  key?: string | undefined;
}

const KEYED_METHODS = words('setdefault pop');
const METHODS = words('push unshift splice shift append extend insert remove update clear popitem');
const OBJECT_FUNCTIONS = /^(Object\.(assign|definePropert(y|ies))|Reflect\.(set|deleteProperty))$/;

/** What the file does to each of its objects and arrays, so that none is taken as it was first written. */
export function mutationsIn(program: Program, origins: Origins): Map<Node, Mutation[]> {
  const mutations = new Map<Node, Mutation[]>();
  const note = (changed: readonly Node[], by: Node, key?: string): void => {
    for (const node of changed) append(mutations, node, { by, key });
  };

  for (const node of program.nodes) {
    if (node.kind === 'assignment') {
      const { target } = node;
      if (target.kind === 'member') note(origins.of(target.object), node, textOf(target.key));
      if (node.isUpdate) note(origins.of(target), node);
    } else if (node.kind === 'call') {
      const { callee, args, keywords } = node;
      const method = callee.kind === 'member' ? (textOf(callee.key) ?? '') : '';
      if (callee.kind === 'member' && METHODS.includes(method)) note(origins.of(callee.object), node);
      if (callee.kind === 'member' && KEYED_METHODS.includes(method))
        note(origins.of(callee.object), node, textOf(args[0]));
      if (args[0] && OBJECT_FUNCTIONS.test(chainOf(callee).join('.'))) note(origins.of(args[0]), node);
      if (isCalledForEffect(node)) {
        const variables = [...args, ...keywords.map(({ value }) => value)].filter(
          ({ kind }) => kind === 'name' || kind === 'member',
        );
        note(
          variables.flatMap((variable) => origins.within(variable)),
          node,
        );
      }
    }
  }
  return mutations;
}

/** A function from another file whose result is dropped, as in `makeStrict(schema)`, may work on its arguments. */
function isCalledForEffect({ callee, parent }: Call): boolean {
  const isStatement = parent?.kind === 'block' || parent?.kind === 'function';
  const origin = importOf(callee);
  // A method of an imported object, as in `server.register(tool)`, takes its argument as it is.
  const isFunction = callee.kind === 'name' || (origin?.imported === '*' && chainOf(callee).length === 2);
  return isStatement && origin !== undefined && isFunction && !/print|log|dump/i.test(chainOf(callee).join());
}
