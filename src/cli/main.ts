import { linesOf, messageOf, UserError } from '../core/model/errors.js';
import { own } from '../core/model/json/value.js';
import { VERSION } from '../core/model/version.js';
import { quote } from '../core/model/text.js';
import { unknownName } from '../core/model/unknown-name.js';
import { safeLine } from '../report/safe-text.js';
import { check } from './commands/check.js';
import { sync } from './commands/sync.js';
import type { Io } from './io.js';

export { processIo } from './io.js';

type Command = (args: string[], io: Io) => number | Promise<number>;

/** Only `check` is loaded up front, because a hook runs it on every commit. */
const COMMANDS: Record<string, Command> = {
  check,
  sync,
  convert: async (args, io) => (await import('./commands/convert.js')).convert(args, io),
  diff: async (args, io) => (await import('./commands/diff.js')).diff(args, io),
  list: async (args, io) => (await import('./commands/list.js')).list(args, io),
  init: async (args, io) => (await import('./commands/init.js')).init(args, io),
  explain: async (args, io) => (await import('./commands/explain.js')).explain(args, io),
};

const HELP = ['--help', '-h', 'help'];

/** Runs a command line and returns its exit status: 0 passed, 1 failed, 2 could not run. */
export async function main([name = '--help', ...args]: string[], io: Io): Promise<number> {
  try {
    if (name === '--version' || name === '-v') {
      refuseExtra(name, args);
      return print(io, `${VERSION}\n`);
    }
    if (HELP.includes(name)) {
      const [topic, ...extra] = args.filter((arg) => !HELP.includes(arg));
      if (topic !== undefined) commandNamed(topic);
      refuseExtra(`${name} ${topic}`, extra);
      return print(io, (await import('./help.js')).helpFor(topic));
    }
    const command = commandNamed(name);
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

function commandNamed(name: string): Command {
  const command = own(COMMANDS, name);
  if (command) return command;
  const fault = name.startsWith('-')
    ? `Unknown command ${quote(name)}. Options come after the command.`
    : unknownName('command', name, [...Object.keys(COMMANDS), '--help', '--version']);
  throw new UserError(`${fault} See "tooldef --help".`);
}

function refuseExtra(command: string, [extra]: string[]): void {
  if (extra !== undefined) throw new UserError(`Unexpected ${quote(extra)} after ${quote(command)}.`);
}

function print(io: Io, text: string): number {
  io.out.write(text);
  return 0;
}
