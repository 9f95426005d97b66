import type { Job, JobName, Outcome, ResultOf } from '../../analysis/jobs.js';

/** A page that is opened as a file may not load a worker from another file, so the page carries its text. */
const SOURCE = JSON.parse(document.getElementById('worker')?.textContent ?? '""') as string;
const SOURCE_URL = URL.createObjectURL(new Blob([SOURCE], { type: 'text/javascript' }));

/** How long an obsolete job may keep running. Starting a new worker takes about this long. */
const RETRY_BUDGET_MS = 500;

interface Request {
  job: Job;
  settle: (outcome: Outcome<never>) => void;
}

/** Runs one job at a time in a worker of its own. Of those that wait, only the latest is kept. */
export class Runner {
  private worker: Worker | undefined;
  private running: Request | undefined;
  private waiting: Request | undefined;
  private deadline: number | undefined;

  run<Name extends JobName>(job: Job<Name>, settle: (outcome: Outcome<ResultOf<Name>>) => void): void {
    this.waiting = { job, settle };
    if (!this.running) this.next();
    else this.deadline ??= window.setTimeout(() => this.restart(), RETRY_BUDGET_MS);
  }

  private next(): void {
    clearTimeout(this.deadline);
    [this.running, this.waiting, this.deadline] = [this.waiting, undefined, undefined];
    if (this.running) (this.worker ??= this.start()).postMessage(this.running.job);
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.next();
  }

  private start(): Worker {
    const worker = new Worker(SOURCE_URL);
    worker.onmessage = ({ data }: MessageEvent<Outcome<never>>) => {
      this.running?.settle(data);
      this.next();
    };
    worker.onerror = () => {
      this.running?.settle({ error: 'The checks stopped. The browser may be too old, or out of memory.' });
      this.restart();
    };
    return worker;
  }
}
