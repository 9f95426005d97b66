import { argumentValues, type Arguments, type Value } from '../../code/interpret/value.js';
import { literalText } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import type { Registration } from '../../libraries/registrations.js';
import { SCHEMA_KEYS } from './shapes/candidates.js';

/**
 * The location where the author named a tool. A project's wrappers create the same calls and objects for every tool, so
 * the search skips them. `source` is the first object that contained the tool's name or description.
 */
export function placeOf(registration: Registration, name: Value, source: Node | undefined): Node {
  const { callers, node, isNamedByKey = registration.name === undefined } = registration;
  const call = callers.find((args) => argumentValues(args).includes(name))?.node ?? node;
  const { parent } = name.node;
  // A tool that is defined separately keeps that location, even if agents list it in their maps.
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

/** A string in the wrapper's literal argument, from which the wrapper may derive the name. */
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
