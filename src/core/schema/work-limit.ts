/** Thrown where a question about a schema cannot be answered. The message completes "because …". */
export class Undecidable extends Error {}

export class OutOfWork extends Undecidable {
  constructor() {
    super('the work limit was reached');
  }
}

/** Counts steps and not time, so that the same input gives the same answer on every machine. */
export class WorkLimit {
  constructor(
    private left: number,
    /** A larger limit that this one also counts against. */
    private readonly whole?: WorkLimit,
  ) {}

  spend(steps = 1): void {
    this.whole?.spend(Math.min(steps, Math.max(this.left, 0)));
    this.left -= steps;
    if (this.left < 0) throw new OutOfWork();
  }
}
