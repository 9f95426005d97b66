import { append } from '../model/collections.js';
import { toPointer } from '../model/json/path.js';
import { toJsonText } from '../model/json/text.js';
import type { Edit } from '../model/edit.js';
import type { Step } from './resolve-edits.js';
import type { AliasMap } from './alias-map.js';

export interface ResolvedFix {
  index: number;
  edits: readonly Edit[];
  /** One for each edit. */
  steps: Step[];
}

/** Fixes that must be applied together, because they edit the same text through YAML aliases. Usually just one. */
export interface FixGroup {
  indexes: number[];
  edits: Edit[];
  /** Each change to the text once. */
  steps: Step[];
  /** False if shared text would also change in a place that no fix asked for. */
  isRequestedForEveryUse: boolean;
}

export function formGroups(fixes: readonly ResolvedFix[], aliases: AliasMap): FixGroup[] {
  const sharedSteps = ({ steps }: ResolvedFix): string[] =>
    steps.filter((step) => aliases.countPlaces(step) > 1).map(identify);
  const askers = new Map<string, ResolvedFix[]>();
  for (const fix of fixes) for (const id of sharedSteps(fix)) append(askers, id, fix);

  const taken = new Set<ResolvedFix>();
  return fixes.flatMap((fix) => {
    if (taken.has(fix)) return [];
    const group = new Set([fix]);
    for (const member of group) {
      taken.add(member);
      for (const id of sharedSteps(member)) {
        for (const other of askers.get(id) ?? []) group.add(other);
        askers.delete(id);
      }
    }
    return [combine([...group], aliases)];
  });
}

function combine(group: readonly ResolvedFix[], aliases: AliasMap): FixGroup {
  const asked = new Map<string, { step: Step; places: Map<string, Edit> }>();
  for (const { edits, steps } of group) {
    steps.forEach((step, i) => {
      const [id, edit] = [identify(step), edits[i]];
      const entry = asked.get(id) ?? { step, places: new Map<string, Edit>() };
      asked.set(id, entry);
      if (edit) entry.places.set(toPointer(edit.path), edit);
    });
  }
  const entries = [...asked.values()];
  return {
    indexes: group.map(({ index }) => index),
    edits: entries.flatMap(({ places }) => [...places.values()]),
    steps: entries.map(({ step }) => step),
    isRequestedForEveryUse: entries.every(({ step, places }) => places.size >= aliases.countPlaces(step)),
  };
}

/** The same for two steps that make the same change to the same text. */
function identify(step: Step): string {
  return JSON.stringify([
    step.op,
    'member' in step && step.member.start,
    'node' in step && step.node.start,
    'name' in step && step.name,
    'value' in step && toJsonText(step.value, ''),
    'except' in step && step.except,
  ]);
}
