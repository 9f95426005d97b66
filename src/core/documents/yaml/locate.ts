import type { Path } from '../../model/json/path.js';
import { FILE_START, type Span } from '../../model/source-file.js';
import { memberOf, type Member, type Outline } from '../outline.js';

/** A member is its key, with its value if that is a scalar. A path through an alias leads to the anchor. */
export function locateInYaml(root: Outline, paths: readonly Path[]): Span[] {
  return paths.map((path) => {
    let found: Member | undefined;
    for (const step of path) {
      const member = memberOf(found?.value ?? root, step);
      if (!member) break;
      found = member;
    }
    return found ? spanOf(found) : FILE_START;
  });
}

function spanOf({ key, value }: Member): Span {
  const isCollection = value.kind === 'mapping' || value.kind === 'list';
  if (key) return { start: key.start, end: isCollection ? key.end : value.end };
  // A mapping without braces is shown by its first member, which is usually its name.
  const [first] = value.members;
  if (first?.key && first.start === value.start) return spanOf(first);
  if (isCollection) return { start: value.start, end: value.start + 1 };
  // An empty item is shown by its dash.
  return { start: Math.max(0, Math.min(value.start, value.end - 1)), end: value.end };
}

export function firstDuplicateKey(node: Outline): { key: string; first: Span; second: Span } | undefined {
  const seen = new Map<string, Span>();
  for (const { name, key, value, isMerge } of node.members) {
    const first = seen.get(name);
    if (key && first && !isMerge) return { key: name, first, second: key };
    if (key) seen.set(name, key);
    const found = value.members.length > 0 ? firstDuplicateKey(value) : undefined;
    if (found) return found;
  }
  return undefined;
}
