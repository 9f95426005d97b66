import { Linter } from '../../core/lint/linter.js';
import { addConversion, type Inspection } from '../../core/pipeline/inspection.js';
import { relatedPlaces } from '../../core/findings/place.js';
import { RuleSet } from '../../core/lint/rule-set.js';
import { groupBy } from '../../core/model/collections.js';
import { checkConversion, convertLists } from '../../core/convert/convert-list.js';
import { writeDocument } from '../../core/write/write-document.js';
import { objectFrom, type Json, type JsonObject } from '../../core/model/json/value.js';
import { NO_TEXT } from '../../core/documents/parse.js';
import type { Diagnostic } from '../../core/model/diagnostic.js';
import { toolsOf, type ToolSet } from '../../core/read/read-tool-set.js';
import type { RunContext } from './context.js';
import type { Output, Plan } from './plan.js';
import { reconcile, type ExpectedFile } from './reconcile.js';

interface ConvertedOutput {
  output: Output;
  inspections: Inspection[];
  problems: Diagnostic[];
  document: Json;
  names: JsonObject;
}

/** Converts and checks every output, reports the sources, and then compares or writes the files. */
export async function generate(
  context: RunContext,
  plan: Plan,
  sources: ReadonlyMap<string, Inspection>,
  reportsUnusedComments: (path: string) => boolean,
): Promise<void> {
  const { examiner } = context;
  const converted: ConvertedOutput[] = [];
  for (const output of plan.outputsOf(sources)) {
    const inspections = output.sources.flatMap((path) => sources.get(path) ?? []);
    converted.push(await convertOutput(output, inspections, examiner.rules));
  }

  const parsed = new Map([...sources.values()].map(({ source }) => [source.file, source.parsed]));
  const related = await relatedPlaces(
    [...sources.values()].flatMap(({ problems }) => problems),
    parsed,
  );
  const errors = new Set<Diagnostic>();
  const broken = new Set<Inspection>();
  for (const [path, inspection] of sources) {
    const options = {
      related,
      reportsUnusedComments: reportsUnusedComments(path),
    };
    const fileErrors = [...(await examiner.conclude(path, inspection, options))];
    for (const problem of fileErrors) errors.add(problem);
    if (!isWritable(inspection.source) || fileErrors.some(({ target }) => target === undefined))
      broken.add(inspection);
  }

  const isHeld = ({ inspections, problems }: ConvertedOutput): boolean =>
    inspections.some((each) => broken.has(each)) || problems.some((problem) => errors.has(problem));
  const wanted = converted.flatMap((each) => filesOf(each, isHeld(each)));
  await reconcile(context, plan, wanted);
}

/** An output, and the map of its renamed tools if that is asked for. */
function filesOf({ output, inspections, document, names }: ConvertedOutput, isHeld: boolean): ExpectedFile[] {
  const [path, first] = [output.sources[0], inspections[0]];
  const source = path && first ? { path, parsed: first.source.parsed } : undefined;
  const file = (at: string, content: Json): ExpectedFile => ({
    path: at,
    target: output.target,
    document: isHeld || !source ? undefined : content,
    source: source ?? { path: at, parsed: NO_TEXT },
  });
  return [file(output.path, document), ...(output.namesPath ? [file(output.namesPath, names)] : [])];
}

async function convertOutput(
  output: Output,
  inspections: Inspection[],
  rules: RuleSet,
): Promise<ConvertedOutput> {
  const { target, adapt } = output;
  const sources = inspections.map(({ source }) => source);
  const conversion = await convertLists(sources, target, { adapt, withNotes: true });
  const problems = await checkConversion(new Linter(rules), conversion);
  const { document, leftovers } = writeDocument(sources, conversion, output);

  const byFile = <T extends { file: string }>(items: T[]): Map<string, T[]> =>
    groupBy(items, ({ file }) => file);
  const lost = byFile([...conversion.notConverted, ...leftovers]);
  const changed = byFile(conversion.changes);
  const found = byFile(problems);
  for (const inspection of inspections) {
    const { file } = inspection.source;
    addConversion(
      inspection,
      { target, notConverted: lost.get(file) ?? [], changes: changed.get(file) ?? [] },
      found.get(file) ?? [],
    );
  }
  const renamed = conversion.list.tools.filter(({ name, origin }) => name !== origin.name);
  return {
    output,
    inspections,
    problems,
    document,
    names: objectFrom(renamed.map(({ name = '', origin }) => [name, origin.name])),
  };
}

/** The config can turn an error off, but that cannot make up for a text or a name that could not be read. */
function isWritable(source: ToolSet): boolean {
  return source.lists.length > 0 && toolsOf(source).every(({ name }) => name !== undefined);
}
