import { adaptParameterNames } from '../adapt/adapt-schema.js';
import { adaptTools, type AdaptedTools } from '../adapt/adapt.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Document } from '../../model/document.js';
import type { Format } from '../../model/format.js';
import { noteOn, type Note, type Notes } from '../../model/note.js';
import { quote } from '../../model/text.js';
import { toolsOf, type ToolSet } from '../../model/tool-set.js';
import {
  NAMESPACE,
  partPath,
  type Origin,
  type OtherEntry,
  type Tool,
  type ToolList,
} from '../../model/tool.js';
import { variantFor, type Target } from '../../targets/target.js';
import { mapToFormat } from './map-to-format.js';

/** Tools as one request to a target would contain them. */
export interface Conversion extends Notes, Pick<AdaptedTools, 'inverses'> {
  target: Target;
  adapted: boolean;
  list: ToolList;
  /** What adapting could not do. */
  diagnostics: Diagnostic[];
  /** For each tool with renamed parameters, their new names by their old ones. */
  newNames: Map<Origin, ReadonlyMap<string, string>>;
}

export interface ConvertOptions {
  adapt: boolean;
  renameParameters?: boolean | undefined;
  /** List what is omitted and changed. A check needs only the result. */
  withNotes: boolean;
  /** New names leave room for it, where a client puts it before them. */
  serverName?: string | undefined;
}

/** Converts the lists of one or more tool sets into one list for a target. */
export function convertLists(
  toolSets: readonly Pick<ToolSet, 'document' | 'lists'>[],
  target: Target,
  options: ConvertOptions,
): Conversion {
  const { renameParameters, withNotes, serverName } = options;
  // A directory reviews the tools as their author wrote them.
  const adapt = options.adapt && target.kind !== 'directory';
  const { format } = target;
  const list: ToolList = { format, tools: [], others: [] };
  const conversion: Conversion = {
    target,
    adapted: adapt,
    list,
    diagnostics: [],
    inverses: new Map(),
    newNames: new Map(),
    notConverted: [],
    changes: [],
  };
  const notes = withNotes ? conversion : undefined;

  for (const { document, lists } of toolSets) {
    for (const { format: from, tools, others } of lists) {
      for (const tool of tools) list.tools.push(mapToFormat(tool, target, adapt, notes));
      for (const other of others) {
        if (from === format) list.others.push(other);
        else notes?.notConverted.push(leftOut(document, other, format));
      }
    }
  }

  if (adapt) {
    const reserved = list.others.flatMap(({ name }) => name ?? []);
    const { tools, changes, diagnostics, inverses } = adaptTools(list.tools, target, reserved, serverName);
    list.tools = tools;
    conversion.changes = [...conversion.changes, ...changes];
    conversion.diagnostics = diagnostics;
    conversion.inverses = inverses;
  }
  if (renameParameters) list.tools = list.tools.map((tool) => withAcceptedParameterNames(tool, conversion));
  // Only now is it known which tools end up strict.
  if (notes)
    conversion.changes = [...madeStrict(toolSets.flatMap(toolsOf), list.tools), ...conversion.changes];
  return conversion;
}

/** Renames the parameters whose names the target refuses, and records the inverse in the conversion. */
function withAcceptedParameterNames(tool: Tool, { target, changes, inverses, newNames }: Conversion): Tool {
  const renamed = tool.schema && adaptParameterNames(tool.schema, variantFor(target, tool));
  if (!renamed) return tool;
  for (const { at, message } of renamed.changes) changes.push(noteOn(tool, at, message, false));
  inverses.set(tool.origin, [...(inverses.get(tool.origin) ?? []), ...renamed.inverses]);
  newNames.set(tool.origin, renamed.newNames);
  return { ...tool, schema: renamed.schema };
}

function madeStrict(before: readonly Tool[], after: readonly Tool[]): Note[] {
  return before
    .filter((tool, i) => tool.strict === false && after[i]?.strict)
    .map((tool) => noteOn(tool, partPath(tool, 'strict'), '"strict" was false, and is set to true.', false));
}

function leftOut(document: Document, { path, kind, name }: OtherEntry, format: Format): Note {
  const subject = `The ${kind}${name === undefined || kind.includes(quote(name)) ? '' : ` named ${quote(name)}`}`;
  const rest = kind === NAMESPACE ? '; its function tools are converted without it' : '';
  return {
    document,
    at: path,
    tool: undefined,
    name,
    message: `${subject} is not supported in ${format.id}${rest}.`,
    lossy: true,
  };
}
