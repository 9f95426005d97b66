import type { Arguments, Value } from '../../code/interpret/value.js';
import { literalText } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import type { Registration } from '../../libraries/registrations.js';
import { SCHEMA_KEYS } from './shapes/candidates.js';

/**
 * Where a tool's author named it. The calls and objects that a project's wrappers make are the same for every tool,
 * so the place is sought outside them. `source` is the first object that had the tool's name or description.
 */
export function placeOf(registration: Registration, name: Value, source: Node | undefined): Node {
  const { callers, node, isNamedByKey = registration.name === undefined } = registration;
  const call = callers.find((args) => argumentsOf(args).includes(name))?.node ?? node;
  const { parent } = name.node;
  // A tool that is defined on its own stays there, however many agents' maps have it.
  const isMapKey =
    parent?.kind === 'property' && parent.key === name.node && (!isNamedByKey || contains(parent, node));
  // As in `define('name', description, schema)`, whose result is registered later.
  const isDefinedByCall =
    name.node.kind === 'literal' &&
    parent?.kind === 'call' &&
    parent.args[0] === name.node &&
    parent.args.length > 2;
  if (
    parent?.kind === 'function' ||
    isMapKey ||
    isDefinedByCall ||
    (name.node.kind === 'literal' && contains(call, name.node))
  )
    return name.node;

  const title = name.node.kind === 'literal' ? undefined : callers.flatMap(writtenTitle).at(-1);
  if (title) return title;
  if (contains(call, name.node)) return name.node;
  return source ?? (call.kind === 'call' ? (call.args[0] ?? call) : call);
}

function argumentsOf({ values, keywords }: Arguments): Value[] {
  return [...values, ...[...(keywords?.members.values() ?? [])].map(({ value }) => value)];
}

/** What a wrapper may make a name of, in an object that is written into its call. */
function writtenTitle({ node, values }: Arguments): Node[] {
  return values
    .flatMap((value) => (value.kind === 'object' && value.node.parent === node ? value : []))
    .filter(
      ({ members }) =>
        !members.has('version') && [...SCHEMA_KEYS, 'description', 'summary'].some((key) => members.has(key)),
    )
    .flatMap(({ members }) => ['name', 'id', 'title'].flatMap((key) => members.get(key) ?? []))
    .flatMap(({ key, value }) =>
      literalText(value.node) !== undefined && contains(node, value.node) ? key : [],
    );
}

function contains(outer: Node, inner: Node): boolean {
  return inner.program === outer.program && inner.start >= outer.start && inner.end <= outer.end;
}
