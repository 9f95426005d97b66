import type { Format } from '../model/format.js';
import { LIMITS } from '../model/input-limits.js';
import type { DecodedText } from '../documents/decode.js';
import { TOO_MANY_TOOLS } from '../documents/faults.js';
import { parseText, unparsed, type ParseOptions } from '../documents/parse.js';
import { FILE_START, type ParsedText, type TextProblem } from '../model/document.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Tool, ToolList } from '../model/tool.js';
import { findCandidates, type CandidateList } from './containers.js';
import { markedFormat, otherKind } from './detect.js';
import { whyNoTools } from './no-tools.js';
import { readList } from './read-list.js';
import { isSurelyTool, mayBeTools } from './recognise.js';
import { mayHoldTools, showsToolMarkers, TOOL_MARKER } from './sniff.js';

/**
 * Why a file is being read. A `discovered` file must prove that it holds tools. A `claimed` one lies where the
 * config says that tools are, so a fault in its text is reported. A `named` one must hold tools.
 */
export type FoundBy = 'discovered' | 'claimed' | 'named';

export interface ReadOptions extends ParseOptions {
  foundBy: FoundBy;
  from?: Format | undefined;
}

/** A file that holds tools, or that should and has problems instead. */
export interface ToolSet {
  file: string;
  parsed: ParsedText;
  lists: (ToolList & Pick<CandidateList, 'container' | 'path'>)[];
  /** Faults of the text and of the tools' fields. Rules add theirs later. */
  problems: Diagnostic[];
}

/** Parses a file and reads its tools. Undefined for a file that has nothing to do with tools. */
export async function readSource(
  file: string,
  { text, problem }: DecodedText,
  options: ReadOptions,
): Promise<ToolSet | undefined> {
  const { foundBy, from } = options;
  if (foundBy === 'discovered' && !mayHoldTools(text)) return undefined;
  const parsed = await parseText(file, text, { ...options, toolMarker: TOOL_MARKER });
  if (!parsed.documents) {
    if (foundBy === 'discovered' && !showsToolMarkers(text)) return undefined;
    // Bytes that could not be decoded are the likely cause of a syntax error.
    const parserBlamesEncoding = parsed.problems.some(({ rule }) => rule === 'file-encoding');
    return failedSource(
      file,
      parsed,
      problem && !parserBlamesEncoding ? [problem] : parsed.problems,
      foundBy,
    );
  }

  const candidates = findCandidates(parsed.documents);
  const sure = candidates.filter(({ entries, container }) =>
    entries.some((entry) => isSurelyTool(entry, container)),
  );
  const chosen =
    sure.length > 0 || foundBy !== 'named' ? sure : candidates.filter((list) => mayBeTools(list, from));
  if (chosen.length === 0 && foundBy !== 'named') return undefined;

  if (holdsTooManyTools(chosen)) return sourcePastLimit(file, text, TOO_MANY_TOOLS, foundBy);

  const problems = [...(problem ? [problem] : []), ...parsed.problems].map((fault) =>
    fromText(file, fault, foundBy),
  );
  const lists = chosen.flatMap((found) => {
    const list = readList(file, found, from, problems);
    return list ? [{ ...list, container: found.container, path: found.path }] : [];
  });
  const holdsTools =
    lists.some(({ tools }) => tools.length > 0) || problems.some(({ rule }) => rule === 'mixed-formats');
  if (holdsTools) return { file, parsed, lists, problems };
  return { file, parsed, lists: [], problems: [whyNoTools(file, candidates)] };
}

/** A file that is past one of tooldef's own limits, and is not checked. */
export function sourcePastLimit(file: string, text: string, message: string, foundBy: FoundBy): ToolSet {
  const fault: TextProblem = { rule: 'limit-exceeded', message, span: FILE_START };
  return failedSource(file, unparsed(text, fault), [fault], foundBy);
}

export function toolsOf({ lists }: ToolSet): Tool[] {
  return lists.flatMap(({ tools }) => tools);
}

function holdsTooManyTools(lists: readonly CandidateList[]): boolean {
  const entries = lists.flatMap((list) => list.entries);
  if (entries.length <= LIMITS.toolsPerFile) return false;
  return entries.filter((entry) => !otherKind(entry, markedFormat(entry))).length > LIMITS.toolsPerFile;
}

function failedSource(file: string, parsed: ParsedText, faults: TextProblem[], foundBy: FoundBy): ToolSet {
  return { file, parsed, lists: [], problems: faults.map((fault) => fromText(file, fault, foundBy)) };
}

function fromText(
  file: string,
  { rule, message, span, path = [] }: TextProblem,
  foundBy: FoundBy,
): Diagnostic {
  const isWarning = rule === 'non-standard-json' || (rule === 'limit-exceeded' && foundBy !== 'named');
  return { rule, severity: isWarning ? 'warning' : 'error', file, at: path, span, problem: message };
}
