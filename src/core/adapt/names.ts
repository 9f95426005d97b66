import { unique } from '../model/collections.js';
import { fnv1a } from '../model/hash.js';
import { quote } from '../model/text.js';
import { nameFault } from '../rules/name-fault.js';
import { namePattern, type NameLimit } from '../targets/limits.js';
import type { Target } from '../targets/target.js';

export interface Renaming {
  name: string;
  message: string;
}

/**
 * New names for those that break a limit. Each ends in a hash of the old name, so `a/b`, `a.b` and `a_b` stay
 * apart. Where two get the same hash, the later tool takes another. A valid name is never changed, so a new name
 * gives way to one wherever it stands.
 */
export function renameTools(
  names: readonly string[],
  reserved: readonly string[],
  target: Target,
): Map<string, Renaming> {
  // A limit that is only rumoured or outdated is no reason to break the code that calls a tool.
  const limits = (target.limits.names ?? []).filter(
    ({ severity, evidence }) => severity === 'error' || evidence.grade === 'documented',
  );
  const taken = new Set([...reserved, ...names]);
  const renamings = new Map<string, Renaming>();
  for (const old of unique(names)) {
    const broken = limits.findLast((limit) => !namePattern(limit).test(old));
    if (!broken) continue;
    const name = freeName(old, limits, taken);
    const why = `it ${nameFault(old, broken)}, and ${target.id} wants ${namePattern(broken).source}`;
    renamings.set(old, { name, message: `Renamed ${quote(old)} to "${name}": ${why}.` });
  }
  return renamings;
}

/** A name within the limits for one that is taken. It is taken too from then on. */
export function freeName(old: string, limits: readonly NameLimit[], taken: Set<string>): string {
  const stem = stemOf(old, limits);
  let name = old;
  for (let attempt = 0; taken.has(name); attempt++) name = `${stem}_${hash(`${attempt || ''}${old}`)}`;
  taken.add(name);
  return name;
}

const HASH_LENGTH = 6;

export function isNewName(name: string): boolean {
  return new RegExp(`_[\\da-f]{${HASH_LENGTH}}$`).test(name);
}

function stemOf(name: string, limits: readonly NameLimit[]): string {
  let stem = name.normalize('NFKD').replace(/\p{M}/gu, '');
  for (const { characters } of limits) stem = stem.replace(new RegExp(`[^${characters}]+`, 'g'), '_');
  if (!/[^_]/.test(stem)) stem = 'tool';
  if (limits.some(({ first }) => first && !new RegExp(`^[${first}]`).test(stem))) stem = `_${stem}`;
  const room = Math.min(...limits.map(({ maxLength }) => maxLength)) - HASH_LENGTH - 1;
  return stem.slice(0, room).replace(/_+$/, '');
}

/** Folded to 24 bits. Generated files depend on it, so it must never change. */
function hash(text: string): string {
  const state = fnv1a(text);
  return (((state >>> 24) ^ state) & 0xffffff).toString(16).padStart(HASH_LENGTH, '0');
}
