import { basename } from 'node:path';
import type { SourceCode } from '../../core/code/locate/locator.js';
import { mcp } from '../../core/formats/mcp.js';
import type { Diagnostic } from '../../core/model/diagnostic.js';
import type { Document, Location } from '../../core/model/document.js';
import { UserErrors } from '../../core/model/errors.js';
import { FILE_START, type SourceRange } from '../../core/model/source-file.js';
import { cut, quote } from '../../core/model/text.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import { readToolSet } from '../../core/read/read-tool-set.js';
import type { Target } from '../../core/targets/target.js';
import { loadDocument } from '../load.js';
import { causeIn, showsUsage } from './failure-cause.js';
import { EarlyExit, SourceFailure, type Listing, type SourceWarning } from './listing.js';
import type { RunnableSource } from './runnable.js';

const SHOWN_LINES = 20;

const WRONG_ARGUMENTS =
  'It printed its usage, so check the arguments of its command. It may need a subcommand.';

/** A diagnostic about a source as a whole. */
type Remark = Omit<Diagnostic, keyof Location>;

interface Options {
  cwd: string;
  /** The source's entry in the config. Without one there is no line for a failure, which is then thrown. */
  entry?: SourceRange | undefined;
  from?: Target | undefined;
}

/** Runs a source and reads the tools that it lists. */
export async function toolSetFromSource(runnable: RunnableSource, options: Options): Promise<ToolSet> {
  const { cwd, entry } = options;
  const running = (await import('./run-source.js')).runSource(runnable.source, runnable.root);
  const opening = import('./open-code.js').then(({ openCode }) => openCode(runnable, cwd));
  // The code that locates findings is loaded while the source starts. It is only needed if the source lists tools.
  await Promise.allSettled([running, opening, import('./locate.js')]);
  const outcome = await running;
  const read =
    'listing' in outcome
      ? await readListing(runnable, outcome.listing, await opening, options)
      : outcome.failure;
  const subject = entry ? `Source ${quote(runnable.source.name)}` : `The ${runnable.source.name}`;
  const warnings = outcome.warnings.map((warning) => remarkOn(subject, warning));
  if (!(read instanceof SourceFailure)) return withRemarks(read, warnings, entry);

  const failure = failureOf(subject, read, outcome.stderr);
  if (entry) return withRemarks(withoutTools(runnable, entry), [failure, ...warnings], entry);
  throw new UserErrors(
    [failure, ...warnings].flatMap(({ message, help, notes = [] }) => [message, ...notes, help ?? []].flat()),
  );
}

export function notRun(runnable: RunnableSource, entry: SourceRange): ToolSet {
  const message = `Source ${quote(runnable.source.name)} was not run, so its tools are not checked.`;
  const help = 'Pass --run, or "run: true" to the Action, if you trust its code.';
  return withRemarks(withoutTools(runnable, entry), [{ rule: 'source-not-run', message, help }], entry);
}

async function readListing(
  runnable: RunnableSource,
  { text, extension, origins, complete }: Listing,
  code: SourceCode,
  { cwd, entry, from }: Options,
): Promise<ToolSet | SourceFailure> {
  const name = basename(runnable.path);
  const parsed = await loadDocument(`${name}${extension}`, { text }, { exact: true });
  const listed = renamed(parsed.document, name);
  if (!listed.values) return unreadable(parsed.diagnostics);
  const document: Document = {
    name,
    source: runnable.source.name,
    values: listed.values,
    file: entry?.file ?? listed.file,
    locate: (paths) => listed.locate(paths),
  };
  // A problem in the text, such as a duplicate key, is located by its path, because nobody can open that text.
  const diagnostics = parsed.diagnostics.map((each) => ({ ...each, document, span: undefined }));
  const isServer = (runnable.source.server ?? runnable.source.url) !== undefined;
  const toolSet = readToolSet(
    { document, diagnostics },
    { foundBy: 'named', from: isServer ? mcp : from?.format },
  );
  const completed = complete?.(toolSet) ?? toolSet;
  if (toolSet.lists.length > 0 || completed.responseFormats?.length) {
    if (isServer) for (const list of toolSet.lists) list.request = { isServer };
    const { locatorFor } = await import('./locate.js');
    // The tools refer to their document, so its locator can only be set after they are read.
    Object.assign(document, locatorFor({ code, cwd, listed, tools: toolsOf(toolSet), origins, entry }));
    return { ...completed, diagnostics: completed.diagnostics.filter(({ rule }) => rule !== 'no-tools') };
  }
  const help = isServer
    ? 'Some servers offer tools only with a setting or a token, which you can set in "env".'
    : undefined;
  return toolSet.diagnostics[0]?.rule === 'no-tools'
    ? new SourceFailure('lists no tools', help)
    : unreadable(toolSet.diagnostics);
}

/** The document under its own name again, without the extension that told the parser its syntax. */
function renamed(document: Document, name: string): Document {
  const file = { name, text: document.file.text };
  return {
    ...document,
    name,
    file,
    locate: (paths) => document.locate(paths).map(({ span }) => ({ file, span })),
  };
}

function unreadable([cause]: readonly Diagnostic[]): SourceFailure {
  const help = 'Print only the tools on stdout, as JSON or YAML, and anything else on stderr.';
  return new SourceFailure(`printed output that cannot be read: ${cause?.message ?? ''}`, help);
}

function withoutTools({ path, source }: RunnableSource, entry: SourceRange): ToolSet {
  const locate: Document['locate'] = (paths) => paths.map(() => entry);
  const document = { name: basename(path), source: source.name, values: undefined, file: entry.file, locate };
  return { document, lists: [], diagnostics: [] };
}

function withRemarks(toolSet: ToolSet, remarks: readonly Remark[], entry: SourceRange | undefined): ToolSet {
  const place = { document: toolSet.document, at: [], span: entry?.span ?? FILE_START };
  return {
    ...toolSet,
    diagnostics: [...toolSet.diagnostics, ...remarks.map((remark) => ({ ...remark, ...place }))],
  };
}

function remarkOn(subject: string, { rule, predicate, help, key }: SourceWarning): Remark {
  return { rule, message: `${subject} ${predicate}.`, help, key };
}

/** An annotation may show only the headline, so that gives the cause too. */
function failureOf(subject: string, failure: SourceFailure, stderr: readonly string[]): Remark {
  const isEarlyExit = failure instanceof EarlyExit;
  const cause = isEarlyExit ? causeIn(stderr) : undefined;
  const headline = `${subject} ${failure.message}${cause ? `: ${cause}` : ''}`.replace(/[.!]$/, '');
  return {
    rule: 'source-failed',
    message: headline.length < 140 ? `${headline}.` : cut(headline, 139),
    help: isEarlyExit && showsUsage(stderr) ? WRONG_ARGUMENTS : failure.help,
    notes: stderr.slice(-SHOWN_LINES).map((line) => `stderr: ${line}`),
  };
}
