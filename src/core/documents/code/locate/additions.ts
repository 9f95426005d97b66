import type { Addition } from '../../../model/document.js';
import { valueAt, type Path } from '../../../model/json/path.js';
import type { Notation } from '../../../model/source-file.js';
import type { Tool } from '../../../model/tool.js';
import { placeIn } from './route.js';

/** The keywords that a library writes into every schema, whatever the author does. */
const KEYWORDS: Partial<Record<Notation, { by: string; keywords: string[] }>> = {
  zod: { by: 'Zod', keywords: ['$schema', 'additionalProperties'] },
  pydantic: { by: 'Pydantic', keywords: ['title', 'x-fastmcp-wrap-result'] },
  'go-struct': { by: 'The schema library', keywords: ['$schema', '$id', 'additionalProperties'] },
};

/** The fields that a framework gives every tool. */
const FIELDS = [
  { by: 'The MCP SDK', path: ['execution'] },
  { by: 'FastMCP', path: ['_meta', 'fastmcp'] },
  { by: 'FastMCP', path: ['_meta', '_fastmcp'] },
];

/** Whether what stands at a path comes from a framework. `notation` is that of the code there, if it is known. */
export function additionAt(
  { origin }: Tool,
  path: Path,
  notation: () => Notation | undefined,
): Addition | undefined {
  const inside = path.slice(origin.path.length);
  const value = valueAt(origin.entry, inside);
  if (value === undefined) return undefined;
  const field = FIELDS.find((each) => each.path.join() === inside.join());
  if (field) return notation() === 'json-schema' ? undefined : { by: field.by, key: field.path.join('.') };

  const { route } = placeIn(origin, path);
  const key = route?.keyword;
  // Any other value says that the author asked for a map or an open object.
  if (key === undefined || key !== path.at(-1) || (key === 'additionalProperties' && value !== false))
    return undefined;
  const written = notation();
  if (written === undefined) return key === '$schema' ? { by: 'The schema library', key } : undefined;
  const library = KEYWORDS[written];
  return library?.keywords.includes(key) ? { by: library.by, key } : undefined;
}
