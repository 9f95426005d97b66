/** Thrown where a question about a schema cannot be answered. The message completes "because …". */
export class Undecidable extends Error {}

/** Counts steps and not time, so that the same input gives the same answer on every machine. */
export class WorkLimit {
  constructor(private left: number) {}

  spend(steps = 1): void {
    this.left -= steps;
    if (this.left < 0) throw new Undecidable('it takes too much work');
  }
}
