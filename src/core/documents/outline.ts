import type { Span } from '../model/source-file.js';

/** Where a value is written, without its YAML anchor and tag. A value that is left empty has no length. */
export interface Outline extends Span {
  kind: 'scalar' | 'alias' | 'mapping' | 'list';
  members: Member[];
  /** Delimited by indentation, not by brackets and commas. */
  isBlock?: boolean;
  /** For an alias, the value that it refers to. */
  anchored?: Outline;
}

/** A key with its value, or an item without its dash. */
export interface Member extends Span {
  name: string;
  key?: Span;
  value: Outline;
  parent: Outline;
  /** YAML's `<<`. */
  isMerge?: boolean;
}

export function resolveAlias(node: Outline): Outline {
  return node.anchored ?? node;
}

/** A mapping and those that it merges, directly or not, in order of precedence. */
export function withMerged(mapping: Outline): Set<Outline> {
  const found = new Set<Outline>();
  const waiting = [mapping];
  for (let next; (next = waiting.pop());) {
    if (found.has(next)) continue;
    found.add(next);
    for (const source of indexOf(next).sources.toReversed()) waiting.push(source);
  }
  return found;
}

/** One step along a path. A step through an alias or a merge key leads to the anchor. */
export function memberOf(node: Outline, step: string | number): Member | undefined {
  const parent = resolveAlias(node);
  if (parent.kind !== 'mapping') return parent.members[Number(step)];
  const written = (mapping: Outline): Member | undefined => indexOf(mapping).byName.get(String(step));
  return written(parent) ?? written([...withMerged(parent)].find(written) ?? parent);
}

interface Index {
  byName: Map<string, Member>;
  sources: Outline[];
}

const indexes = new WeakMap<Outline, Index>();

function indexOf(mapping: Outline): Index {
  let index = indexes.get(mapping);
  if (index) return index;
  indexes.set(mapping, (index = { byName: new Map(), sources: [] }));
  for (const member of mapping.members) {
    const merged = resolveAlias(member.value);
    if (!member.isMerge) index.byName.set(member.name, member);
    else if (merged.kind !== 'list') index.sources.push(merged);
    else for (const item of merged.members) index.sources.push(resolveAlias(item.value));
  }
  return index;
}
