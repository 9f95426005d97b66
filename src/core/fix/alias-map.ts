import type { Json } from '../model/json/value.js';
import { resolveAlias, withMerged, type Member, type Outline } from '../documents/outline.js';
import { findCandidateLists } from '../read/containers.js';
import { findNested } from '../read/nested/search.js';
import type { Layout } from './layout.js';
import type { Step } from './resolve-edits.js';

/** Counts how many places in a YAML file's values use a piece of its text, through aliases and merge keys. */
export class AliasMap {
  /** Top-level members before the list of tools that only define anchors. They do not count as uses. */
  readonly stores: { document: number; member: Member }[];
  private readonly uses = new Map<Outline | Member, number>();

  constructor(layout: Layout, documents: Json[]) {
    const hasAliases = layout.syntax === 'yaml' && containsAlias(layout.root);
    this.stores = hasAliases ? findStores(layout, documents) : [];
    if (hasAliases) this.visit(layout.root, new Set(this.stores.map(({ member }) => member)));
  }

  /** How many places a step changes. */
  countPlaces(step: Step): number {
    const pieces = [...('member' in step ? [step.member] : []), ...('node' in step ? [step.node] : [])];
    // Aliases would lose their anchor.
    if (step.op === 'remove') pieces.push(step.member.value);
    return Math.max(...pieces.map((piece) => this.uses.get(piece) ?? 1));
  }

  private visit(node: Outline, skipped: ReadonlySet<Member>): void {
    const names = new Set<string>();
    for (const holder of node.kind === 'mapping' ? withMerged(node) : [node]) {
      this.count(holder);
      for (const member of holder.members) {
        const isOverridden = member.key !== undefined && names.has(member.name);
        if (member.isMerge || isOverridden || skipped.has(member)) continue;
        names.add(member.name);
        this.count(member);
        this.visit(resolveAlias(member.value), skipped);
      }
    }
  }

  private count(piece: Outline | Member): void {
    this.uses.set(piece, (this.uses.get(piece) ?? 0) + 1);
  }
}

function containsAlias({ kind, members }: Outline): boolean {
  return kind === 'alias' || members.some(({ value }) => containsAlias(value));
}

function findStores(layout: Layout, documents: Json[]): AliasMap['stores'] {
  return layout.root.members.flatMap(({ value: { members } }, document) => {
    const values = documents.slice(document, document + 1);
    const atTop = findCandidateLists(values).filter(({ path }) => path.length > 1);
    const lists = atTop.length > 0 ? atTop : findNested(values, []);
    const listKeys = lists.map(({ path }) => path[1]);
    const firstList = members.findIndex(({ name }) => listKeys.includes(name));
    const before = members.slice(0, Math.max(0, firstList));
    return before
      .filter((member) => layout.slice(member).includes('&'))
      .map((member) => ({ document, member }));
  });
}
