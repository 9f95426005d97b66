import { mapToFormat } from '../transform/convert/map-to-format.js';
import { placesFor } from '../diff/tools/parts.js';
import { linesIn, locateAll } from '../findings/positions.js';
import { mcp } from '../formats/mcp.js';
import { unique } from '../model/collections.js';
import type { Part } from '../model/format.js';
import { startsWith, toPointer, type Path } from '../model/json/path.js';
import { compact, isObject, type JsonObject } from '../model/json/value.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import { partPath, type Tool } from '../model/tool.js';
import type { UnknownPart } from '../model/unknown-part.js';
import { ownerOf } from '../targets/registry.js';
import { tokensOfTool } from '../tokens/estimate.js';

/** A tool as `list` shows it. */
export interface ListedTool {
  name: string | null;
  file: string;
  line: number;
  library: string | null;
  tokens: number | null;
  /** In MCP's shape, regardless of the tool's own format. */
  definition: JsonObject;
  /** The real tool may differ from `definition` at or below these JSON Pointers. An empty pointer means everywhere. */
  unknown: { pointer: string; file: string; line: number; reason: string }[];
  /** It is another version of the tool before it, whose schema depends on a condition. */
  isVariant: boolean;
}

const MCP_KEYS: [Part, string][] = [
  ['name', 'name'],
  ['title', 'title'],
  ['description', 'description'],
  ['schema', 'inputSchema'],
  ['outputSchema', 'outputSchema'],
  ['annotations', 'annotations'],
];

/** Every tool of a file or a source, with how much of it is known. */
export function inventoryOf(toolSet: ToolSet): ListedTool[] {
  const { document, unread = [] } = toolSet;
  const tools = toolsOf(toolSet);
  const names = tools.map((tool) => ({ document, at: partPath(tool, 'name') }));
  const placeOf = locateAll(names);
  const read = tools.map((tool, i): ListedTool => {
    const { file, position } = placeOf(names[i] as (typeof names)[number]);
    const parts = (document.unknownParts ?? []).filter(({ path }) => startsWith(path, tool.origin.path));
    const unknown = parts.flatMap((part) =>
      pathsOf(part, tool).map((path) => ({
        pointer: toPointer(path),
        file: part.file.name,
        line: linesIn(part.file).lineOf(part.span.start),
        reason: part.reason,
      })),
    );
    const pointers = unique(unknown.map(({ pointer }) => pointer));
    return {
      name: tool.name ?? null,
      file: file.name,
      line: position.line,
      library: tool.origin.library ?? null,
      tokens: tokensOfTool(tool),
      definition: definitionOf(tool),
      unknown: pointers
        .filter((pointer) => !pointers.some((other) => pointer.startsWith(`${other}/`)))
        .flatMap((pointer) => unknown.find((one) => one.pointer === pointer) ?? []),
      isVariant: tool.origin.isVariant ?? false,
    };
  });
  const unknown = unread.map(({ name, span, reason = 'tooldef does not read this language' }): ListedTool => {
    const place = { file: document.name, line: linesIn(document.file).lineOf(span.start) };
    return {
      name: name ?? null,
      ...place,
      library: null,
      tokens: null,
      definition: compact({ name }),
      unknown: [{ pointer: '', ...place, reason }],
      isVariant: false,
    };
  });
  return [...read, ...unknown];
}

function definitionOf(tool: Tool): JsonObject {
  if (tool.origin.format === mcp) return tool.origin.entry;
  const { name, title, description, schema, outputSchema, annotations } = mapToFormat(
    tool,
    ownerOf(mcp),
    false,
  );
  const inputSchema = isObject(schema?.root) ? schema.root : undefined;
  return compact({ name, title, description, inputSchema, outputSchema: outputSchema?.root, annotations });
}

/** Where an unknown part is in the tool's MCP definition. */
function pathsOf({ kind, path: whole }: UnknownPart, tool: Tool): Path[] {
  const path = whole.slice(tool.origin.path.length);
  const isMcp = tool.origin.format === mcp;
  if (isMcp && path.length > 0) return [path];
  const paths = MCP_KEYS.flatMap(([part, key]) =>
    placesFor(tool, part).flatMap((place): Path[] => {
      if (startsWith(path, place)) return [[key, ...path.slice(place.length)]];
      // Unknown members can only be the parts that the tool does not have already.
      return startsWith(place, path) && (kind === 'value' || tool[part] === undefined) ? [[key]] : [];
    }),
  );
  return isMcp
    ? [
        ...paths,
        ...['_meta', 'icons', 'execution'].filter((key) => !(key in tool.origin.entry)).map((key) => [key]),
      ]
    : paths;
}
