import { groupBy, unique } from '../core/model/collections.js';
import { wasWritten, type ConversionNote, type Report } from '../core/model/report.js';
import { figure, listOf } from '../core/model/text.js';

/** Shown when a file is written, which is when someone should read them. The JSON report always has them. */
export function conversionNotes({ generated, notConverted, changes }: Report): string[] {
  return unique(generated.filter(wasWritten).map(({ target }) => target)).flatMap((target) => {
    const forTarget = (notes: ConversionNote[]): ConversionNote[] =>
      notes.filter((note) => note.target === target);
    return [
      ...titled(`Not converted for ${target}`, noteLines(forTarget(notConverted))),
      ...titled(`Changed for ${target}`, changeLines(forTarget(changes))),
    ];
  });
}

const MAX_LOSSLESS_LINES = 6;
const MAX_TOOLS = 5;

function titled(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines, ''] : [];
}

/** Every loss is shown. For lossless changes, a sample is enough. */
function changeLines(changes: readonly ConversionNote[]): string[] {
  const losses = noteLines(changes.filter(({ lossy }) => lossy)).map((line) => `${line} (lossy)`);
  const lossless = noteLines(changes.filter(({ lossy }) => !lossy));
  const rest = lossless.length - MAX_LOSSLESS_LINES;
  const more = rest > 0 ? [`  - And ${figure(rest)} more without loss; --format json lists them.`] : [];
  return [...losses, ...lossless.slice(0, MAX_LOSSLESS_LINES), ...more];
}

/** One line for each message, with the tools that it is about. */
function noteLines(notes: readonly ConversionNote[]): string[] {
  return [...groupBy(notes, ({ message }) => message)].map(([message, group]) => {
    const tools = unique(group.map(({ tool, file }) => tool ?? file));
    return `  - ${listOf(tools, 'and', MAX_TOOLS)}: ${message}`;
  });
}
