import type { Addition } from '../../model/document.js';
import { valueAt, type Path } from '../../model/json/path.js';
import type { Notation } from '../../model/source-file.js';
import type { Tool } from '../../model/tool.js';
import { placeIn } from './parameter-path.js';

/** The keywords that a library always adds to a schema. */
const KEYWORDS: Partial<Record<Notation, { by: string; keywords: string[] }>> = {
  zod: { by: 'Zod', keywords: ['$schema', 'additionalProperties'] },
  pydantic: { by: 'Pydantic', keywords: ['title', 'x-fastmcp-wrap-result'] },
  signature: { by: 'The framework', keywords: ['title', 'additionalProperties'] },
  'go-struct': { by: 'The schema library', keywords: ['$schema', '$id', 'additionalProperties'] },
};

/** If the code does not identify the library, as for a tool without parameters, "$schema" shows that one was used. */
const ANY_LIBRARY = { by: 'The schema library', keywords: ['$schema', 'additionalProperties'] };

/** The fields that a framework gives every tool. */
const FIELDS = [
  { by: 'The MCP SDK', path: ['execution'] },
  { by: 'FastMCP', path: ['_meta', 'fastmcp'] },
  { by: 'FastMCP', path: ['_meta', '_fastmcp'] },
];

/** Whether a framework added the value at a path. `notation` is the notation of the code there, if known. */
export function additionAt(
  { origin, schema }: Tool,
  path: Path,
  notation: () => Notation | undefined,
): Addition | undefined {
  const inside = path.slice(origin.path.length);
  const value = valueAt(origin.entry, inside);
  const field = FIELDS.find((each) => each.path.join() === inside.join());
  if (field && value !== undefined)
    return notation() === 'json-schema' ? undefined : { by: field.by, key: field.path.join('.') };

  const key = placeIn(origin, path)?.keyword;
  if (key === undefined || key !== path.at(-1)) return undefined;
  if (value === undefined) {
    // A function cannot declare that it accepts no other arguments.
    const isLeftOpen = key === 'additionalProperties' && notation() === 'signature';
    return isLeftOpen ? { by: 'The framework', key, isAbsent: true } : undefined;
  }
  // Any other value says that the author asked for a map or an open object.
  if (key === 'additionalProperties' && value !== false) return undefined;
  const written = notation();
  const isGenerated = valueAt(schema?.root, ['$schema']) !== undefined;
  const library = written ? KEYWORDS[written] : isGenerated && ANY_LIBRARY;
  return library && library.keywords.includes(key) ? { by: library.by, key } : undefined;
}
