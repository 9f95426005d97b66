import { figure } from '../core/model/text.js';
import type { Channel } from './io.js';

const QUIET_MS = 500;
const INTERVAL_MS = 100;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  show: (done: number, total: number) => void;
  clear: () => void;
}

/** A counter that appears only on a terminal, and only once a run has taken a while. */
export function progressOn(channel: Channel, now: () => number = Date.now): Progress | undefined {
  if (!channel.isTerminal) return undefined;
  let due = now() + QUIET_MS;
  let isShown = false;
  return {
    show(done, total) {
      if (now() < due) return;
      due = now() + INTERVAL_MS;
      isShown = true;
      channel.write(`${ERASE_LINE}Checking file ${figure(done + 1)} of ${figure(total)}`);
    },
    clear() {
      if (isShown) channel.write(ERASE_LINE);
    },
  };
}
