import { linesOf, messageOf, UserError } from '../core/model/errors.js';
import { own } from '../core/model/json/value.js';
import { VERSION } from '../core/model/version.js';
import { didYouMean, quote } from '../core/model/text.js';
import { safeLine } from '../report/safe-text.js';
import { check } from './commands/check.js';
import { sync } from './commands/sync.js';
import type { Io } from './io.js';

type Command = (args: string[], io: Io) => number | Promise<number>;

/** Only `check` is loaded up front, because a hook runs it on every commit. */
const COMMANDS: Record<string, Command> = {
  check,
  sync,
  convert: async (args, io) => (await import('./commands/convert.js')).convert(args, io),
  init: async (args, io) => (await import('./commands/init.js')).init(args, io),
  explain: async (args, io) => (await import('./commands/explain.js')).explain(args, io),
};

/** Runs a command line and returns its exit status: 0 passed, 1 failed, 2 could not run. */
export async function main([name = '--help', ...args]: string[], io: Io): Promise<number> {
  try {
    if (name === '--version' || name === '-v') return print(io, `${VERSION}\n`);
    if (['--help', '-h', 'help'].includes(name))
      return print(io, (await import('./help.js')).helpFor(args[0]));
    const command = own(COMMANDS, name);
    if (!command) {
      const hint = name.startsWith('-')
        ? 'Options come after the command.'
        : didYouMean(name, Object.keys(COMMANDS));
      throw new UserError(`Unknown command ${quote(name)}. ${hint} See "tooldef --help".`);
    }
    const options = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
    if (options.includes('--help') || options.includes('-h'))
      return print(io, (await import('./help.js')).helpFor(name));
    return await command(args, io);
  } catch (error) {
    const lines =
      error instanceof UserError
        ? linesOf(error)
        : [`Unexpected failure, which is a bug in tooldef: ${messageOf(error)}`];
    io.err.write(lines.map((line) => `${safeLine(`tooldef: ${line}`)}\n`).join(''));
    return 2;
  }
}

function print(io: Io, text: string): number {
  io.out.write(text);
  return 0;
}
