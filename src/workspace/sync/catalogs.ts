import { readFileSync } from 'node:fs';
import { asOneRequest } from '../../core/transform/convert/one-request.js';
import { decode, encodeLike } from '../../core/documents/decode.js';
import { Unparseable } from '../../core/documents/faults.js';
import { groupBy, unique } from '../../core/model/collections.js';
import { emptyDocument } from '../../core/model/document.js';
import type { GeneratedFile } from '../../core/model/report.js';
import { toolsOf, type WrittenList } from '../../core/model/tool-set.js';
import type { Tool } from '../../core/model/tool.js';
import { isReadable } from '../../core/pipeline/output-status.js';
import type { Input, LintResult } from '../../core/pipeline/types.js';
import { unknownInOutput } from '../../core/pipeline/unknown-in-output.js';
import { CATALOG_WRITERS, type CatalogUpdate } from '../../core/write/catalog/catalog.js';
import { reportOnFile, reportUnwritable, type RunContext } from '../context.js';
import { pathFrom, statOf } from '../files/paths.js';
import { reasonOf } from '../files/read-file.js';
import { writeAtomically } from '../files/write-file.js';
import { describeDifference, shortDiff } from './difference.js';
import type { Catalog } from './plan.js';
import { syncCommand } from './sync-command.js';

// The rest of a catalog's file belongs to its authors. So the manifest does not list it, and it is never deleted.

/** A catalog with the sources that it lists. */
export interface CatalogRequest extends Catalog {
  inputs: readonly Input[];
  /** It would show something that cannot be known without running the code. */
  isIncomplete: boolean;
}

/** What one file should list. `tools` is undefined for a catalog that errors block. */
export interface CatalogFile {
  path: string;
  catalogs: (CatalogRequest & {
    tools: Tool[] | undefined;
    /** It differs from its sources only in what varies between their runs. */
    isSettled?: boolean;
  })[];
}

/** Adds the errors for the unknown parts that a catalog would show to its sources, for the pipeline to report. */
export function requestCatalog(catalog: Catalog, sources: ReadonlyMap<string, Input>): CatalogRequest {
  const inputs = catalog.sources.flatMap((path) => sources.get(path) ?? []);
  const writer = CATALOG_WRITERS[catalog.as];
  const versions = groupBy(
    inputs.flatMap(({ toolSet }) => toolsOf(toolSet)),
    ({ name }) => name,
  );
  let isIncomplete = false;
  for (const { toolSet } of inputs) {
    // Without its request, a list no longer counts as an alternative to another.
    const lists = toolSet.lists.map((list) =>
      list.tools.every(({ name }) => writer.canList(versions.get(name) ?? []))
        ? { ...list, request: undefined }
        : list,
    );
    const errors = unknownInOutput({ ...toolSet, lists }, writer.shows, catalog.selects);
    toolSet.diagnostics = [...toolSet.diagnostics, ...errors];
    isIncomplete ||= errors.length > 0;
  }
  return { ...catalog, inputs, isIncomplete };
}

/** No provider reads a catalog, so only an unreadable source blocks it. */
export function catalogFiles(
  requests: readonly CatalogRequest[],
  results: ReadonlyMap<Input, LintResult>,
): CatalogFile[] {
  const catalogs = requests.map((request) => {
    const { inputs, isIncomplete, selects = () => true } = request;
    const isHeld = isIncomplete || !inputs.every((input) => isReadable(results.get(input) as LintResult));
    const tools = inServerOrder(inputs.flatMap(({ toolSet }) => asOneRequest(toolSet).lists));
    return { ...request, tools: isHeld ? undefined : tools.filter(({ name = '' }) => selects(name)) };
  });
  return Array.from(
    groupBy(catalogs, ({ path }) => path),
    ([path, inFile]) => ({ path, catalogs: inFile }),
  );
}

/** The tools that one server registers in several files are listed in the order of registration, as it lists them. */
function inServerOrder(lists: readonly WrittenList[]): Tool[] {
  return [...groupBy(lists, (list) => list.request ?? list).values()].flatMap((parts) =>
    toolsOf({ lists: parts }).sort((a, b) => (a.origin.position ?? 0) - (b.origin.position ?? 0)),
  );
}

interface Revision {
  /** Undefined if the file does not exist. */
  bytes: Uint8Array | undefined;
  oldText: string;
  text: string;
  /** The catalogs that are out of date, with their places in the old text. */
  updates: (CatalogUpdate & { region: string | undefined })[];
}

