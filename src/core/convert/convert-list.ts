import { Linter } from '../lint/linter.js';
import type { Format, Target } from '../model/format.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { ToolSet } from '../read/read-tool-set.js';
import { NAMESPACE, type Origin, type OtherEntry, type ToolList } from '../model/tool.js';
import { quote } from '../model/text.js';
import { mapToFormat, MADE_STRICT } from './map-to-format.js';
import type { Note, Notes } from '../model/note.js';

/** Tools as one request to a target would hold them. */
export interface Conversion extends Notes {
  target: Target;
  adapted: boolean;
  list: ToolList;
  /** What adapting could not do. */
  problems: Diagnostic[];
}

export interface ConvertOptions {
  adapt: boolean;
  /** List what is left out and changed. A check needs only the result. */
  withNotes: boolean;
}

/** Converts the lists of one or more sources into one list for a target. */
export async function convertLists(
  sources: readonly Pick<ToolSet, 'file' | 'lists'>[],
  target: Target,
  { adapt, withNotes }: ConvertOptions,
): Promise<Conversion> {
  const { format } = target;
  const list: ToolList = { format, tools: [], others: [] };
  const conversion: Conversion = {
    target,
    adapted: adapt,
    list,
    problems: [],
    notConverted: [],
    changes: [],
  };
  const notes = withNotes ? conversion : undefined;

  for (const { file, lists } of sources) {
    for (const { format: from, tools, others } of lists) {
      for (const tool of tools) list.tools.push(mapToFormat(tool, target, adapt, notes));
      for (const other of others) {
        if (from === format) list.others.push(other);
        else notes?.notConverted.push(leftOut(file, other, format));
      }
    }
  }
  if (!adapt) return conversion;

  const { adaptTools } = await import('../adapt/adapt.js');
  const { tools, changes, problems } = adaptTools(
    list.tools,
    target,
    list.others.flatMap(({ name }) => name ?? []),
  );
  // A tool that fell back was not made strict after all.
  const loose = new Set<Origin | undefined>(
    tools.filter(({ strict }) => !strict).map(({ origin }) => origin),
  );
  const fitted = conversion.changes.filter(
    ({ tool, message }) => !(message === MADE_STRICT && loose.has(tool)),
  );
  return { ...conversion, list: { ...list, tools }, changes: [...fitted, ...changes], problems };
}

function leftOut(file: string, { path, kind, name }: OtherEntry, format: Format): Note {
  const subject = `The ${kind}${name === undefined || kind.includes(quote(name)) ? '' : ` named ${quote(name)}`}`;
  const rest = kind === NAMESPACE ? '; its function tools are converted without it' : '';
  return {
    file,
    at: path,
    tool: undefined,
    name,
    message: `${subject} has no place in ${format.id}${rest}.`,
    lossy: true,
  };
}

/** Everything that stands between a conversion and the target's accepting it. */
export async function checkConversion(linter: Linter, conversion: Conversion): Promise<Diagnostic[]> {
  const { list, target, adapted, problems } = conversion;
  return [...problems, ...(await linter.check(list, { target, adapted }))];
}
