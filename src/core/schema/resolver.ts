import { append } from '../model/collections.js';
import { fromPointer, startsWith, valueAt, type Path } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';

export type Resolution =
  | { kind: 'local'; target: Json; path: Path }
  /** `path` is the path that the pointer names. */
  | { kind: 'dangling'; path?: Path | undefined }
  | { kind: 'external' };

/** The keywords that give a schema a name, and what a reference writes in front of that name. */
export const NAMING_KEYWORDS = { id: '', $id: '', $anchor: '#', $dynamicAnchor: '#' } as const;

export type NamingKeyword = keyof typeof NAMING_KEYWORDS;

/** Follows references within one value, which is a schema or a whole file. Nothing is ever fetched. */
export class Resolver {
  private readonly paths = new Map<string, Path[]>();

  constructor(private readonly root: Json) {}

  /** Makes the schema at a path known by its `$id` or its anchor. */
  addName(keyword: NamingKeyword, name: Json | undefined, path: Path): void {
    if (typeof name === 'string') append(this.paths, NAMING_KEYWORDS[keyword] + name.replace(/#$/, ''), path);
  }

  /** The names that references can use: ids, and anchors with a `#` in front. */
  get names(): string[] {
    return [...this.paths.keys()];
  }

  /** `bases` are the schemas that a reference without an address may start from, in the order in which to try them. */
  resolve(ref: string, bases: readonly Path[] = [[]]): Resolution {
    const { address, fragment } = parseReference(ref);
    const starts = address === '' ? bases : this.paths.get(address)?.slice(-1);
    if (!starts) return { kind: 'external' };
    const paths = starts.map((start) => this.pathFrom(start, fragment));
    for (const path of paths) {
      const target = path && valueAt(this.root, path);
      if (path && target !== undefined) return { kind: 'local', target, path };
    }
    return { kind: 'dangling', path: paths[0] };
  }

  private pathFrom(start: Path, fragment: string): Path | undefined {
    if (fragment !== '' && !fragment.startsWith('/'))
      return this.paths.get(`#${fragment}`)?.findLast((path) => startsWith(path, start));
    // A pointer's steps are all text, where a path has numbers for indexes.
    let value = valueAt(this.root, start);
    const steps = fromPointer(fragment).map((step) => {
      const key = Array.isArray(value) && /^\d+$/.test(step) ? Number(step) : step;
      value = valueAt(value, [key]);
      return key;
    });
    return [...start, ...steps];
  }
}

/** The parts before and after the `#`. The fragment is a JSON Pointer or the name of an anchor. */
export function parseReference(ref: string): { address: string; fragment: string } {
  const [address = '', fragment = ''] = ref.split(/#(.*)/s);
  return { address, fragment: percentDecoded(fragment) };
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A lone "%" is not an escape, and is then part of the name.
    return text;
  }
}
