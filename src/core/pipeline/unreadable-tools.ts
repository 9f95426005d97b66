import { startsWith, valueAt, type Path } from '../model/json/path.js';
import { noteOn, type Note } from '../model/note.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import type { Extra, Tool } from '../model/tool.js';

/**
 * Removes the tools that cannot be read, so that the others can be converted. Each gets a note. `unknown` has the
 * locations of values that are only known at run time.
 */
export function withoutUnreadableTools(
  source: ToolSet,
  unknown: readonly Path[] = [],
): { toolSet: ToolSet; leftOut: Note[] } {
  const isKnown = (entry: Path): boolean => !unknown.some((path) => startsWith(path, entry));
  const isKept = (tool: Tool): boolean => isReadable(tool) && isKnown(tool.origin.path);
  const lists = source.lists.map((list) => ({
    ...list,
    tools: list.tools.filter(isKept),
    others: list.others.filter(({ path }) => isKnown(path)),
    unselected: list.tools.filter((tool) => !isKept(tool)).map(({ origin }) => origin.path),
  }));
  const leftOut = toolsOf(source)
    .filter((tool) => !isKept(tool))
    .map((tool) => noteOn(tool, tool.origin.path, 'The tool cannot be read, and is omitted.', true));
  return { toolSet: { ...source, lists }, leftOut };
}

/** A tool whose schema is of the wrong type, or under a misspelt key, must not turn into one without parameters. */
function isReadable({ name, schema, origin: { entry, path, extras } }: Tool): boolean {
  const mayBeSchema = (extra: Extra): boolean =>
    /param|schema|json/i.test(String(extra.path.at(-1))) &&
    valueAt(entry, extra.path.slice(path.length)) !== null;
  return name !== undefined && (schema !== undefined || !extras.some(mayBeSchema));
}
