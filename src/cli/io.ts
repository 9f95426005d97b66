import { fstatSync, writeFileSync, writeSync } from 'node:fs';
import { reasonOf } from '../workspace/files/read-file.js';

export interface Channel {
  write(text: string): void;
  isTerminal: boolean;
  colour: boolean;
}

/** All that a command needs of the process, so that tests can run one without starting it. */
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

/** What a pipe takes whole or not at all, on any POSIX system. */
const ATOMIC_BYTES = 512;

/** Node sets a stream up on first use. That is a tenth of a hook's time, and the one line of a pass needs none. */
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

/** Node's own stream for a file takes a short write for a whole one. */
function writeToFile(descriptor: number, text: string): void {
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    onWriteError(error as NodeJS.ErrnoException);
  }
}

/** A full or closed pipe is left to the stream, which knows how to wait and whom to tell. */
function writesAtOnce(descriptor: number, text: string): boolean {
  try {
    writeSync(descriptor, text);
    return true;
  } catch {
    return false;
  }
}

/** A reader such as `head` may close the pipe early, and that is no failure. A full disk is. */
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  if (process.stderr.writable)
    process.stderr.write(`tooldef: Cannot write the output: ${reasonOf(error)}.\n`);
  process.exit(2);
}
