import intersects from 'semver/ranges/intersects.js';

/** A cache, because libraries make the same few comparisons for every tool. */
const answers = new Map<string, boolean>();

/** The releases of a package that a project may have. */
export class Version {
  /** `range` is undefined where the project does not name the package, as in a snippet. */
  constructor(readonly range: string | undefined) {}

  /** Undefined if the range has releases on both sides. Without a range, the newest release is assumed. */
  isAtLeast(release: string): boolean | undefined {
    if (this.range === undefined || !this.allows(`<${release}`)) return true;
    return this.allows(`>=${release}`) ? undefined : false;
  }

  allows(range: string): boolean {
    const key = `${this.range} & ${range}`;
    if (!answers.has(key)) answers.set(key, intersects(this.range ?? '*', range, { loose: true }));
    return answers.get(key) as boolean;
  }
}
