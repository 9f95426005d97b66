import { readdirSync, readFileSync } from 'node:fs';
import { groupBy } from '../../../core/model/collections.js';

/**
 * The descendants of a process, including those that have left its group. Only Linux provides them without running a
 * program.
 */
export function descendantsOf(pid: number): number[] {
  const all = process.platform === 'linux' ? runningProcesses() : [];
  const byParent = groupBy(all, parentOf);
  const found = new Set(byParent.get(pid));
  for (const each of found) for (const child of byParent.get(each) ?? []) found.add(child);
  return [...found];
}

function runningProcesses(): number[] {
  try {
    return readdirSync('/proc').map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

/** Undefined for one that has ended meanwhile. */
function parentOf(pid: number): number | undefined {
  try {
    // "pid (name) state parent …", where the name may contain anything.
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2]);
  } catch {
    return undefined;
  }
}