/** Throws `Unparseable` if the file cannot be changed without harm to the rest of it. */
function revise({ catalogs }: CatalogFile, bytes: Uint8Array | undefined): Revision {
  const emptyFile = CATALOG_WRITERS[catalogs[0]?.as ?? 'table'].emptyFile(
    catalogs.map(({ region }) => region),
  );
  const { text: oldText, diagnostic } = bytes ? decode(bytes) : { text: emptyFile };
  if (diagnostic)
    throw new Unparseable(
      'generated-conflict',
      { message: diagnostic.message, help: diagnostic.help },
      diagnostic.span?.start,
    );
  const revision: Revision = { bytes, oldText, text: oldText, updates: [] };
  for (const { as, region, tools, isSettled } of catalogs) {
    const update = CATALOG_WRITERS[as].update(oldText, tools ?? [], region);
    if (!tools || isSettled || update.found.text === update.wanted.text) continue;
    revision.updates.push({ ...update, region });
    revision.text = CATALOG_WRITERS[as].update(revision.text, tools, region).text;
  }
  return revision;
}

/** Undefined if there is no file. */
function bytesAt(path: string): Uint8Array | undefined {
  const stats = statOf(path);
  if (stats && !stats.isFile()) throw new Error('it is not a regular file');
  return stats && readFileSync(path);
}

/** Whether the file with this content needs no change. */
export function isUpToDate(file: CatalogFile, bytes: Uint8Array): boolean {
  try {
    return revise(file, bytes).updates.length === 0;
  } catch (error) {
    if (error instanceof Unparseable) return false;
    throw error;
  }
}

/** Whether writing the file would drop a tool from a catalog, or fill one for the first time. */
export function mayLoseTools(file: CatalogFile): boolean {
  return pendingUpdates(file).some(
    ({ found, wanted }) =>
      found.entries.size === 0 || [...found.entries.keys()].some((name) => !wanted.entries.has(name)),
  );
}

export function pendingUpdates(file: CatalogFile): Revision['updates'] {
  try {
    return revise(file, bytesAt(file.path)).updates;
  } catch {
    // `reconcileCatalogs` reports why the file cannot be changed.
    return [];
  }
}

/** Compares the catalogs of a file with their sources, and reports the drift or updates them. */
export async function reconcileCatalogs(
  context: RunContext,
  file: CatalogFile,
  isHeld: boolean,
): Promise<GeneratedFile[]> {
  const ready = file.catalogs.filter(({ tools }) => tools && !isHeld);
  const held = file.catalogs.filter((catalog) => !ready.includes(catalog));
  const entry = (some: readonly Catalog[]): Pick<GeneratedFile, 'path' | 'target'> => ({
    path: context.project.show(file.path),
    target: unique(some.map(({ as }) => as)).join(', '),
  });
  return [
    ...(ready.length > 0 ? [{ ...entry(ready), ...(await reconcileFile(context, file)) }] : []),
    ...(held.length > 0 ? [{ ...entry(held), status: 'held' as const }] : []),
  ];
}

async function reconcileFile(
  context: RunContext,
  file: CatalogFile,
): Promise<Omit<GeneratedFile, 'path' | 'target'>> {
  const { project } = context;
  const { path, catalogs } = file;
  const name = project.show(path);
  let bytes: Uint8Array | undefined;
  try {
    bytes = bytesAt(path);
  } catch (error) {
    reportUnwritable(context, path, reasonOf(error));
    return { status: 'held' };
  }
  const document = emptyDocument(name, bytes && decode(bytes).text);
  let revision: Revision;
  try {
    revision = revise(file, bytes);
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    if (project.options.write) context.report.writeFailed = true;
    reportOnFile(context, path, { ...error.diagnostic, document });
    return { status: 'held' };
  }
  const { text, updates } = revision;
  if (bytes && updates.length === 0) return { status: 'unchanged' };

  const differences = updates.map(({ found, wanted }) => describeDifference(found.entries, wanted.entries));
  const joined = (side: 'found' | 'wanted'): string => updates.map((update) => update[side].text).join('\n');
  // The line numbers of the diff would be those of the catalog, and not of the file.
  const diff = shortDiff(joined('found'), joined('wanted'))
    ?.replace(/^@@.*\n/, '')
    .replace(/^@@.*/gm, ' …');
  const details = bytes && { difference: unique(differences).join('; '), diff };
  if (project.options.write) {
    try {
      await writeAtomically(path, bytes ? encodeLike(bytes, text) : text);
    } catch (error) {
      reportUnwritable(context, path, reasonOf(error));
      return { status: 'held' };
    }
    return { status: bytes ? 'updated' : 'created', ...details };
  }

  const help = `Run ${syncCommand(project)}.`;
  if (!bytes) {
    reportOnFile(context, catalogs[0]?.sources[0] ?? path, {
      rule: 'generated-missing',
      document: catalogs[0]?.inputs[0]?.toolSet.document,
      at: [0],
      key: pathFrom(project.home, path),
      message: `Generated file ${name} is missing.`,
      help,
    });
    return { status: 'missing' };
  }
  for (const [i, { at, region }] of updates.entries()) {
    const message = `This list of tools is out of date: ${differences[i]}.`;
    reportOnFile(context, path, { rule: 'generated-stale', document, span: at, key: region, message, help });
  }
  return { status: 'stale', ...details };
}
