import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import { groupBy } from '../../../core/model/collections.js';
import { quote } from '../../../core/model/text.js';
import { reasonOf } from '../../files/read-file.js';
import { EarlyExit, SourceFailure } from '../listing.js';
import type { Variables } from './environment.js';

const KEPT_CHARACTERS = 64 * 1024;

/** How long a program has to exit after a signal. It was only asked for a list, so it has nothing to save. */
const GRACE_MS = 200;

/** How long to wait for the rest of its output, when a process that it has left behind keeps the pipes open. */
const DRAIN_MS = 250;

const IS_WINDOWS = process.platform === 'win32';

/** A child process and its descendants, none of which outlives `stop` or this process. */
export class Program {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves when it has exited and its output is read: to undefined if it succeeded. */
  readonly ended: Promise<SourceFailure | undefined>;
  /** The end of its stderr, and of anything else that was passed to `log`. */
  logged = '';
  private readonly forgetOnExit: () => void;

  constructor([command = '', ...args]: readonly string[], cwd: string, env: Variables) {
    // Detached, it leads a process group, so that one signal also reaches what `npx` or `go run` has started.
    const options = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
    this.process = spawn(command, args, options) as ChildProcessWithoutNullStreams;
    this.forgetOnExit = onExit(() => kill(this.family(), 'SIGKILL'));
    // A program that no longer reads is reported when it ends.
    this.process.stdin.on('error', () => undefined);
    this.process.stderr.setEncoding('utf8').on('data', (text: string) => this.log(text));
    this.ended = new Promise((resolve) => {
      this.process.on('error', (error) => resolve(cannotStart(command, error)));
      this.process.on('close', (code, signal) => resolve(badEnd(code, signal)));
      this.process.on(
        'exit',
        (code, signal) => void pause(DRAIN_MS).then(() => resolve(badEnd(code, signal))),
      );
    });
  }

  log(text: string): void {
    const all = this.logged + text;
    // Cut between lines, because half a secret would not be masked.
    this.logged = all.length > KEPT_CHARACTERS ? all.slice(-KEPT_CHARACTERS).replace(/^.*/, '') : all;
  }

  async stop(): Promise<void> {
    // Taken first, because a process whose parent has ended can no longer be traced.
    const family = this.family();
    this.process.stdin.destroy();
    kill(family, 'SIGTERM');
    await Promise.race([this.ended, pause(GRACE_MS)]);
    kill(family, 'SIGKILL');
    this.forgetOnExit();
    await Promise.race([this.ended, pause(GRACE_MS)]);
    this.process.stdout.destroy();
    this.process.stderr.destroy();
  }

  /** The ids to signal. A negative one is a process group. */
  private family(): number[] {
    const { pid, exitCode, signalCode } = this.process;
    if (pid === undefined) return [];
    // The id of a process that has exited may have been reused.
    const isRunning = (exitCode ?? signalCode) === null;
    if (IS_WINDOWS) return isRunning ? [pid] : [];
    return [-pid, ...(isRunning ? descendantsOf(pid) : [])];
  }
}

function kill(ids: readonly number[], signal: NodeJS.Signals): void {
  for (const id of ids) {
    try {
      if (!IS_WINDOWS) process.kill(id, signal);
      else spawnSync('taskkill', ['/pid', String(id), '/T', '/F']);
    } catch {
      // It has ended.
    }
  }
}

/** Does not keep the process alive, and lets pending output be read first even if the timer is late. */
async function pause(milliseconds: number): Promise<void> {
  await delay(milliseconds, undefined, { ref: false });
  await nextTurn();
}

function cannotStart(command: string, error: NodeJS.ErrnoException): SourceFailure {
  return error.code === 'ENOENT'
    ? new SourceFailure(`cannot start: ${quote(command)} was not found`, 'Install or build it first.')
    : new SourceFailure(`cannot start ${quote(command)}: ${reasonOf(error)}`);
}

function badEnd(code: number | null, signal: NodeJS.Signals | null): SourceFailure | undefined {
  if (code === 0) return undefined;
  if (signal) return new EarlyExit(`was terminated by ${signal}`);
  const help = 'Check that it is installed and built. If it needs a token or a setting, set it in "env".';
  return new EarlyExit(`exited with code ${code}`, help);
}

/**
 * The descendants of a process, including those that have left its group. Only Linux provides them without running a
 * program.
 */
function descendantsOf(pid: number): number[] {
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
