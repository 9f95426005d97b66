import { fstatSync, writeFileSync, writeSync } from 'node:fs';
import { reasonOf } from '../workspace/files/read-file.js';

export interface Channel {
  write(text: string): void;
  isTerminal: boolean;
  colour: boolean;
}

/** Everything that a command needs from the process, so that tests can run commands in process. */
export interface Io {
  cwd: string;
  out: Channel;
  err: Channel;
  stdin(): AsyncIterable<Uint8Array>;
}

export function processIo(): Io {
  return {
    cwd: process.cwd(),
    out: channel(1, () => process.stdout),
    err: channel(2, () => process.stderr),
    stdin: () => process.stdin,
  };
}

/** The size of an atomic write to a pipe on any POSIX system. */
const ATOMIC_BYTES = 512;

/**
 * Node initialises a stream on first use. That takes a tenth of a hook's time, and a one-line output does not need it.
 */
function channel(descriptor: number, open: () => NodeJS.WriteStream): Channel {
  let stream: NodeJS.WriteStream | undefined;
  const stats = fstatSync(descriptor);
  const isTerminal = stats.isCharacterDevice() && open().isTTY === true;
  return {
    write(text) {
      if (stats.isFile()) return writeToFile(descriptor, text);
      const isShort = !stream && !isTerminal && Buffer.byteLength(text) <= ATOMIC_BYTES;
      if (!isShort || !writesAtOnce(descriptor, text))
        (stream ??= open().on('error', onWriteError)).write(text);
    },
    isTerminal,
    colour: isTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  };
}

/** Node's own stream for a file treats a partial write as complete. */
function writeToFile(descriptor: number, text: string): void {
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    onWriteError(error as NodeJS.ErrnoException);
  }
}

/** A full or closed pipe is left to the stream, which waits or reports the error. */
function writesAtOnce(descriptor: number, text: string): boolean {
  try {
    writeSync(descriptor, text);
    return true;
  } catch {
    return false;
  }
}

/** A reader such as `head` may close the pipe early, which is not an error. A full disk is an error. */
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  if (process.stderr.writable)
    process.stderr.write(`tooldef: Cannot write the output: ${reasonOf(error)}.\n`);
  process.exit(2);
}
