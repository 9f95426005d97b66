import type { Receiver } from '../receiver.js';
import { CLIENTS } from './clients.js';
import { RUNTIMES } from './runtimes.js';
import { SDKS } from './sdks.js';

export const RECEIVERS: readonly Receiver[] = [...CLIENTS, ...RUNTIMES, ...SDKS];
