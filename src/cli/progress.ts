import { figure, listOf } from '../core/model/text.js';
import type { Channel } from './io.js';

const QUIET_MS = 500;
const INTERVAL_MS = 100;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  show: (done: number, total: number) => void;
  /** Shows the running sources and the elapsed seconds. An empty list clears the line. */
  waitFor: (sources: string[]) => void;
  clear: () => void;
}

/** A counter that appears only on a terminal, and only once a run has taken a while. */
export function progressOn(channel: Channel, now: () => number = Date.now): Progress | undefined {
  if (!channel.isTerminal) return undefined;
  let due = now() + QUIET_MS;
  let isShown = false;
  let timer: NodeJS.Timeout | undefined;
  const start = now();

  function write(text: string): void {
    if (now() < due) return;
    due = now() + INTERVAL_MS;
    isShown = true;
    channel.write(`${ERASE_LINE}${text}`);
  }
  function clear(): void {
    clearInterval(timer);
    if (isShown) channel.write(ERASE_LINE);
    isShown = false;
  }
  return {
    show: (done, total) => write(`Checking file ${figure(done + 1)} of ${figure(total)}`),
    waitFor(sources) {
      clear();
      const tell = (): void =>
        write(`Waiting for ${listOf(sources, 'and', 3)} (${Math.floor((now() - start) / 1000)} s)`);
      if (sources.length > 0) timer = setInterval(tell, INTERVAL_MS);
    },
    clear,
  };
}
