import { Unparseable } from '../../documents/faults.js';
import { groupBy } from '../../model/collections.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { inOwnDocument, type Document } from '../../model/document.js';
import { startsWith, type Path } from '../../model/json/path.js';
import { withKeys } from '../../model/json/value.js';
import type { SourceRange } from '../../model/source-file.js';
import { failedToolSet, toolsOf, type ToolSet } from '../../model/tool-set.js';
import type { Origin, Tool } from '../../model/tool.js';
import { SchemaBundler } from './bundle-schema.js';
import { References } from './follow-references.js';
import type { ReadFile } from './shared-files.js';

/**
 * Makes each tool self-contained: definitions that it refers to in other files, or at the top of its own file, are
 * copied into its `$defs`. Without `read`, references to other files are not changed.
 */
export function bundleToolSet(toolSet: ToolSet, read?: ReadFile): ToolSet {
  try {
    return bundled(toolSet, new References(toolSet.document, read));
  } catch (error) {
    if (error instanceof Unparseable) return failedToolSet(toolSet.document, error.diagnostic);
    throw error;
  }
}

function bundled(toolSet: ToolSet, references: References): ToolSet {
  const { files, used } = references;
  const document = withSharedFiles(toolSet.document, files?.documents ?? new Map());
  const added: Diagnostic[] = [];
  const tools = new Map<Origin | undefined, Tool>();

  for (const tool of toolsOf(toolSet)) {
    const origin = { ...tool.origin, document };
    const [schema, outputSchema] = [tool.schema, tool.outputSchema].map((each) => {
      if (!each) return undefined;
      const bundler = new SchemaBundler(each, references);
      const result = bundler.bundle();
      origin.changes = [...(origin.changes ?? []), ...bundler.changes];
      for (const fault of bundler.faults) added.push({ ...fault, document, tool: origin });
      return result;
    });
    for (const fault of files?.diagnostics.splice(0) ?? [])
      added.push({ ...fault, document, tool: origin, at: [fault.document.name, ...fault.at.slice(1)] });
    if (origin.path.length === 1) dropFields(origin, [...used.values()]);
    tools.set(tool.origin, { ...tool, schema, outputSchema, origin });
  }

  const moved = <T extends { document: Document }>(location: T): T => ({ ...location, document });
  return {
    ...toolSet,
    document,
    lists: toolSet.lists.map((list) => ({
      ...list,
      tools: list.tools.map((tool) => tools.get(tool.origin) ?? tool),
    })),
    responseFormats: (toolSet.responseFormats ?? []).map((each) => ({ ...each, origin: moved(each.origin) })),
    diagnostics: [
      ...toolSet.diagnostics.map((each) => ({ ...moved(each), tool: tools.get(each.tool)?.origin })),
      ...added,
    ],
    bundled: [...used.values()],
  };
}

/** In a file that is one tool, the top-level definitions are among its fields. */
function dropFields(origin: Origin, definitions: readonly Path[]): void {
  const own = definitions.filter((path) => startsWith(path, origin.path));
  origin.extras = origin.extras.filter(({ path }) => !own.some((each) => startsWith(path, each)));
  origin.entry = withKeys(origin.entry, Object.fromEntries(own.map(([, key]) => [String(key), undefined])));
}

function withSharedFiles(own: Document, shared: ReadonlyMap<string, Document>): Document {
  const document: Document = {
    ...own,
    shared,
    locate(paths) {
      const places = paths.map((at, index) => ({ ...inOwnDocument({ document, at }), index }));
      const ranges: SourceRange[] = [];
      for (const [holder, group] of groupBy(places, (place) => place.document)) {
        const found = (holder === document ? own : holder).locate(group.map(({ at }) => at));
        found.forEach((range, i) => (ranges[group[i]?.index ?? 0] = range));
      }
      return ranges;
    },
  };
  return document;
}
