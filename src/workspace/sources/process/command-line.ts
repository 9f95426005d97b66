import { split } from 'shlex';
import type { CommandLine } from '../../../core/config/source.js';
import { quote } from '../../../core/model/text.js';
import { SourceFailure } from '../listing.js';

const SHELL_OPERATOR = /^(&&?|\|\|?|;|\d?>>?(&\d|\/dev\/null)?|<)$/;
const ASSIGNMENT = /^\w+=/;

/** The program and its arguments. Quotes group words as in a shell, but nothing is expanded. */
export function splitCommandLine(line: CommandLine): string[] {
  if (typeof line !== 'string') return line;
  const words = splitLine(line);
  const operator = words.find((word) => SHELL_OPERATOR.test(word) && line.split(/\s+/).includes(word));
  if (operator !== undefined) {
    const help = 'Run the other steps beforehand, or put them in a script. "cwd" sets the folder.';
    throw new SourceFailure(`has ${quote(operator)} in its command, but is not run by a shell`, help);
  }
  if (ASSIGNMENT.test(words[0] ?? '')) {
    throw new SourceFailure('sets a variable in its command, but is not run by a shell', 'Put it in "env".');
  }
  return words;
}

function splitLine(line: string): string[] {
  try {
    // On Windows a backslash separates folders, and escapes nothing.
    return split(process.platform === 'win32' ? line.replaceAll('\\', '\\\\') : line);
  } catch {
    throw new SourceFailure('has an unclosed quote in its command', 'Close it, or use a list of arguments.');
  }
}
