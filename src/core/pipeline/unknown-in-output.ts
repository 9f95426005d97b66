import type { Selector } from '../transform/convert/select.js';
import { placesFor } from '../diff/tools/parts.js';
import type { Shows } from '../model/catalog.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Fields, Format, Part } from '../model/format.js';
import { startsWith } from '../model/json/path.js';
import { FILE_START, type Span } from '../model/source-file.js';
import { cut, quote } from '../model/text.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import { partPath, type Tool } from '../model/tool.js';
import { dependsOnVersion, type UnknownPart } from '../model/unknown-part.js';

const PARTS: readonly Part[] = [
  'name',
  'description',
  'schema',
  'strict',
  'title',
  'outputSchema',
  'annotations',
];
const RUN_IT = 'run the code with --module, --server, --command or "sources" in the config';

/** A converted tool has the parts that its format has a field for, and other fields only within its own format. */
export function shownIn(format: Format): Shows {
  const holds = (fields: Fields, part: Part): boolean =>
    Object.values(fields).some((field) => field.holds === part || holds(field.fields ?? {}, part));
  return ({ origin }, part) => (part ? holds(format.fields, part) : origin.format === format);
}

/** One error for each unknown part that an output would contain. Other unknown parts do not block it. */
export function unknownInOutput(
  toolSet: ToolSet,
  shows: Shows,
  selects: Selector = () => true,
): Diagnostic[] {
  const { document, unread = [] } = toolSet;
  const { unknownParts = [] } = document;
  const isSelected = (name: string | undefined): boolean => name === undefined || selects(name);
  const error = ({ start, end }: Span, subject: string, help: string): Diagnostic => ({
    rule: 'unknown-part',
    document,
    at: [],
    span: { start, end },
    message: `${subject} cannot be known without running the code, so an output that needs it was not written.`,
    help,
  });
  const tools = unknownParts.length > 0 ? toolsOf(toolSet) : [];
  const inParts = unknownParts.flatMap((part) => {
    const tool = tools.find(({ origin }) => startsWith(part.path, origin.path));
    if (tool && !(isSelected(tool.name) && isShown(part, tool, shows))) return [];
    const code = quote(cut(part.file.text.slice(part.span.start, part.span.end).replace(/\s+/g, ' '), 60));
    return {
      ...(dependsOnVersion(part)
        ? error(
            part.span,
            `What the library generates for ${code}`,
            `Add a lock file, pin the library's version, or ${RUN_IT}.`,
          )
        : error(part.span, `The value of ${code}`, `Use a literal value, or ${RUN_IT}.`)),
      ...(part.file !== document.file && { span: undefined }),
      notes: [`It is unknown because ${part.reason}.`],
      at: part.path,
    };
  });
  const inUnread = unread
    .filter(({ name }) => isSelected(name))
    .map(({ name, span }) =>
      name === undefined
        ? error(span, 'The definition of this tool', `Write it as a literal, or ${RUN_IT}.`)
        : error(
            span,
            `The definition of ${quote(name)}`,
            `Write it as a literal, or ${RUN_IT}. An output with "tools": [${quote(`!${name}`)}] excludes it.`,
          ),
    );
  const inAlternatives = toolsOf({ lists: toolSet.lists.filter(({ request }) => request?.isAlternative) })
    .filter(({ name }) => isSelected(name))
    .map((tool) => ({
      ...error(
        FILE_START,
        `Which definition of ${quote(tool.name ?? '')} is used`,
        `It depends on a condition, so ${RUN_IT}.`,
      ),
      span: undefined,
      at: partPath(tool, 'name'),
    }));
  return [...inParts, ...inUnread, ...inAlternatives];
}

function isShown({ kind, path: whole }: UnknownPart, tool: Tool, shows: Shows): boolean {
  const path = whole.slice(tool.origin.path.length);
  const places = PARTS.flatMap((part) => placesFor(tool, part).map((place) => ({ part, place })));
  const within = places.find(({ place }) => startsWith(path, place));
  if (within) return within.part === 'name' || shows(tool, within.part, path.slice(within.place.length));
  // Unknown members of the entry can only be the parts that it does not have already.
  const below = places.filter(
    ({ part, place }) => startsWith(place, path) && (kind === 'value' || tool[part] === undefined),
  );
  return shows(tool, undefined, []) || below.some(({ part }) => part === 'name' || shows(tool, part, []));
}
