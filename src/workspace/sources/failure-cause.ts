const BOX_TOP = /^[╭┌+][─-]+ *Error\b/;
const BOX_CHARACTERS = /[\u2500-\u257f]/g;

/** What launchers and runtimes print around the program's own message. */
const NOISE = [
  /^[^\p{L}\p{N}]*$/u,
  /^exit status \d+$/,
  /^Node\.js v\d|^\(Use `node --trace/,
  /^npm (error|ERR!|warn|WARN|notice)( (code|path|errno|syscall|command|workspace|location|Lifecycle|A complete log)\b.*|$)/,
  /^npm (warn|WARN|notice) /,
  /ELIFECYCLE|^error Command failed|^info Visit |^error: script ".*" exited/,
  /^make(\[\d+\])?: \*\*\*/,
  /^at |^\.\.\. \d+ more|^goroutine \d+|\.go:\d+ \+0x/,
  /^note: run with `RUST_BACKTRACE/,
  /^(Try|Run|See|Use|For more)\b.*(--help|-h|help)\b/,
];

/** From the strongest evidence of an error message to the weakest. */
const ERROR_SIGNS = [
  /^(\S*(error|exception)|panic|fatal)\b(?!\w*\s*=)|^\S+: error:|^thread '.*panicked at/i,
  /\b(ERROR|FATAL|CRITICAL)\b|level"?[=:] ?"?(error|fatal)\b/,
];

const USAGE = /^usage\b/i;

/** Whether a program printed its usage text, which means that its arguments are wrong. */
export function showsUsage(stderr: readonly string[]): boolean {
  return stderr.some((line) => USAGE.test(plain(line)));
}

/** The line of a program's stderr that best says why it failed. */
export function causeIn(stderr: readonly string[]): string | undefined {
  const boxed = boxedError(stderr);
  if (boxed) return boxed;
  const lines = stderr.map(plain).filter((line) => !NOISE.some((noise) => noise.test(line)));
  for (const sign of ERROR_SIGNS) {
    const index = lines.findLastIndex((line) => sign.test(line));
    const line = lines[index];
    // Rust, for example, prints the message on the next line.
    if (line) return line.endsWith(':') ? (lines[index + 1] ?? line) : line;
  }
  // A complaint about the arguments comes right before the usage text, whose last line is just an option.
  const usage = lines.findIndex((line) => USAGE.test(line));
  if (usage >= 0)
    return usage > 0 ? lines[usage - 1] : lines.slice(0, lines[0]?.endsWith(':') ? 2 : 1).join(' ');
  return lines.at(-1);
}

/** Typer and other users of Rich draw a box around the message. */
function boxedError(stderr: readonly string[]): string {
  const top = stderr.findLastIndex((line) => BOX_TOP.test(line));
  const rest = top < 0 ? [] : stderr.slice(top + 1);
  const end = rest.findIndex((line) => !/^[│|]/.test(line));
  return rest
    .slice(0, end < 0 ? undefined : end)
    .map(plain)
    .join(' ');
}

function plain(line: string): string {
  return line
    .replace(BOX_CHARACTERS, '')
    .replace(/^\s*\||\|\s*$/g, '')
    .trim();
}
