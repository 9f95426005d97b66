import { Linter } from '../lint/linter.js';
import { checkAsWritten } from './inspection.js';
import { judge } from '../findings/to-findings.js';
import { identityOf } from '../findings/merge.js';
import { RuleSet } from '../lint/rule-set.js';
import { groupBy } from '../model/collections.js';
import type { Target } from '../model/format.js';
import type { Json } from '../model/json/value.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { ToolSet } from '../read/read-tool-set.js';
import { atLeast, byPosition, type ConversionNote, type Finding, type Severity } from '../model/report.js';
import { checkConversion, convertLists } from '../convert/convert-list.js';
import { publishNote, type Note } from '../model/note.js';
import { writeDocument, type Packaging } from '../write/write-document.js';

export interface ConvertRequest extends Packaging {
  target: Target;
  adapt: boolean;
}

/** What `tooldef convert` reports. */
export interface ConvertResult {
  from: string | null;
  to: string;
  /** Null when the input has errors that leave nothing sound to write. */
  output: Json;
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  inputProblems: Finding[];
  outputProblems: Finding[];
}

/** Converts one file, and checks it both as it is and as it comes out. */
export async function convertSource(source: ToolSet, request: ConvertRequest): Promise<ConvertResult> {
  const { target, adapt } = request;
  const linter = new Linter(new RuleSet());
  const findingsOf = async (problems: Diagnostic[]): Promise<Finding[]> =>
    (await judge(source, problems)).findings.sort(byPosition);

  const input = await checkAsWritten(linter, source);
  const conversion = await convertLists([source], target, { adapt, withNotes: true });
  const output = await checkConversion(linter, conversion);
  const inputProblems = await findingsOf(input);
  // A mistake in the input is not listed again for the output, unless it is graver there.
  const known = groupBy(input, identityOf);
  const fresh = output.filter(
    (problem) => !known.get(identityOf(problem))?.some(({ severity }) => atLeast(severity, problem.severity)),
  );

  const isError = ({ severity }: { severity: Severity }): boolean => severity === 'error';
  // What only the source's own provider refuses, or what adapting has mended, is no reason to hold back.
  const isMended = !source.problems.some(isError) && !output.some(isError);
  const isSound = source.lists.length > 0 && (isMended || !inputProblems.some(isError));
  const written = isSound ? writeDocument([source], conversion, request) : undefined;
  const published = (notes: Note[]): ConversionNote[] =>
    written ? notes.map((note) => publishNote(note, source, target)) : [];
  return {
    from: source.lists[0]?.format.id ?? null,
    to: target.id,
    output: written?.document ?? null,
    notConverted: published([...conversion.notConverted, ...(written?.leftovers ?? [])]),
    changes: published(conversion.changes),
    inputProblems,
    outputProblems: written ? await findingsOf(fresh) : [],
  };
}
